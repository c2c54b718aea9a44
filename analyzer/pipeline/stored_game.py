"""A stored game, opened as a review."""

import datetime
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_fit import read_game
from analyzer.formats.parse import RawGame, replay_raw
from analyzer.grading.grades import read_grades
from analyzer.hindsight.curve import Curve
from analyzer.pipeline.recordings import has_unsaved_corrections
from analyzer.replay.game import Replay
from analyzer.replay.seats import LoggedAs
from analyzer.review.analysis import Analysis, Depth, Options, analyse
from analyzer.rules.moves import as_numbers, from_numbers
from analyzer.rules.referee import follow
from analyzer.store.coaches_games import COACHES_SUFFIX, CoachesGame, kept_coaches_game
from analyzer.store.convention_sets import SavedSet, saved_sets, set_of_game
from analyzer.store.database import Connection, Database, query
from analyzer.store.errors import NoSuchGameError, NotPlayedYetError
from analyzer.store.logs import logs_between
from analyzer.store.repeats import repeats_of
from analyzer.store.settings import own_conventions_of, read_conventions
from analyzer.store.tags import tags_by_game

COACHES_TITLE = "The coaches' game"


class ReviewInputs(NamedTuple):
    """What a review is made from, in a form for a worker. The curve and the grades are JSON."""

    raw: RawGame
    asked: Conventions
    is_quick: bool
    curve: str | None
    grades: str | None
    coaches_moves: str | None = None  # if given, it is the coaches' game on that log's deal
    chosen: Conventions | None = None  # what `auto` chose when the grades were made

    @property
    def depth(self) -> Depth:
        return Depth.QUICK if self.is_quick else Depth.GRADED if self.grades else Depth.FULL

    def analyse(self, game: Replay) -> Analysis:
        """`game` is the replay of the log, under any names."""
        if game.unknown_in_hands:
            return _with_unknown_cards(self, game.setup.players)
        return _analysed(self, game)


def _analysed(inputs: ReviewInputs, game: Replay) -> Analysis:
    conventions = inputs.asked
    if inputs.coaches_moves is not None:
        conventions = read_game(game, conventions).conventions
        game = coaches_replay(game, inputs.coaches_moves)
    return analyse(
        game,
        Options(conventions, inputs.depth, hindsight=True),
        Curve.from_json(inputs.curve) if inputs.curve else None,
        read_grades(inputs.grades) if inputs.grades else None,
        chosen=inputs.chosen,
    )


@lru_cache(maxsize=2)
def _with_unknown_cards(inputs: ReviewInputs, names: tuple[str, ...]) -> Analysis:
    """It is reviewed once for each filling, which is too slow to repeat on every click."""
    game, _ = replay_raw(inputs.raw)
    return _analysed(inputs, game.with_names(names))


def moves_json(game: Replay) -> str:
    return json.dumps([as_numbers(move) for move in game.moves], separators=(",", ":"))


def coaches_replay(game: Replay, moves_json: str) -> Replay:
    """With nothing of the players' own game but its deal, so that nobody takes it for theirs."""
    moves = [from_numbers(*numbers) for numbers in json.loads(moves_json)]
    log = game.log.model_copy(
        update={"title": COACHES_TITLE, "actions": (), "notes": (), "ended": None, "clock": None}
    )
    played = Replay(log, follow(game.positions[0], moves), moves)
    return played.with_names(tuple(f"Coach {name}" for name in game.setup.players))


@dataclass(frozen=True)
class StoredGame:
    game_id: str
    analysis: Analysis  # with the players' present names, and the dismissals
    own_conventions: Conventions | None  # None if it follows a saved set or the database's setting
    saved_set: str | None  # the name of the one that it follows otherwise
    setting: Conventions  # the database's
    saved_sets: list[SavedSet]
    played_on: datetime.date
    dated: bool  # if not, `played_on` is the day on which it was loaded
    notes: dict[int, str]
    tags: list[str]
    games_on_deal: int  # stored ones; 0 if the deal is not fully known
    unnamed: frozenset[int]  # the seats whose names are made up
    repeat_of: str | None  # the copy that counts, if the game is stored twice and this is not it
    repeats: list[str]
    is_being_corrected: bool
    warnings: tuple[str, ...]
    inputs: ReviewInputs
    coaches: CoachesGame | None  # on this deal, once they have tried it

    @property
    def depth(self) -> Depth:
        return self.inputs.depth

    @property
    def by_coaches(self) -> bool:
        return self.inputs.coaches_moves is not None

    @property
    def name(self) -> str:
        return self.game_id + COACHES_SUFFIX if self.by_coaches else self.game_id


