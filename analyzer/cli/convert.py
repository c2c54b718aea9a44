"""The `convert` command."""

import sys
from itertools import chain, islice
from pathlib import Path

import click

from analyzer.cli.common import complain, reading_options, write_data
from analyzer.formats.convert import TARGETS, convert
from analyzer.formats.parse import replay_each
from analyzer.sources.reader import Reader
from schemas import LogError


@click.command("convert")
@click.argument("sources", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--to", "target", type=click.Choice(TARGETS), required=True, help="The format to write."
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, not to the screen.",
)
@reading_options
def convert_command(
    reader: Reader, sources: tuple[str, ...], target: str, output: Path | None
) -> None:
    """Write games as native logs, hanab.live JSON or hanab.live links.

    Several games come out one a line. A warning names whatever the target cannot hold.

    \b
    Examples:
      hanabi-review convert export.json --to native -o game.json
      hanabi-review convert game.json --to link
    """
    if output and any(output.resolve() == Path(source).resolve() for source in sources):
        raise click.UsageError("--output would write over an input file")
    games, failed = replay_each(reader.read(sources)), False
    first = list(islice(games, 2))
    with click.open_file(str(output or "-"), "wb", lazy=True) as file:
        for found in chain(first, games):
            try:
                if isinstance(found, LogError):
                    raise found
                text, lost = convert(
                    found.game, target, reader.site.variant_number, one_line=len(first) > 1
                )
            except LogError as error:
                complain(error if isinstance(found, LogError) else error.at(found.where))
                failed = True
                continue
            for warning in (*found.warnings, *lost):
                complain(f"{found.where}: {warning}", "warning")
            write_data(text + "\n", file)
    sys.exit(failed)
