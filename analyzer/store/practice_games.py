"""Games that are being played against coaches. A game's state is text, which is not read here."""

from typing import NamedTuple

from analyzer.store.database import Database
from analyzer.store.errors import StoreError


class PracticeRow(NamedTuple):
    playing_id: str
    state: str
    game_id: str | None  # once it is finished and stored


def add_practice(database: Database, playing_id: str, state: str) -> None:
    with database.write() as con:
        con.execute(
            "INSERT INTO playing VALUES (?, ?, current_localtimestamp(), NULL)", [playing_id, state]
        )


def practice_row(database: Database, playing_id: str) -> PracticeRow:
    if rows := _latest_first(database, "playing_id = ?", playing_id):
        return rows[0]
    raise StoreError("there is no such game in progress; it may have been dropped")


def unfinished_rows(database: Database) -> list[PracticeRow]:
    return _latest_first(database, "game_id IS NULL")


def latest_row(database: Database) -> PracticeRow | None:
    latest = "updated_at = (SELECT max(updated_at) FROM playing)"
    return next(iter(_latest_first(database, latest)), None)


def replace_state(database: Database, read: PracticeRow, state: str) -> bool:
    """False, and nothing changes, if another request has changed the row since it was read."""
    with database.write() as con:
        changed = con.execute(
            """UPDATE playing SET state = ?, updated_at = current_localtimestamp()
            WHERE playing_id = ? AND state = ? RETURNING 1""",
            [state, read.playing_id, read.state],
        )
        return bool(changed.fetchall())


def mark_finished(database: Database, playing_id: str, game_id: str) -> None:
    with database.write() as con:
        con.execute("UPDATE playing SET game_id = ? WHERE playing_id = ?", [game_id, playing_id])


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
