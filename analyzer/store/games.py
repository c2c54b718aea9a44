"""One stored game: opening it and removing it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.conventions.profile import Conventions
from analyzer.findings.analysis import Analysis, analyse
from analyzer.formats.parse import replay_raw
from analyzer.hindsight.curve import Curve
from analyzer.store import tables
from analyzer.store.database import Database, query
from analyzer.store.errors import NoSuchGameError, StoreError
from analyzer.store.logs import logs_between
from analyzer.store.progress import Depth
from analyzer.store.settings import read_conventions
from analyzer.store.writing import delete_rows


@dataclass(frozen=True)
class StoredGame:
    game_id: str
    analysis: Analysis  # with the players' present names, and the dismissals
    depth: Depth
    own_conventions: Conventions | None  # None if it follows the database's setting
    played_on: datetime.date
    dated: bool  # if not, `played_on` is the day on which it was loaded
    notes: dict[int, str]
    warnings: tuple[str, ...]


def open_game(database: Database, game_id: str) -> StoredGame:
    """As far as it has been analysed, and under the present setting. It never runs the solver."""
    with database.read() as con:
        found = query(con, "FROM games WHERE game_id = ?", [game_id])
        if not found.height:
            raise NoSuchGameError(game_id)
        row = found.row(0, named=True)
        (stored,) = logs_between(con, row["number"], row["number"])
        notes = query(con, "SELECT turn, text FROM notes WHERE game_id = ?", [game_id])
        dismissed = query(con, "SELECT turn, kind FROM dismissals WHERE game_id = ?", [game_id])
        conventions = stored.own_conventions or read_conventions(con)
    game, warnings = replay_raw(stored.raw)
    curve = Curve.from_json(stored.curve.json) if stored.curve else None
    depth = Depth(row["depth"])
    analysis = analyse(
        game.with_names(tuple(row["players"])), conventions, curve, depth is Depth.FULL
    )
    return StoredGame(
        game_id=game_id,
        analysis=analysis.with_dismissed(frozenset(dismissed.rows())),
        depth=depth,
        own_conventions=stored.own_conventions,
        played_on=row["played_on"],
        dated=row["dated"],
        notes=dict(notes.rows()),
        warnings=warnings,
    )


def remove_games(database: Database, game_ids: Sequence[str]) -> None:
    """Removes all of them with everything that derives from them, or none if one is unknown."""
    with database.write() as con:
        found = con.execute(
            "SELECT game_id FROM logs WHERE game_id IN ?", [list(game_ids)]
        ).fetchall()
        if unknown := set(game_ids) - {game_id for (game_id,) in found}:
            raise StoreError(
                f"there is no game {min(unknown)} in {database.path}; nothing was removed"
            )
        by_game = [t for t in (*tables.KEPT, *tables.DISPOSABLE) if "game_id" in t.columns]
        delete_rows(con, by_game, list(game_ids))
