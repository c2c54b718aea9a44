"""The `review` command."""

import json
import shutil
import sys
from collections.abc import Iterator

import click

from analyzer.cli.common import (
    complain,
    conventions_options,
    grades_option,
    reading_options,
    seconds_option,
)
from analyzer.conventions.profile import Conventions
from analyzer.formats.parse import replay_each
from analyzer.hindsight.solver import DEFAULT_SECONDS
from analyzer.output.as_data import review_data
from analyzer.output.printable import printable
from analyzer.output.terminal import render
from analyzer.review.analysis import Options, analyse
from analyzer.sources.reader import Reader
from schemas import LogError

WIDEST = 100


@click.command("review")
@click.argument("sources", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each game.")
@click.option("--hindsight", is_flag=True, help="Add what open cards would allow.")
@click.option(
    "--remarks", is_flag=True, help="Spell out the remarks, and each mistake of a long run."
)
@click.option(
    "--beliefs", is_flag=True, help="Show what each move meant, and what its mover should believe."
)
@click.option("--coach", is_flag=True, help="Show the grade and the best move of every turn.")
@grades_option
@click.option(
    "--play-out",
    is_flag=True,
    help="Refine the grade of each move that lost points, by playing many deals out. It takes "
    "seconds for each, and implies --hindsight.",
)
@seconds_option(DEFAULT_SECONDS)
@conventions_options
@reading_options
def review_command(
    reader: Reader,
    sources: tuple[str, ...],
    as_json: bool,
    hindsight_seconds: float,
    conventions: Conventions | None,
    **flags: bool,
) -> None:
    """Print the review of each game. Needs no database.

    FILE is a log in any format, a folder, an archive, a hanab.live link or game id, or - for
    standard input. A game that cannot be read does not stop the others; the exit status is then 1.

    \b
    Examples:
      hanabi-review review game.json --hindsight
      hanabi-review review game.json --conventions h-group --level 5 --beliefs
      hanabi-review review game.json --coach --play-out
      hanabi-review review games.jsonl --json
    """
    options = Options.from_flags(conventions, hindsight_seconds, **flags)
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
        analysis = analyse(found.game, options, watched=_with_progress)
        if as_json:
            click.echo(json.dumps(review_data(analysis, found.warnings)))
        else:
            click.secho(("\n" if number else "") + printable(found.where), dim=True)
            click.echo(render(analysis, width))
    sys.exit(failed)


def _with_progress(turns: list[int]) -> Iterator[int]:
    is_hidden = not sys.stderr.isatty()
    with click.progressbar(turns, label="Playing out", file=sys.stderr, hidden=is_hidden) as bar:
        yield from bar
