"""One stored game: opening it and removing it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.findings.analysis import Analysis, analyse
from analyzer.formats.parse import replay_raw
from analyzer.formats.raw import RawGame
from analyzer.hindsight.curve import Curve
from analyzer.hindsight.problem import why_unsolvable
from analyzer.store import schema
from analyzer.store.database import Connection, Database, StoreError, uses_newest_chop
from analyzer.store.jobs import Job, Settings
from analyzer.store.rows import analyse_jobs
from analyzer.store.writing import Analysed, store_again


@dataclass(frozen=True)
class StoredGame:
    game_id: str
    analysis: Analysis  # with the players' present names, and the dismissals
    played_on: datetime.date
    notes: dict[int, str]
    warnings: tuple[str, ...]


def stored_jobs(con: Connection, which: str, parameters: Sequence[Any]) -> list[Job]:
    rows = con.execute(
        f"""SELECT source, format, original, link_variant, house_rules, game_id, curve
        FROM (FROM logs WHERE {which}) LEFT JOIN curves USING (game_id) ORDER BY number""",
        list(parameters),
    ).fetchall()
    return [
        Job(RawGame(source, format_, text, variant, tuple(filter(None, rules.split(",")))), *rest)
        for source, format_, text, variant, rules, *rest in rows
    ]


def open_game(
    database: Database, game_id: str, hindsight_seconds: float | None = None
) -> StoredGame:
    """With a time budget, a game that has no curve yet gets one, and keeps it."""
    with database.read() as con:

        def rows(columns: str, table: str) -> list[Any]:
            return con.execute(
                f"SELECT {columns} FROM {table} WHERE game_id = ?", [game_id]
            ).fetchall()

        facts = rows("number, players, played_on", "games")
        if not facts:
            raise StoreError(f"there is no game {game_id} in this database")
        number, names, played_on = facts[0]
        (job,) = stored_jobs(con, "number = ?", [number])
        notes, dismissed = (
            dict(rows("turn, text", "notes")),
            frozenset(rows("turn, kind", "dismissals")),
        )
        newest_chop = uses_newest_chop(con)
    game, warnings = replay_raw(job.raw)
    curve = job.curve
    if curve is None and hindsight_seconds is not None and not why_unsolvable(game.last):
        curve = _add_curve(database, job, Settings(newest_chop, hindsight_seconds))
    conventions = Conventions(ChopEnd.NEWEST if newest_chop else ChopEnd.OLDEST)
    analysis = analyse(
        game.with_names(tuple(names)), conventions, Curve.from_json(curve) if curve else None
    )
    return StoredGame(game_id, analysis.with_dismissed(dismissed), played_on, notes, warnings)


def _add_curve(database: Database, job: Job, settings: Settings) -> str:
    rows = analyse_jobs([job], settings)
    with database.write() as con:
        for table in ("curves", *schema.DERIVED):
            con.execute(f"DELETE FROM {table} WHERE game_id = ?", [job.game_id])
        store_again(con, [Analysed([job], rows)], settings)
    return str(rows.curves[0][1])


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
        for table in schema.BY_GAME:
            con.execute(f"DELETE FROM {table} WHERE game_id IN ?", [list(game_ids)])
