"""What users enter. It is kept apart from the derived tables and outlives every rebuild."""

import datetime
import unicodedata
from typing import Any

from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_names import conventions_key
from analyzer.recording.draft import TurnsMoved
from analyzer.replay.seats import LoggedAs, spelling_key
from analyzer.store.attribution import apply_edits
from analyzer.store.database import Connection, Database
from analyzer.store.errors import NoSuchGameError, StoreError
from analyzer.store.people import Merges, list_people, merge, respell
from analyzer.store.settings import write_conventions
from schemas.log import MAX_NAME_LENGTH

MAX_NOTE_LENGTH = 2000
_SAME_NAME = "two players in one game cannot have the same name"


def _put(con: Connection, table: str, key: dict[str, Any], values: list[Any] | None) -> None:
    """Replaces the row with that key; with no values, only deletes it."""
    stored = "FROM games WHERE game_id = ?"
    if "game_id" in key and not con.execute(stored, [key["game_id"]]).fetchall():
        raise NoSuchGameError(key["game_id"])
    same = " AND ".join(f"{column} = ?" for column in key)
    con.execute(f"DELETE FROM {table} WHERE {same}", list(key.values()))
    if values is not None:
        _insert(con, table, [*key.values(), *values])


def _insert(con: Connection, table: str, row: list[Any]) -> None:
    con.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def set_note(database: Database, game_id: str, turn: int, text: str) -> None:
    if len(text) > MAX_NOTE_LENGTH:
        raise StoreError(f"a note may have at most {MAX_NOTE_LENGTH:,} characters")
    text = text.strip()
    with database.write() as con:
        _put(con, "notes", {"game_id": game_id, "turn": turn}, [text] if text else None)


def set_dismissed(database: Database, game_id: str, turn: int, kind: str, dismissed: bool) -> None:
    with database.write() as con:
        key = {"game_id": game_id, "turn": turn, "kind": kind}
        _put(con, "dismissals", key, [] if dismissed else None)
        apply_edits(con, "game_id = ?", [game_id])


def follow_turns(con: Connection, game_id: str, moved: TurnsMoved) -> None:
    """After a correction. A note on a turn that was removed joins the next turn's."""
    notes: dict[int, list[str]] = {}
    for _, turn, text in _take_rows(con, "notes", game_id):
        notes.setdefault(moved.to.get(turn, turn), []).append(text)
    for turn, texts in notes.items():
        _insert(con, "notes", [game_id, turn, "\n".join(texts)])
    for table in ("dismissals", "practice"):
        for _, turn, *rest in _take_rows(con, table, game_id):
            if turn not in moved.removed:
                _insert(con, table, [game_id, moved.to.get(turn, turn), *rest])


def _take_rows(con: Connection, table: str, game_id: str) -> list[tuple[Any, ...]]:
    rows = con.execute(f"FROM {table} WHERE game_id = ? ORDER BY turn", [game_id]).fetchall()
    con.execute(f"DELETE FROM {table} WHERE game_id = ?", [game_id])
    return rows


def set_details(
    database: Database, game_id: str, names: list[str], played_on: datetime.date | None
) -> None:
    """Renames the players in one game, and dates it if a date is given.

    An empty name leaves a seat unnamed, if its log names nobody there.
    """
    with database.write() as con:
        if played_on is not None:
            _put(con, "dates", {"game_id": game_id}, [played_on])
        seats = con.execute(
            "SELECT player, logged_as, name_key FROM seats WHERE game_id = ? ORDER BY seat",
            [game_id],
        ).fetchall()
        if not seats:
            raise NoSuchGameError(game_id)
        if len(seats) != len(names):
            raise StoreError(f"this game needs {len(seats)} names")
        keys = [spelling_key(name.strip()) for name in names]
        for seat, (shown, role, name_key) in enumerate(seats):
            place, is_unnamed = {"game_id": game_id, "seat": seat}, role == LoggedAs.UNNAMED
            if is_unnamed and not names[seat].strip():
                _put(con, "renames", place, None)
                continue
            name = _checked_name(names[seat])
            if name == shown and (name_key or not is_unnamed):
                continue
            if keys.count(keys[seat]) > 1:
                raise StoreError(_SAME_NAME)
            if name_key and keys[seat] == spelling_key(shown):
                respell(con, shown, name)
            else:
                _put(con, "renames", place, [name])
        apply_edits(con, "game_id = ?", [game_id])
        if _share_a_name(con, game_id):
            raise StoreError(_SAME_NAME)


def name_seats(con: Connection, game_id: str, names: dict[int, str]) -> None:
    """With names from another log of the game. Those that users have given stay."""
    given = con.execute("SELECT seat, name FROM renames WHERE game_id = ?", [game_id]).fetchall()
    for seat, name in names.items():
        if all(seat != n and spelling_key(name) != spelling_key(other) for n, other in given):
            _insert(con, "renames", [game_id, seat, name])


def merge_player(database: Database, name: str, into: str) -> None:
    """From now on `name` counts as `into`, in the games stored and in those still to come.

    If the two differ only in their capitals, it chooses how the name is spelled.
    """
    into = _checked_name(into)
    with database.write() as con:
        merges = Merges(con)
        theirs, person = merges.person(con, name), merges.person(con, into)
        if merges.is_merged(name):
            raise StoreError(f"{name} counts as {theirs} already; separate them first")
        if spelling_key(name) == spelling_key(into) and into != theirs:
            respell(con, theirs, into)
        elif theirs == person:
            raise StoreError("choose two different names")
        elif _share_a_game(con, theirs, person):
            raise StoreError(f"{name} and {person} played in the same game, so they are two people")
        else:
            merge(con, theirs, into if merges.is_merged(into) else person)
        apply_edits(con, "false")


def unmerge_player(database: Database, name: str) -> None:
    """Names that were merged into this one go with it."""
    with database.write() as con:
        _put(con, "merges", {"name": name}, None)
        apply_edits(con, "false")


def _share_a_game(con: Connection, person: str, other: str) -> bool:
    list_people(con)
    played = "SELECT number FROM seats JOIN people USING (name_key) WHERE counts_as = ?"
    return bool(con.execute(f"{played} INTERSECT {played} LIMIT 1", [person, other]).fetchall())


def _share_a_name(con: Connection, game_id: str) -> bool:
    twice = "FROM games WHERE game_id = ? AND list_unique(players) < player_count"
    return bool(con.execute(twice, [game_id]).fetchall())


def _checked_name(name: str) -> str:
    if not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
        raise StoreError(f"a name needs 1 to {MAX_NAME_LENGTH} characters")
    return unicodedata.normalize("NFC", name.strip())  # as a log would spell it


def set_conventions(database: Database, conventions: Conventions) -> None:
    """The games' rows stay as they are until the queue, or the next command, judges them again."""
    with database.write() as con:
        write_conventions(con, conventions)


def set_own_conventions(database: Database, game_id: str, conventions: Conventions | None) -> None:
    """For one game. With None, it follows the database's setting again."""
    with database.write() as con:
        key = None if conventions is None else [conventions_key(conventions)]
        _put(con, "own_conventions", {"game_id": game_id}, key)
