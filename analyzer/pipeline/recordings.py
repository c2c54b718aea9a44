"""Games being recorded at a table, and stored games that have been reopened.

A reopened game's recording has the game's id. It has a row only from the first change until the
changes are saved or thrown away, and the game itself stays as it was until then.
"""

import secrets
import threading
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from pydantic import BaseModel

from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame, replay_raw
from analyzer.pipeline.jobs import NO_NEW_CURVES
from analyzer.pipeline.loading import load_one
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.workers import ThisProcess
from analyzer.recording.changes import Change, merged
from analyzer.recording.draft import Draft, replay_draft, turns_moved
from analyzer.recording.entries import entry_name, is_from_a_table
from analyzer.replay.game import replay
from analyzer.replay.notation import parse_card, variant_of
from analyzer.replay.transcript import spelled_out, with_players
from analyzer.store import edits
from analyzer.store.database import Connection, Database, column_of
from analyzer.store.logs import fingerprint, log_row, logs_by_id
from analyzer.store.writing import replace_log
from schemas import GameLog, HanabiError, LogError

# Finishing takes several transactions, and no entry may arrive between them.
_one_at_a_time = threading.Lock()


class RecordingError(HanabiError):
    """A change that was not made, and would not be if it were tried again."""


class Identities(BaseModel):
    """What a native log has no room for. The log beside it is written from the draft."""

    draft: Draft
    opened_with: tuple[str, ...]  # the players' names before any change
    taken: tuple[str, ...] = ()  # the ids of the changes that have been merged

    @staticmethod
    def of(log: GameLog, revision: str) -> "Identities":
        return Identities(draft=Draft.of(log, revision), opened_with=log.players)


class Recording(NamedTuple):
    recording_id: str
    log: GameLog
    identities: Identities
    revision: str  # differs after every change, even one that restores an earlier log
    game_id: str | None = None  # once it is finished
    is_reopened: bool = False
    is_unsaved: bool = True  # False for a reopened game that has not been changed

    @property
    def draft(self) -> Draft:
        return self.identities.draft


class Saved(NamedTuple):
    recording: Recording
    refusals: dict[str, HanabiError]  # by the id of the change; every other one is in the recording


def start_recording(database: Database, log: GameLog) -> str:
    recording_id, log = secrets.token_hex(6), spelled_out(replay(log))
    with database.write() as con:
        _store(con, recording_id, log, None)
    return recording_id


def open_recording(database: Database, recording_id: str) -> Recording:
    with database.read() as con:
        return _recording(con, recording_id)


def unfinished_recordings(database: Database) -> list[Recording]:
    with database.read() as con:
        ids = "SELECT recording_id FROM recordings WHERE game_id IS NULL ORDER BY updated_at DESC"
        return [_recording(con, recording_id) for recording_id in column_of(con, ids)]


def has_unsaved_corrections(con: Connection, game_id: str) -> bool:
    return bool(con.execute("FROM recordings WHERE recording_id = ?", [game_id]).fetchall())


def save_changes(database: Database, recording_id: str, changes: Iterable[Change]) -> Saved:
    """Merges each change that fits, in order. Sending one twice is harmless."""
    with _one_at_a_time, database.write() as con:
        stored = recording = _recording(con, recording_id)
        refusals: dict[str, HanabiError] = {}
        for change in changes:
            try:
                recording = _with_change(recording, change)
            except (RecordingError, LogError) as error:
                refusals[change.id] = error
        # A game is not reopened by a change that it holds already.
        if recording != stored and (stored.is_unsaved or recording.draft != stored.draft):
            _store(con, recording_id, recording.log, recording.identities)
        return Saved(_recording(con, recording_id), refusals)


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
        # A card that was named and has since left its hand is not in the log's final hands.
        if slip := replay_draft(recording.draft, log).slip:
            raise LogError(f"{entry_name(slip.entries, slip.refused)}: {slip.error.cause}")
        if recording.is_reopened:
            _correct(database, recording._replace(log=log))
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
        """SELECT log, identities, epoch_us(updated_at)::VARCHAR, game_id,
            recording_id IN (SELECT game_id FROM logs)
        FROM recordings WHERE recording_id = ?""",
        [recording_id],
    ).fetchall()
    if not rows:
        return _reopened(con, recording_id)
    ((text, kept, revision, game_id, is_reopened),) = rows
    log = GameLog.model_validate_json(text)
    identities = Identities.model_validate_json(kept) if kept else Identities.of(log, revision)
    return Recording(recording_id, log, identities, revision, game_id, is_reopened)


def _reopened(con: Connection, game_id: str) -> Recording:
    found = con.execute("SELECT players FROM games WHERE game_id = ?", [game_id]).fetchall()
    if not found:
        raise RecordingError("there is no such recording; it may have been deleted")
    ((names,),), (stored,) = found, logs_by_id(con, [game_id])
    game, _ = replay_raw(stored.raw)
    if not is_from_a_table(game.log):
        raise RecordingError("only a game that was recorded or typed at a table can be corrected")
    log, revision = with_players(spelled_out(game), tuple(names)), str(fingerprint(stored.raw))
    identities = Identities.of(log, revision)
    return Recording(game_id, log, identities, revision, is_reopened=True, is_unsaved=False)