def open_game(database: Database, name: str) -> StoredGame:
    """As far as it has been analysed, and under the present setting. It neither solves nor grades.

    `name` is a game's id, or that and COACHES_SUFFIX for the coaches' game on its deal.
    """
    game_id, by_coaches = name.removesuffix(COACHES_SUFFIX), name.endswith(COACHES_SUFFIX)
    with database.read() as con:
        found = query(con, "FROM games WHERE game_id = ?", [game_id])
        if not found.height:
            raise NoSuchGameError(game_id)
        row = found.row(0, named=True)
        (stored,) = logs_between(con, row["number"], row["number"])
        notes = query(con, "SELECT turn, text FROM notes WHERE game_id = ?", [name])
        dismissed = query(con, "SELECT turn, kind FROM dismissals WHERE game_id = ?", [name])
        tags = tags_by_game(con, [name])[name]
        on_deal = query(
            con,
            "SELECT count(*) FROM games WHERE deal_id = ? AND repeat_of IS NULL",
            [row["deal_id"]],
        )
        unnamed = _unnamed_seats(con, row["number"]) if row["unnamed_seats"] else frozenset()
        repeats, is_being_corrected = repeats_of(con, name), has_unsaved_corrections(con, name)
        setting, sets = read_conventions(con), saved_sets(con)
        conventions = stored.own_conventions or setting
        own, saved_set = own_conventions_of(con, game_id), set_of_game(con, game_id)
        coaches = kept_coaches_game(con, game_id, conventions)
    if not by_coaches:
        curve = stored.curve.json if stored.curve else None
        grades = stored.grades.under(conventions) if stored.grades else None
        chosen = _chosen(conventions, row["level"]) if grades else None
        is_quick = row["depth"] == Depth.QUICK
        inputs = ReviewInputs(stored.raw, conventions, is_quick, curve, grades, chosen=chosen)
    elif coaches and coaches.moves:
        inputs = ReviewInputs(
            stored.raw, conventions, False, coaches.curve, coaches.grades, coaches.moves
        )
    else:
        raise NotPlayedYetError(name)
    game, warnings = replay_raw(stored.raw)
    analysis = inputs.analyse(game.with_names(tuple(row["players"])))
    return StoredGame(
        game_id=game_id,
        analysis=analysis.with_dismissed(frozenset(dismissed.rows())),
        own_conventions=own,
        saved_set=saved_set,
        setting=setting,
        saved_sets=sets,
        played_on=row["played_on"],
        dated=row["dated"],
        notes=dict(notes.rows()),
        tags=tags,
        games_on_deal=on_deal.item(),
        unnamed=unnamed,
        repeat_of=row["repeat_of"],
        repeats=repeats,
        is_being_corrected=is_being_corrected,
        warnings=() if by_coaches else warnings,
        inputs=inputs,
        coaches=coaches,
    )


def _chosen(asked: Conventions, level: int | None) -> Conventions | None:
    """From the level in a game's row, since choosing again would read it up to six times."""
    if asked.profile is not Profile.AUTO:
        return None
    return (
        Conventions(profile=Profile.H_GROUP, level=level) if level else Conventions(asked.chop_end)
    )


def _unnamed_seats(con: Connection, number: int) -> frozenset[int]:
    nameless = "SELECT seat FROM seats WHERE number = ? AND logged_as = ? AND name_key IS NULL"
    return frozenset(query(con, nameless, [number, LoggedAs.UNNAMED.value])["seat"])
