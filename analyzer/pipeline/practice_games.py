"""A game with coaches is kept after every move, and joins the other games when it ends."""

import secrets
from typing import NamedTuple

from pydantic import BaseModel

from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame
from analyzer.pipeline.loading import QUICKLY, load
from analyzer.practice.first_game import Topic
from analyzer.practice.game import PracticeGame
from analyzer.replay.game import replay
from analyzer.store import practice_games
from analyzer.store.database import Database
from analyzer.store.practice_games import PracticeRow
from schemas import GameLog


class _State(BaseModel):
    log: GameLog
    conventions: str
    teaching: bool
    topics: tuple[Topic, ...]


class SavedPractice(NamedTuple):
    row: PracticeRow
    practice: PracticeGame


def start_practice(database: Database, practice: PracticeGame) -> str:
    playing_id = secrets.token_hex(6)
    practice_games.add_practice(database, playing_id, _state(practice))
    return playing_id


def open_practice(database: Database, playing_id: str) -> SavedPractice:
    return _kept(practice_games.practice_row(database, playing_id))


def unfinished_practice(database: Database) -> list[SavedPractice]:
    return [_kept(row) for row in practice_games.unfinished_rows(database)]


def latest_practice(database: Database) -> PracticeGame | None:
    row = practice_games.latest_row(database)
    return _kept(row).practice if row else None


def keep(database: Database, old: SavedPractice, practice: PracticeGame) -> SavedPractice:
    """The game as it then stands. Of two requests that change one state, the first counts."""
    state = _state(practice)
    if not practice_games.replace_state(database, old.row, state):
        return open_practice(database, old.row.playing_id)
    return SavedPractice(old.row._replace(state=state), practice)


def finish(database: Database, kept: SavedPractice) -> SavedPractice:
    """Stores the game, if it is over. Doing it twice is harmless."""
    row, practice = kept
    if row.game_id or not practice.is_over:
        return kept
    raw = RawGame("played with coaches", Format.JSON, write_native(practice.game.log))
    report = load(database, [raw], QUICKLY._replace(conventions=practice.conventions))
    if report.errors:
        raise report.errors[0]
    (game_id,) = report.game_ids
    practice_games.mark_finished(database, row.playing_id, game_id)
    return SavedPractice(row._replace(game_id=game_id), practice)


def _state(practice: PracticeGame) -> str:
    state = _State(
        log=practice.game.log,
        conventions=conventions_key(practice.conventions),
        teaching=practice.is_teaching,
        topics=practice.topics,
    )
    return state.model_dump_json(exclude_defaults=True)


def _kept(row: PracticeRow) -> SavedPractice:
    state = _State.model_validate_json(row.state)
    conventions = from_key(state.conventions)
    return SavedPractice(
        row, PracticeGame(replay(state.log), conventions, state.teaching, state.topics)
    )
