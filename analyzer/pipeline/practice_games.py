"""A game with coaches is kept after every move, and joins the other games when it ends."""

import secrets
from typing import NamedTuple

from pydantic import BaseModel

from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.pipeline.loading import load_one
from analyzer.practice.first_game import Topic
from analyzer.practice.game import PracticeGame
from analyzer.replay.game import replay
from analyzer.store.database import Database
from analyzer.store.errors import StoreError
from schemas import GameLog


class _State(BaseModel):
    log: GameLog
    conventions: str
    teaching: bool
    topics: tuple[Topic, ...]
    first_game: bool = False


class PracticeRow(NamedTuple):
    playing_id: str
    state: str
    game_id: str | None  # once it is finished and stored


class SavedPractice(NamedTuple):
    row: PracticeRow
    practice: PracticeGame


def start_practice(database: Database, practice: PracticeGame) -> str:
    playing_id = secrets.token_hex(6)
    with database.write() as con:
        con.execute(
            "INSERT INTO playing VALUES (?, ?, current_localtimestamp(), NULL)",
            [playing_id, _state(practice)],
        )
    return playing_id


def open_practice(database: Database, playing_id: str) -> SavedPractice:
    if rows := _latest_first(database, "playing_id = ?", playing_id):
        return _kept(rows[0])
    raise StoreError("there is no such game in progress; it may have been dropped")


def unfinished_practice(database: Database) -> list[SavedPractice]:
    return [_kept(row) for row in _latest_first(database, "game_id IS NULL")]


def latest_practice(database: Database) -> PracticeGame | None:
    rows = _latest_first(database, "updated_at = (SELECT max(updated_at) FROM playing)")
    return _kept(rows[0]).practice if rows else None


def keep(database: Database, old: SavedPractice, practice: PracticeGame) -> SavedPractice:
    """The game as it then stands. Of two requests that change one state, the first counts."""
    state = _state(practice)
    with database.write() as con:
        changed = con.execute(
            """UPDATE playing SET state = ?, updated_at = current_localtimestamp()
            WHERE playing_id = ? AND state = ? RETURNING 1""",
            [state, old.row.playing_id, old.row.state],
        ).fetchall()
    if not changed:
        return open_practice(database, old.row.playing_id)
    return SavedPractice(old.row._replace(state=state), practice)


def finish(database: Database, kept: SavedPractice) -> SavedPractice:
    """Stores the game, if it is over. Doing it twice is harmless."""
    row, practice = kept
    if row.game_id or not practice.is_over:
        return kept
    report = load_one(database, "played with coaches", practice.game.log, practice.conventions)
    (game_id,) = report.game_ids
    with database.write() as con:
        con.execute(
            "UPDATE playing SET game_id = ? WHERE playing_id = ?", [game_id, row.playing_id]
        )
    return SavedPractice(row._replace(game_id=game_id), practice)


def drop_practice(database: Database, playing_id: str) -> None:
    with database.write() as con:
        con.execute("DELETE FROM playing WHERE playing_id = ?", [playing_id])


def _latest_first(database: Database, condition: str, *values: str) -> list[PracticeRow]:
    with database.read() as con:
        found = con.execute(
            f"""SELECT playing_id, state, game_id FROM playing
            WHERE {condition} ORDER BY updated_at DESC""",
            list(values),
        )
        return [PracticeRow(*row) for row in found.fetchall()]


def _state(practice: PracticeGame) -> str:
    state = _State(
        log=practice.game.log,
        conventions=conventions_key(practice.conventions),
        teaching=practice.is_teaching,
        topics=practice.topics,
        first_game=practice.is_first_game,
    )
    return state.model_dump_json(exclude_defaults=True)


def _kept(row: PracticeRow) -> SavedPractice:
    state = _State.model_validate_json(row.state)
    game, conventions = replay(state.log), from_key(state.conventions)
    practice = PracticeGame(game, conventions, state.teaching, state.topics, state.first_game)
    return SavedPractice(row, practice)
