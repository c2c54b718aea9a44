"""A game with coaches is kept after every move, and joins the other games when it ends."""

import secrets
from typing import NamedTuple

from pydantic import BaseModel

from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame
from analyzer.pipeline.loading import QUICKLY, load
from analyzer.practice.first_game import Topic
from analyzer.practice.sitting import Sitting
from analyzer.replay.game import replay
from analyzer.store import playing
from analyzer.store.database import Database
from analyzer.store.playing import PlayingRow
from schemas import GameLog


class _State(BaseModel):
    log: GameLog
    conventions: str
    teaching: bool
    topics: tuple[Topic, ...]


class Kept(NamedTuple):
    row: PlayingRow
    sitting: Sitting


def start_sitting(database: Database, sitting: Sitting) -> str:
    playing_id = secrets.token_hex(6)
    playing.add_playing(database, playing_id, _state(sitting))
    return playing_id


def open_sitting(database: Database, playing_id: str) -> Kept:
    return _kept(playing.playing_row(database, playing_id))


def unfinished_sittings(database: Database) -> list[Kept]:
    return [_kept(row) for row in playing.unfinished_rows(database)]


def latest_sitting(database: Database) -> Sitting | None:
    row = playing.latest_row(database)
    return _kept(row).sitting if row else None


def keep(database: Database, old: Kept, sitting: Sitting) -> Kept:
    """The game as it then stands. Of two requests that change one state, the first counts."""
    state = _state(sitting)
    if not playing.replace_state(database, old.row, state):
        return open_sitting(database, old.row.playing_id)
    return Kept(old.row._replace(state=state), sitting)


def finish(database: Database, kept: Kept) -> Kept:
    """Stores the game, if it is over. Doing it twice is harmless."""
    row, sitting = kept
    if row.game_id or not sitting.is_over:
        return kept
    raw = RawGame("played with coaches", Format.JSON, write_native(sitting.game.log))
    report = load(database, [raw], QUICKLY._replace(conventions=sitting.conventions))
    if report.errors:
        raise report.errors[0]
    (game_id,) = report.game_ids
    playing.mark_finished(database, row.playing_id, game_id)
    return Kept(row._replace(game_id=game_id), sitting)


def _state(sitting: Sitting) -> str:
    state = _State(
        log=sitting.game.log,
        conventions=conventions_key(sitting.conventions),
        teaching=sitting.is_teaching,
        topics=sitting.topics,
    )
    return state.model_dump_json(exclude_defaults=True)


def _kept(row: PlayingRow) -> Kept:
    state = _State.model_validate_json(row.state)
    conventions = from_key(state.conventions)
    return Kept(row, Sitting(replay(state.log), conventions, state.teaching, state.topics))
