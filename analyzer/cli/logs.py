"""The commands that work on logs alone: `review` and `convert`."""

import json
import shutil
import sys
from itertools import chain, islice
from pathlib import Path

import click

from analyzer.analysis import analyse, hindsight
from analyzer.cli.common import chop_option, complain, reading_options, seconds_option, write_data
from analyzer.formats.convert import TARGETS, convert
from analyzer.formats.parse import replay_each
from analyzer.formats.sources import Reader
from analyzer.hindsight.solver import DEFAULT_SECONDS
from analyzer.words.as_data import review_data
from analyzer.words.printable import printable
from analyzer.words.terminal import render
from schemas import LogError

WIDEST = 100


@click.command("review")
@click.argument("sources", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each game.")
@click.option(
    "--hindsight", "with_hindsight", is_flag=True, help="Find the turn where each point went."
)
@click.option("--remarks", is_flag=True, help="Spell out the remarks, good saves included.")
@seconds_option(DEFAULT_SECONDS)
@chop_option
@reading_options
def review_command(
    reader: Reader,
    sources: tuple[str, ...],
    as_json: bool,
    with_hindsight: bool,
    remarks: bool,
    hindsight_seconds: float,
    chop: str,
) -> None:
    """Print the review of each game. Needs no database.

    FILE is a log in any format, a folder, an archive, a hanab.live link or game id, or - for
    standard input. A game that cannot be read does not stop the others; the exit status is then 1.

    \b
    Examples:
      hanabi-review review game.json --hindsight
      hanabi-review review games.jsonl --json
    """
    failed, width = False, min(max(shutil.get_terminal_size().columns - 1, 40), WIDEST)
    for number, found in enumerate(replay_each(reader.read(sources))):
        if isinstance(found, LogError):
            failed = True
            if as_json:
                click.echo(json.dumps({"error": str(found)}))
            else:
                complain(found)
            continue
        for warning in found.warnings:
            complain(f"{found.where}: {warning}", "warning")
        curve = hindsight(found.game, hindsight_seconds) if with_hindsight else None
        analysis = analyse(found.game, curve, chop == "newest")
        if as_json:
            click.echo(json.dumps(review_data(analysis, found.warnings, with_hindsight)))
        else:
            click.secho("\n" * bool(number) + printable(found.where), dim=True)
            click.echo(render(analysis, with_hindsight, remarks, width))
    sys.exit(failed)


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
                text, lost = convert(found.game, target, reader.site, one_line=len(first) > 1)
            except LogError as error:
                complain(error if isinstance(found, LogError) else error.at(found.where))
                failed = True
                continue
            for warning in (*found.warnings, *lost):
                complain(f"{found.where}: {warning}", "warning")
            write_data(text + "\n", file)
    sys.exit(failed)
