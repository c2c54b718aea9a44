"""Games being recorded at a table. Each entry is stored as it is made."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from analyzer.formats.native import write_native
from analyzer.formats.raw import Format, RawGame
from analyzer.pipeline.loading import load
from analyzer.replay.game import Replay, replay
from analyzer.store.database import Connection, Database, StoreError
from schemas import Ending, GameLog


class Recording(NamedTuple):
    recording_id: str
    log: GameLog
    game_id: str | None  # once it is finished


def start_recording(database: Database, log: GameLog) -> str:
    replay(log)
    recording_id = secrets.token_hex(6)
    with database.write() as con:
        con.execute(
            "INSERT INTO recordings VALUES (?, ?, current_localtimestamp(), NULL)",
            [recording_id, write_native(log)],
        )
    return recording_id


def _recording(con: Connection, recording_id: str) -> Recording:
    rows = con.execute(
        "SELECT log, game_id FROM recordings WHERE recording_id = ?", [recording_id]
    ).fetchall()
    if not rows:
        raise StoreError("there is no such recording; it may have been deleted")
    return Recording(recording_id, GameLog.model_validate_json(rows[0][0]), rows[0][1])


def open_recording(database: Database, recording_id: str) -> Recording:
    with database.read() as con:
        return _recording(con, recording_id)


def unfinished_recordings(database: Database) -> list[Recording]:
    with database.read() as con:
        ids = con.execute(
            "SELECT recording_id FROM recordings WHERE game_id IS NULL ORDER BY updated_at DESC"
        )
        return [_recording(con, recording_id) for (recording_id,) in ids.fetchall()]


def change_recording(
    database: Database, recording_id: str, change: Callable[[GameLog], GameLog]
) -> Replay:
    """Stores the changed log only if the rules engine accepts it."""
    with database.write() as con:
        recording = _recording(con, recording_id)
        if recording.game_id:
            raise StoreError("this game is finished, and its review is ready")
        game = replay(change(recording.log))
        con.execute(
            "UPDATE recordings SET log = ?, updated_at = current_localtimestamp() WHERE "
            "recording_id = ?",
            [write_native(game.log), recording_id],
        )
    return game


def finish_recording(database: Database, recording_id: str) -> str:
    """Loads the game and returns its id. Doing it twice is harmless."""
    log = open_recording(database, recording_id).log
    if not replay(log).positions[-1].ended:
        log = log.model_copy(update={"ended": Ending()})
    report = load(
        database, [RawGame("recorded at the table", Format.JSON, write_native(log))], None
    )
    if report.errors:
        raise report.errors[0]
    with database.write() as con:
        con.execute(
            "UPDATE recordings SET game_id = ? WHERE recording_id = ?",
            [report.game_ids[0], recording_id],
        )
    return report.game_ids[0]


def delete_recording(database: Database, recording_id: str) -> None:
    with database.write() as con:
        con.execute("DELETE FROM recordings WHERE recording_id = ?", [recording_id])
