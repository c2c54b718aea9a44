"""The `simulate` command."""

import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import click
from click.core import ParameterSource

from analyzer.cli.common import (
    complain,
    conventions_options,
    jobs_option,
    output_option,
    reading_options,
)
from analyzer.cli.convert import write_game
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_names import conventions_named
from analyzer.formats.convert import TARGETS
from analyzer.formats.house_rules import under_house_rules
from analyzer.formats.parse import Replayed, replay_each
from analyzer.output.files import output_file
from analyzer.pipeline.simulating import Deal, Orders, simulate
from analyzer.practice.simulation import shuffled_deal
from analyzer.replay.game import Replay, replay
from analyzer.replay.seats import LINK_NAMES
from analyzer.rules.position import Outcome
from analyzer.sources.reader import Reader
from analyzer.words.phrases import count, listed
from schemas import LogError

_FOR_NEW_DEALS = ("players", "games", "seed")


@click.command("simulate")
@click.argument("sources", nargs=-1, metavar="[FILE]...")
@click.option("--players", type=click.IntRange(2, len(LINK_NAMES)), default=3, show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=1, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Each seed has its own deals.")
@click.option(
    "--to",
    "target",
    type=click.Choice(TARGETS),
    default="native",
    show_default=True,
    help="The format to write.",
)
@click.option("--finish", is_flag=True, help="Play each game on from where its log stops.")
@click.option("--search", is_flag=True, help="Take the best graded move: stronger, and slower.")
@output_option
@jobs_option
@conventions_options
@reading_options
def simulate_command(
    reader: Reader,
    sources: tuple[str, ...],
    players: int,
    games: int,
    seed: int,
    target: str,
    finish: bool,
    search: bool,
    output: Path | None,
    jobs: int,
    conventions: Conventions | None,
) -> None:
    """Let coaches play deals, and write one log a line.

    With FILE they play each game's deal, under its players and rules. Without, the deals are
    shuffled by --players, --games, --seed and --variant. A coach sees only what a player sees.

    \b
    Examples:
      hanabi-review simulate game.json --to link
      hanabi-review simulate unfinished.json --finish --search
      hanabi-review simulate --players 4 --games 100 -o coaches.jsonl
    """
    context = click.get_current_context()
    for name in _FOR_NEW_DEALS:
        if sources and context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} is for shuffled deals; leave out FILE, or --{name}")
    if finish and not sources:
        raise click.UsageError("--finish needs a FILE with the games to finish")
    deals = _read(reader, sources) if sources else _shuffled(reader, players, games, seed)
    results = simulate(deals, Orders(conventions or conventions_named(), finish, search), jobs)
    failed, scores = False, _Scores()
    with output_file(output, sources) as file, closing(results):
        for found in results:
            try:
                if isinstance(found, LogError):
                    raise found
                game = replay(found.log)
                played = Replayed(found.where, game, found.warnings)
                write_game(played, target, reader, file, one_line=True)
            except LogError as error:
                complain(error.at(found.where))
                failed = True
                continue
            file.flush()
            scores.add(game, found.profile)
    if scores.games:
        click.echo(scores.summary(), err=True)
    sys.exit(failed)


def _read(reader: Reader, sources: tuple[str, ...]) -> Iterator[Deal | LogError]:
    for found in replay_each(reader.read(sources)):
        if isinstance(found, LogError):
            yield found
        else:
            yield Deal(found.where, found.game.log, found.warnings)


def _shuffled(reader: Reader, players: int, games: int, seed: int) -> Iterator[Deal]:
    for number in range(games):
        game = shuffled_deal(LINK_NAMES[:players], reader.link_variant or "Standard", seed, number)
        yield Deal(f"deal {number + 1}", under_house_rules(game.log, reader.house_rules))


@dataclass
class _Scores:
    games: int = 0
    points: int = 0
    perfect: int = 0
    strikeouts: int = 0
    profiles: set[Profile] = field(default_factory=set)

    def add(self, game: Replay, profile: Profile) -> None:
        self.games += 1
        self.points += game.last.score
        self.perfect += game.last.ended is Outcome.PERFECT
        self.strikeouts += game.last.ended is Outcome.STRIKEOUT
        self.profiles.add(profile)

    def summary(self) -> str:
        played = f"Coaches played {count(self.games, 'game')} as {listed(sorted(self.profiles))}"
        if self.games == 1:
            return f"{played}, and scored {self.points}."
        return (
            f"{played}: mean score {self.points / self.games:.2f}, {self.perfect:,} perfect, "
            f"{count(self.strikeouts, 'strikeout')}."
        )
