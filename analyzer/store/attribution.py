"""Whose each stored mistake is, and which games count, given what users have entered."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from analyzer.findings.causes import CAUSES, Cause, cause_of
from analyzer.findings.families import MISTAKE_KINDS, REASONS
from analyzer.replay.seats import UNNAMED_SUFFIX, LoggedAs, spelling_key
from analyzer.store.database import Connection, register
from analyzer.store.people import list_people
from analyzer.store.repeats import mark_repeats

_HAS_ENTRIES = """game_id IN (
    SELECT game_id FROM renames UNION SELECT game_id FROM dates
    UNION SELECT game_id FROM dismissals)"""
_RENAMED = f"""
    UPDATE seats SET own_name = now.own_name, name_key = now.name_key FROM (
        SELECT game_id, seat, coalesce(name, logged_name) AS own_name,
            if(logged_as = '{LoggedAs.PERSON}' OR (logged_as = '{LoggedAs.UNNAMED}'
                AND name IS NOT NULL), key, NULL) AS name_key
        FROM seats SEMI JOIN edited USING (game_id) LEFT JOIN renames USING (game_id, seat)
        JOIN keyed ON text = coalesce(name, logged_name)
    ) AS now
    WHERE seats.game_id = now.game_id AND seats.seat = now.seat
        AND (seats.own_name <> now.own_name OR seats.name_key IS DISTINCT FROM now.name_key)
"""
# Any game may be affected by a merge, or by a new first spelling of a name.
_MISNAMED = """
    INSERT INTO edited
    SELECT game_id FROM seats JOIN people USING (name_key) WHERE player <> counts_as
    EXCEPT FROM edited
"""
# Two seats of one game are two people, so where they would be joined each keeps its own name.
# Merges pass over a coach and a made-up name, which give way if a person comes to have that name.
_NAMES = f"""
    CREATE OR REPLACE TEMP TABLE named AS
    SELECT game_id, seat, coalesce(counts_as, own_name) AS merged,
        count(name_key) OVER (PARTITION BY game_id, merged) AS sharing,
        if(name_key IS NULL, own_name, if(sharing > 1, own_name, merged)) AS wanted,
        logged_as, name_key
    FROM seats SEMI JOIN edited USING (game_id) LEFT JOIN people USING (name_key);

    UPDATE seats SET player = shown FROM (
        SELECT game_id, seat, wanted || CASE
            WHEN name_key IS NOT NULL OR count(name_key) OVER (PARTITION BY game_id, wanted) = 0
                THEN ''
            WHEN logged_as = '{LoggedAs.UNNAMED}' THEN '{UNNAMED_SUFFIX}' ELSE ' (coach)'
        END AS shown FROM named
    ) AS now WHERE seats.game_id = now.game_id AND seats.seat = now.seat AND player <> shown;

    UPDATE games SET players = now.players, unnamed_seats = now.unnamed_seats FROM (
        SELECT game_id, list(player ORDER BY seat) AS players,
            count(*) FILTER (logged_as = '{LoggedAs.UNNAMED}' AND name_key IS NULL) AS unnamed_seats
        FROM seats SEMI JOIN edited USING (game_id) GROUP BY 1
    ) AS now WHERE games.game_id = now.game_id
        AND (games.players <> now.players OR games.unnamed_seats <> now.unnamed_seats);
"""
_WHO_COUNTS = """
    UPDATE seats SET in_stats = NOT in_stats FROM games SEMI JOIN edited USING (game_id)
    WHERE seats.game_id = games.game_id
        AND in_stats <> (name_key IS NOT NULL AND repeat_of IS NULL);

    UPDATE faults SET player = seats.player, in_stats = seats.in_stats
    FROM seats SEMI JOIN edited USING (game_id)
    WHERE faults.game_id = seats.game_id AND faults.seat = seats.seat
        AND (faults.player <> seats.player OR faults.in_stats <> seats.in_stats);
"""
_DATES = """
    UPDATE games SET played_on = dates.played_on, dated = true
    FROM dates SEMI JOIN edited USING (game_id)
    WHERE games.game_id = dates.game_id;
