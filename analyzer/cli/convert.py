"""The `convert` command."""

import sys
from itertools import chain, islice
from pathlib import Path

import click

from analyzer.cli.common import complain, output_option, reading_options, write_data
from analyzer.formats.convert import TARGETS, convert
from analyzer.formats.parse import replay_each
from analyzer.output.files import output_file
from analyzer.sources.reader import Reader
from schemas import LogError


@click.command("convert")
@click.argument("sources", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--to", "target", type=click.Choice(TARGETS), required=True, help="The format to write."
)
@output_option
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
    failed = False
    with output_file(output, sources) as file:
        games = replay_each(reader.read(sources))
        first = list(islice(games, 2))
        for found in chain(first, games):
            if isinstance(found, LogError):
                complain(found)
                failed = True
                continue
            try:
                text, lost = convert(
                    found.game, target, reader.site.variant_number, one_line=len(first) > 1
                )
            except LogError as error:
                complain(error.at(found.where))
                failed = True
                continue
            for warning in (*found.warnings, *lost):
                complain(f"{found.where}: {warning}", "warning")
            write_data(text + "\n", file)
    sys.exit(failed)
