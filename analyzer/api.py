"""The public Python API. docs/programmers/api.md is its manual; every other module may change."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple
from warnings import warn

import click

from analyzer.conventions.profile import TOP_LEVEL
from analyzer.conventions.profile_names import conventions_if_named, conventions_named
from analyzer.formats import convert as converting
from analyzer.formats.learning_environment import from_environment
from analyzer.formats.native import write_native
from analyzer.formats.openspiel import from_state
from analyzer.formats.parse import Format, RawGame, replay_each
from analyzer.hindsight.solver import BULK_SECONDS, DEFAULT_SECONDS
from analyzer.output.as_data import review_data
from analyzer.output.printable import printable
from analyzer.output.terminal import render
from analyzer.pipeline.report import LoadReport
from analyzer.replay.game import replay
from analyzer.replay.same_game import deal_id
from analyzer.review.analysis import Analysis, Options, analyse
from analyzer.review.summary import game_title
from analyzer.sources.reader import Reader
from analyzer.sources.site import Site
from analyzer.words.phrases import count
from schemas import GameLog, HanabiError, LogError

if TYPE_CHECKING:
    import polars as pl

__all__ = [
    "Conversion", "LoadReport", "Review", "convert", "export", "load", "read", "record_episode",
    "remove", "review", "sql",
]  # fmt: skip


class Review:
    """One game's review."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    @property
    def deal_id(self) -> str | None:
        """Shared by games on the same cards. None unless every card is known."""
        return deal_id(self._analysis.game)

    def to_dict(self) -> dict[str, Any]:
        """What `review --json` prints."""
        return review_data(self._analysis, ())

    def to_text(self, *, width: int = 100) -> str:
        """What `review` prints, without colour."""
        return click.unstyle(render(self._analysis, width))

    def moves(self) -> "pl.DataFrame":
        """One row for each move, with the columns of the `turns` table."""
        from analyzer.store.rows import moves_frame

        return moves_frame(self._analysis)

    def __repr__(self) -> str:
        analysis, game = self._analysis, self._analysis.game
        score = f"{game.last.score} of {game.setup.variant.top_score}"
        mistakes = count(len(analysis.counted()), "mistake") if analysis.is_judged else "not judged"
        return f"<Review of {printable(game_title(game))}: {score}, {mistakes}>"

    def _repr_html_(self) -> str | None:
        """For notebooks. Where the package is not installed, they fall back on the plain text."""
        for drawing in entry_points(group="hanabi_review", name="notebook"):
            return str(drawing.load()(self._analysis))
        return None


class Conversion(NamedTuple):
    text: str
    warnings: list[str]


def read(
    *sources: str | Path,
    house_rules: Iterable[str] = (),
    variant: str | None = None,
    on_error: Callable[[LogError], object] | None = None,
) -> Iterator[GameLog]:
    """The games in files, folders or links. A bad one is raised, or passed to `on_error`."""
    reader = Reader(tuple(house_rules), variant, Site(warn=warn), warn)
    for found in replay_each(reader.read(sources)):
        if not isinstance(found, LogError):
            for warning in found.warnings:
                warn(f"{found.where}: {warning}", stacklevel=2)
            yield found.game.log
        elif on_error is None:
            raise found
        else:
            on_error(found)


def review(
    log: GameLog,
    *,
    hindsight: bool = False,
    hindsight_seconds: float = DEFAULT_SECONDS,
    chop: Literal["oldest", "newest"] = "oldest",
    conventions: Literal["auto", "basic", "h-group", "bga"] = "auto",
    level: int = TOP_LEVEL,
    switches: Mapping[str, bool] | None = None,
    beliefs: bool = False,
    coach: bool = False,
    play_out: bool = False,
    grades: bool = True,
) -> Review:
    """Raises LogError if the log breaks a rule."""
    options = Options.from_flags(
        conventions_named(chop, conventions, level, *_on_and_off(switches)),
        hindsight_seconds,
        grades=grades,
        hindsight=hindsight,
        play_out=play_out,
        beliefs=beliefs,
        coach=coach,
    )
    return Review(analyse(replay(log), options))


def _on_and_off(switches: Mapping[str, bool] | None) -> tuple[list[str], list[str]]:
    given = switches or {}
    return [name for name in given if given[name]], [name for name in given if not given[name]]


def convert(log: GameLog, to: Literal["native", "hanab-live", "link"]) -> Conversion:
    return Conversion(*converting.convert(replay(log), to, Site(warn=warn).variant_number))


def record_episode(episode: Any) -> GameLog:
    """The log so far of an OpenSpiel state, or of a Hanabi Learning Environment's HanabiEnv."""
    if hasattr(episode, "get_game"):
        return replay(from_state(episode)).log
    if hasattr(episode, "state") and hasattr(episode, "game"):
        return replay(from_environment(episode.state, episode.game)).log
    raise HanabiError("an episode is an OpenSpiel state, or an object with .state and .game")


def load(
    *sources: str | Path | GameLog | Iterable[GameLog],
    db: str | Path | None = None,
    hindsight: bool = True,
    hindsight_seconds: float = BULK_SECONDS,
    jobs: int = 1,
    scheduler: str | None = None,
    house_rules: Iterable[str] = (),
    variant: str | None = None,
    replace: bool = False,
    chop: Literal["oldest", "newest"] | None = None,
    conventions: Literal["auto", "basic", "h-group", "bga"] | None = None,
    level: int | None = None,
    switches: Mapping[str, bool] | None = None,
    tags: str | Iterable[str] = (),
    grades: bool = True,
) -> LoadReport:
    """Analyses games into the database. Bad games are counted in the report, not raised."""
    from analyzer.pipeline import loading
    from analyzer.pipeline.databases import backups_among, files_of, open_up_to_date
    from analyzer.store.tags import read_tags

    passed_over: list[str] = []
    reader = Reader(tuple(house_rules), variant, Site(warn=warn), passed_over.append)
    options = loading.LoadOptions(
        hindsight_seconds if hindsight else None,
        grades,
        jobs,
        scheduler,
        replace,
        conventions_if_named(chop, conventions, level, *_on_and_off(switches)),
        read_tags(tags),
    )
    backups, others = backups_among(sources)

    def games() -> Iterator[RawGame | LogError]:
        for source in others:
            if isinstance(source, str | Path):
                yield from reader.read([source], files_of(backups))
                continue
            for number, log in enumerate([source] if isinstance(source, GameLog) else source, 1):
                text = write_native(log, one_line=True)
                yield RawGame(f"game {number}", Format.JSON, text, "", reader.house_rules)

    report = loading.load(open_up_to_date(db, create=True), games(), options, backups=backups)
    report.note_passed_over(reader.passed_over, passed_over)
    return report


def sql(query: str, *, db: str | Path | None = None) -> "pl.DataFrame":
    """A read-only query."""
    from analyzer.pipeline import databases

    return databases.sql(db, query)


def export(
    folder: str | Path,
    *,
    format: Literal["logs", "backup", "parquet", "csv"] = "logs",
    db: str | Path | None = None,
) -> None:
    from analyzer.pipeline import databases

    databases.export(db, Path(folder), format)


def remove(*game_ids: str, db: str | Path | None = None) -> Path | None:
    """Returns the copy that `load` takes back, or None if no game was named."""
    from analyzer.store.database import Database
    from analyzer.store.removal import remove_games

    database = Database(db, create=False)
    return remove_games(database, game_ids) if game_ids else None
