"""Games being recorded at a table, and stored games that have been reopened.

A reopened game's recording has the game's id. It has a row only from the first change until the
changes are saved or thrown away, and the game itself stays as it was until then.
"""

import secrets
import threading
from typing import NamedTuple

from analyzer.formats.native import write_native
from analyzer.formats.parse import replay_raw
from analyzer.formats.raw import Format, RawGame
from analyzer.pipeline.jobs import NO_NEW_CURVES
from analyzer.pipeline.loading import load
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.workers import ThisProcess
from analyzer.replay.entries import cards_named, entries_of, is_from_a_table
from analyzer.replay.game import replay
from analyzer.replay.notation import deal, parse_card
from analyzer.replay.recording import Draft, spelled_out, turns_moved, with_players
from analyzer.store import edits
from analyzer.store.database import Connection, Database
from analyzer.store.logs import fingerprint, log_row, logs_by_id
from analyzer.store.writing import replace_log
from schemas import GameLog, HanabiError

# Finishing takes several transactions, and no entry may arrive between them.
_one_at_a_time = threading.Lock()


class RecordingError(HanabiError):
    """A change that was not made, and would not be if it were tried again."""


class Recording(NamedTuple):
    recording_id: str
    log: GameLog
    revision: str  # differs after every change, even one that restores an earlier log
    game_id: str | None = None  # once it is finished
    is_reopened: bool = False
    is_unsaved: bool = True  # False for a reopened game that has not been changed


def start_recording(database: Database, log: GameLog) -> str:
    recording_id, log = secrets.token_hex(6), spelled_out(replay(log))
    with database.write() as con:
        _store(con, recording_id, log)
    return recording_id


def open_recording(database: Database, recording_id: str) -> Recording:
    with database.read() as con:
        return _recording(con, recording_id)


def unfinished_recordings(database: Database) -> list[Recording]:
    with database.read() as con:
        ids = con.execute(
            "SELECT recording_id FROM recordings WHERE game_id IS NULL ORDER BY updated_at DESC"
        )
        return [_recording(con, recording_id) for (recording_id,) in ids.fetchall()]


def save_draft(database: Database, recording_id: str, revision: str, draft: Draft) -> Recording:
    """Takes a draft only if it was made from the stored one. Sending it twice is harmless."""
    with _one_at_a_time, database.write() as con:
        recording = _recording(con, recording_id)
        log = draft.applied_to(recording.log)
        if log == recording.log:
            return recording
        if recording.game_id:
            raise RecordingError("this game was finished on another page")
        _check_revision(recording, revision)
        _check_cards(log)
        _store(con, recording_id, log)
        return _recording(con, recording_id)


def finish_recording(database: Database, recording_id: str, revision: str) -> str:
    """Stores the game and returns its id. Doing it twice is harmless."""
    with _one_at_a_time:
        recording = open_recording(database, recording_id)
        if recording.game_id or not recording.is_unsaved:
            return recording.game_id or recording_id
        _check_revision(recording, revision)
        log = recording.log
        if replay(log).last.ended:
            log = log.model_copy(update={"ended": None})
        if recording.is_reopened:
            _correct(database, recording_id, log)
            return recording_id
        return _add(database, recording_id, log)


def drop_corrections(database: Database, game_id: str, revision: str) -> None:
    with _one_at_a_time, database.write() as con:
        recording = _recording(con, game_id)
        if recording.is_reopened and recording.is_unsaved:
            _check_revision(recording, revision)
            _delete(con, game_id)


def delete_recording(database: Database, recording_id: str) -> None:
    with database.write() as con:
        _delete(con, recording_id)


def _recording(con: Connection, recording_id: str) -> Recording:
    rows = con.execute(
        """SELECT log, epoch_us(updated_at), game_id, recording_id IN (SELECT game_id FROM logs)
        FROM recordings WHERE recording_id = ?""",
        [recording_id],
    ).fetchall()
    if not rows:
        return _reopened(con, recording_id)
    ((text, moment, game_id, is_reopened),) = rows
    log = GameLog.model_validate_json(text)
    if any(action.player is None for action in log.actions):  # as the first release wrote them
        log = spelled_out(replay(log))
    return Recording(recording_id, log, str(moment), game_id, is_reopened)


def _reopened(con: Connection, game_id: str) -> Recording:
    found = con.execute("SELECT players FROM games WHERE game_id = ?", [game_id]).fetchall()
    if not found:
        raise RecordingError("there is no such recording; it may have been deleted")
    ((names,),), (stored,) = found, logs_by_id(con, [game_id])
    game, _ = replay_raw(stored.raw)
    if not is_from_a_table(game.log):
        raise RecordingError("only a game that was recorded or typed at a table can be corrected")
    log, revision = with_players(spelled_out(game), tuple(names)), str(fingerprint(stored.raw))
    return Recording(game_id, log, revision, is_reopened=True, is_unsaved=False)


def _check_revision(recording: Recording, revision: str) -> None:
    if revision != recording.revision:
        raise RecordingError("this game was changed on another page, and is now shown as it stands")


def _check_cards(log: GameLog) -> None:
    """A slip is kept, but not what the recorder could never have written."""
    variant = deal(log).setup.variant
    if not is_from_a_table(log):
        raise RecordingError("only the cards left in the deck can be named")
    for entry in entries_of(log):
        for name in cards_named(entry):
            parse_card(variant, name)


def _store(con: Connection, recording_id: str, log: GameLog) -> None:
    """The time is the revision, so it moves on even if the clock does not."""
    changed = con.execute(
        """UPDATE recordings SET log = ?,
            updated_at = greatest(current_localtimestamp(), updated_at + INTERVAL 1 MICROSECOND)
        WHERE recording_id = ? RETURNING 1""",
        [write_native(log), recording_id],
    ).fetchall()
    if not changed:
        con.execute(
            "INSERT INTO recordings VALUES (?, ?, current_localtimestamp(), NULL, NULL)",
            [recording_id, write_native(log)],
        )


def _delete(con: Connection, recording_id: str) -> None:
    con.execute("DELETE FROM recordings WHERE recording_id = ?", [recording_id])


def _add(database: Database, recording_id: str, log: GameLog) -> str:
    raw = RawGame("recorded at the table", Format.JSON, write_native(log))
    report = load(database, [raw], None)
    if report.errors:
        raise report.errors[0]
    (game_id,) = report.game_ids
    with database.write() as con:
        con.execute(
            "UPDATE recordings SET game_id = ? WHERE recording_id = ?", [game_id, recording_id]
        )
        _delete(con, game_id)  # a game that was removed while reopened may get its id back
    return game_id


def _correct(database: Database, game_id: str, log: GameLog) -> None:
    with database.write() as con:
        (stored,) = logs_by_id(con, [game_id])
        game, _ = replay_raw(stored.raw)
        old = spelled_out(game)
        log = with_players(log, old.players)  # renames and merges stay on top of the log
        _delete(con, game_id)
        if Draft.of(log) == Draft.of(old):
            return
        moved = turns_moved(old, log)
        notes = [
            note.model_copy(update={"turn": moved.to.get(note.turn or 0)}) for note in old.notes
        ]
        log = Draft.of(log).applied_to(old).model_copy(update={"notes": tuple(notes)})
        raw = RawGame(stored.raw.where, Format.JSON, write_native(log))
        replace_log(con, game_id, log_row(raw), redated=False)
        edits.follow_turns(con, game_id, moved)
    list(reanalyse(database, [game_id], NO_NEW_CURVES, ThisProcess()))
