"""Frames of analysed games, into the tables."""

from collections.abc import Iterable, Sequence

import polars as pl

from analyzer.replay.same_game import KnownGames
from analyzer.store import tables
from analyzer.store.attribution import apply_edits
from analyzer.store.database import Connection, column_of, query, register, register_ids
from analyzer.store.frames import Frames
from analyzer.store.logs import last_number
from analyzer.store.tags import unify_tags

BULK_GAMES = 1000  # from this many, a write is part of a long run of them


def merged(parts: Iterable[Frames]) -> Frames:
    """One set of frames. A game that comes twice keeps the rows of its first coming."""
    pieces: dict[str, list[pl.DataFrame]] = {}
    seen: set[str] = set()
    for frames in parts:
        ids = set(frames[tables.GAMES.name]["game_id"]) if frames else set()
        for name, frame in frames.items():
            pieces.setdefault(name, []).append(_without(frame, ids & seen))
        seen |= ids
    return {name: pl.concat(frames) for name, frames in pieces.items()}


def _without(frame: pl.DataFrame, game_ids: set[str]) -> pl.DataFrame:
    return frame.filter(~pl.col("game_id").is_in(list(game_ids))) if game_ids else frame


def stored_alike(con: Connection, keys: list[tuple[str, int]]) -> tuple[set[str], KnownGames]:
    """Those of the ids that are stored, and the stored games that have one of the courses."""
    asked = pl.DataFrame(keys, [("game_id", pl.String), ("course", pl.Int64)], orient="row")
    register(con, "asked", asked)
    ids = column_of(con, "SELECT game_id FROM logs SEMI JOIN asked USING (game_id)")
    known = KnownGames()
    for game_id, course, marks in con.execute("""
        SELECT coalesce(repeat_of, game_id), course, marks
        FROM analyses SEMI JOIN asked USING (course) JOIN games USING (game_id) ORDER BY number
    """).fetchall():
        known.add(game_id, course, tuple(marks))
    return set(ids), known


def insert_games(con: Connection, logs: pl.DataFrame, frames: Frames) -> None:
    """Stores new logs, numbered in the order given, and their rows among the frames."""
    first = last_number(con) + 1
    logs = logs.with_columns(number=pl.int_range(first, first + logs.height))
    _insert(con, tables.LOGS.name, logs)
    _insert_rows(con, logs.select("game_id", "number", "loaded_on"), frames)


def replace_rows(con: Connection, frames: Frames, curve_seconds: dict[str, float | None]) -> None:
    """New rows for stored games, given the budget of the curve that each had when it was read.

    A game that has since been removed, or given a better curve, is left as it is.
    """
    asked = {"game_id": list(curve_seconds), "had": list(curve_seconds.values())}
    register(con, "asked", pl.DataFrame(asked, [("game_id", pl.String), ("had", pl.Float64)]))
    chosen = query(
        con,
        """SELECT game_id, number, loaded_on FROM asked JOIN logs USING (game_id)
        LEFT JOIN curves USING (game_id) WHERE seconds IS NOT DISTINCT FROM had""",
    )
    delete_rows(con, (tables.CURVES, *tables.DERIVED), chosen["game_id"].to_list())
    _insert_rows(con, chosen, frames)
    unify_tags(con)
    con.execute("""DELETE FROM coach_games AS old USING analyses
        WHERE old.game_id = analyses.game_id AND old.conventions <> analyses.conventions""")


def replace_log(con: Connection, game_id: str, row: dict[str, object], redated: bool) -> None:
    """The game keeps its id, its place and what users entered. Its rows are then out of date."""
    assignments = ", ".join(f"{column} = ?" for column in row)
    con.execute(f"UPDATE logs SET {assignments} WHERE game_id = ?", [*row.values(), game_id])
    con.execute("UPDATE analyses SET conventions = '', grades = NULL WHERE game_id = ?", [game_id])
    delete_rows(con, [tables.FINGERPRINTS, tables.CURVES, tables.COACH_GAMES], [game_id])
    if redated:
        delete_rows(con, [tables.DATES], [game_id])


def add_fingerprints(con: Connection, game_ids: dict[int, str]) -> None:
    new = {"fingerprint": list(game_ids), "game_id": list(game_ids.values())}
    register(con, "batch", pl.DataFrame(new, [("fingerprint", pl.Int64), ("game_id", pl.String)]))
    con.execute("INSERT INTO fingerprints FROM batch ANTI JOIN fingerprints USING (fingerprint)")


def delete_rows(con: Connection, which: Iterable[tables.Table], game_ids: Sequence[str]) -> None:
    for table in which:
        register_ids(con, "doomed", game_ids)
        con.execute(f"DELETE FROM {table.name} WHERE game_id IN (FROM doomed)")


def _insert_rows(con: Connection, chosen: pl.DataFrame, frames: Frames) -> None:
    """`chosen` has the `game_id`, `number` and `loaded_on` of the games whose rows are wanted."""
    for table in (tables.CURVES, *tables.DERIVED):
        if table.name not in frames:
            continue
        frame = frames[table.name]
        if "number" in table.columns:
            frame = frame.join(chosen, on="game_id", maintain_order="left")
        else:  # unlike a join, it copies nothing when every game is chosen
            frame = frame.filter(pl.col("game_id").is_in(chosen["game_id"].implode()))
        if table is tables.GAMES:
            frame = frame.with_columns(pl.col("played_on").fill_null(pl.col("loaded_on")))
        _insert(con, table.name, frame.drop("loaded_on", strict=False))
    register(con, "chosen", chosen)
    apply_edits(con, "game_id IN (SELECT game_id FROM chosen)", fresh=True)


def _insert(con: Connection, table: str, frame: pl.DataFrame) -> None:
    if frame.height:
        register(con, "batch", frame)
        con.execute(f"INSERT INTO {table} BY NAME FROM batch")