def _check_revision(recording: Recording, revision: str) -> None:
    if revision != recording.revision:
        raise RecordingError("this game was changed on another page, and is now shown as it stands")


def _with_change(recording: Recording, change: Change) -> Recording:
    taken = recording.identities.taken
    if change.id in taken:
        return recording
    if recording.game_id:
        raise RecordingError("this game was finished on another page")
    draft = merged(recording.draft, change)
    log = draft.written_into(recording.log)
    _check_cards(log, change)
    news = {"draft": draft, "taken": (*taken, change.id)}
    return recording._replace(log=log, identities=recording.identities.model_copy(update=news))


def _check_cards(log: GameLog, change: Change) -> None:
    """A slip is kept, but not what the recorder could never have written."""
    if not is_from_a_table(log):
        raise RecordingError("only the cards left in the deck can be named")
    for name in change.cards:
        parse_card(variant_of(log), name)


def _store(con: Connection, recording_id: str, log: GameLog, identities: Identities | None) -> None:
    """The time is the revision, so it moves on even if the clock does not."""
    row = [write_native(log), identities and identities.model_dump_json(exclude_none=True)]
    changed = con.execute(
        """UPDATE recordings SET log = ?, identities = ?,
            updated_at = greatest(current_localtimestamp(), updated_at + INTERVAL 1 MICROSECOND)
        WHERE recording_id = ? RETURNING 1""",
        [*row, recording_id],
    ).fetchall()
    if not changed:
        con.execute(
            """INSERT INTO recordings (log, identities, recording_id, updated_at)
            VALUES (?, ?, ?, current_localtimestamp())""",
            [*row, recording_id],
        )


def _delete(con: Connection, recording_id: str) -> None:
    con.execute("DELETE FROM recordings WHERE recording_id = ?", [recording_id])


def _add(database: Database, recording_id: str, log: GameLog) -> str:
    report = load_one(database, "recorded at the table", log)
    (game_id,) = report.game_ids
    with database.write() as con:
        con.execute(
            "UPDATE recordings SET game_id = ? WHERE recording_id = ?", [game_id, recording_id]
        )
        if game_id == recording_id:  # a game that was removed while reopened got its id back
            _delete(con, game_id)
        if report.differing:
            _keep_as_corrections(con, game_id, log)
    return game_id


def _keep_as_corrections(con: Connection, game_id: str, log: GameLog) -> None:
    """The game was stored already, and this recording of it says something else."""
    (stored,) = logs_by_id(con, [game_id])
    if not is_from_a_table(replay_raw(stored.raw)[0].log):
        return  # its log gives the deal, so it has every card that this one could name
    if _recording(con, game_id).is_unsaved:
        raise RecordingError(
            "this game is stored already, and has corrections; save or throw away those first"
        )
    _store(con, game_id, log, None)


def _correct(database: Database, recording: Recording) -> None:
    game_id = recording.recording_id
    with database.write() as con:
        (stored,) = logs_by_id(con, [game_id])
        game, _ = replay_raw(stored.raw)
        old = spelled_out(game)
        was = Draft.of(old, str(fingerprint(stored.raw)))
        log = _under_logged_names(con, recording, old.players)
        _delete(con, game_id)
        log = Draft.of(log, recording.revision).written_into(old)
        if log == was.written_into(old):
            return
        moved = turns_moved([line.id for line in was.turns], _turn_ids(recording.draft, was, log))
        notes = [
            note.model_copy(update={"turn": moved.to.get(note.turn or 0)}) for note in old.notes
        ]
        text = write_native(log.model_copy(update={"notes": tuple(notes)}))
        raw = RawGame(stored.raw.where, Format.JSON, text)
        replace_log(con, game_id, log_row(raw), redated=False)
        edits.follow_turns(con, game_id, moved)
    list(reanalyse(database, [game_id], NO_NEW_CURVES, ThisProcess()))


def _under_logged_names(con: Connection, recording: Recording, logged: tuple[str, ...]) -> GameLog:
    """Renames and merges stay on top of the log, and a rename follows its player's seat."""
    game_id, shown = recording.recording_id, recording.log.players
    old_seats = dict(zip(recording.identities.opened_with, range(len(logged)), strict=False))
    names = tuple(logged[old_seats[name]] if name in old_seats else name for name in shown)
    if len(set(names)) < len(names):  # a new player has a name that another was renamed from
        names, old_seats = shown, {}
    taken = con.execute("DELETE FROM renames WHERE game_id = ? RETURNING seat, name", [game_id])
    renames = dict(taken.fetchall())
    for seat, name in enumerate(shown):
        if rename := renames.get(old_seats.get(name)):
            con.execute("INSERT INTO renames VALUES (?, ?, ?)", [game_id, seat, rename])
    return with_players(recording.log, names)


def _turn_ids(draft: Draft, was: Draft, log: GameLog) -> list[str]:
    """The draft's. If it was not opened from this very log, moves are matched by what they say."""
    ids, old_ids = ([line.id for line in each.turns] for each in (draft, was))
    if set(ids).isdisjoint(old_ids):
        before, after = ([line.says for line in each.turns] for each in (was, Draft.of(log, "")))
        blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        for _, start, end, new_start, new_end in blocks:
            for old, new in zip(range(start, end), range(new_start, new_end), strict=False):
                ids[new] = old_ids[old]
    return ids
