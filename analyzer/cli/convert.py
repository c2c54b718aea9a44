"""The `convert` command."""

import sys
from itertools import chain, islice
from pathlib import Path
from typing import IO

import click

from analyzer.cli.common import complain, output_option, reading_options, write_data
from analyzer.formats.convert import TARGETS, convert
from analyzer.formats.parse import Replayed, replay_each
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
            try:
                if isinstance(found, LogError):
                    raise found
                write_game(found, target, reader, file, one_line=len(first) > 1)
            except LogError as error:
                complain(error.at(found.where))
                failed = True
    sys.exit(failed)


def write_game(
    found: Replayed, target: str, reader: Reader, file: IO[bytes], one_line: bool
) -> None:
    text, lost = convert(found.game, target, reader.site.variant_number, one_line)
    for warning in (*found.warnings, *lost):
        complain(f"{found.where}: {warning}", "warning")
    write_data(text + "\n", file)