"""


def _dismissals(table: str) -> str:
    return f"""
        UPDATE {table} SET dismissed = NOT dismissed
        WHERE game_id IN (FROM edited) AND dismissed <> EXISTS (
            FROM dismissals AS d
            WHERE d.game_id = {table}.game_id AND d.turn = {table}.turn AND d.kind = {table}.kind
        );
    """


def _totals(table: str, keys: str, totals: dict[str, str]) -> str:
    """Sets each of those columns to its aggregate over the faults of the edited games."""
    same = " AND ".join(f"{table}.{key} = totals.{key}" for key in keys.split(", "))
    return f"""
        UPDATE {table} SET {", ".join(f"{name} = totals.{name}" for name in totals)}
        FROM (
            SELECT {keys}, {", ".join(f"{total} AS {name}" for name, total in totals.items())}
            FROM faults SEMI JOIN edited USING (game_id) GROUP BY {keys}
        ) AS totals
        WHERE {same} AND ({" OR ".join(f"{table}.{name} <> totals.{name}" for name in totals)});
    """


def _counts(table: str, keys: str) -> str:
    """One lost card is one mistake for the team, and one for each seat at fault."""
    tests = {"mistakes": "true"} | {kind: f"kind = '{kind}'" for kind in MISTAKE_KINDS}
    counts = {
        name: f"count(DISTINCT (turn, kind)) FILTER ({test} AND NOT dismissed)"
        for name, test in tests.items()
    }
    return _totals(table, keys, counts)


def of_cause(cause: Cause) -> str:
    """A condition on the faults table."""
    reasons = ", ".join(f"'{name}'" for name in REASONS if cause_of(name) is cause)
    return f"reason IN ({reasons})"


def _points(table: str, keys: str, total: str, which: str) -> str:
    """Each cause's, and `total` from the faults `which`. Without grades they stay null."""
    tests = {total: which} | {c.column: f"{of_cause(c)} AND NOT dismissed" for c in CAUSES}
    sums = {name: f"sum(if({test}, share, 0))" for name, test in tests.items()}
    return _totals(table, keys, sums)


def apply_edits(
    con: Connection, which: str, parameters: Sequence[Any] = (), fresh: bool = False
) -> None:
    """`which` is a condition on the games table. `fresh` says that their rows are as analysed.

    Other games follow where a merge, a spelling or a repeat has changed.
    """
    con.execute(
        f"CREATE OR REPLACE TEMP TABLE touched AS SELECT game_id FROM games WHERE {which}",
        list(parameters),
    )
    among = _HAS_ENTRIES if fresh else "true"
    con.execute(f"CREATE OR REPLACE TEMP TABLE edited AS FROM touched WHERE {among}")
    if _any_edited(con):
        _rename(con)
        con.execute(_DATES + _dismissals("findings") + _dismissals("faults"))
        con.execute(_counts("games", "game_id") + _counts("seats", "game_id, seat"))
        con.execute(_points("games", "game_id", "dismissed_cost", "dismissed"))
        con.execute(_points("seats", "game_id, seat", "points_charged", "NOT dismissed"))
    list_people(con)
    con.execute(_MISNAMED)
    if _any_edited(con):
        con.execute(_NAMES + "INSERT INTO touched FROM edited;")
    mark_repeats(con)
    if _any_edited(con):
        con.execute(_WHO_COUNTS)


def _any_edited(con: Connection) -> bool:
    return bool(con.execute("FROM edited LIMIT 1").fetchall())


def _rename(con: Connection) -> None:
    names = con.execute("""
        SELECT logged_name FROM seats SEMI JOIN edited USING (game_id)
        UNION SELECT name FROM renames SEMI JOIN edited USING (game_id)
    """).fetchall()
    keyed = [(name, spelling_key(name)) for (name,) in names]
    register(con, "keyed", pl.DataFrame(keyed, {"text": pl.String, "key": pl.String}, orient="row"))
    con.execute(_RENAMED)
