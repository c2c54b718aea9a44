"""Lays what users entered (names, dates, dismissals) over the derived tables."""

from collections.abc import Sequence
from typing import Any

from analyzer.findings.model import MISTAKE_KINDS
from analyzer.store.database import Connection

# A merge leads to a name that may be merged in its turn. `counted` has the end of each chain.
_COUNTED = """
    WITH RECURSIVE chain(name, counts_as) AS (
        SELECT name, merged_into FROM merges
        UNION SELECT chain.name, merged_into FROM chain JOIN merges ON counts_as = merges.name
    )
    FROM chain WHERE counts_as NOT IN (SELECT name FROM merges)
"""
# Two seats of one game are two people, so where merges would join them each keeps its own name.
# Merges pass over a coach, who gives way if a person comes to have its name.
_NAMES = f"""
    CREATE OR REPLACE TEMP TABLE named AS
    SELECT game_id, seat, coalesce(renames.name, logged_name) AS own,
        if(in_stats, coalesce(counts_as, own), own) AS merged,
        count(*) FILTER (in_stats) OVER (PARTITION BY game_id, merged) AS people,
        CASE WHEN in_stats AND people > 1 THEN own
            WHEN NOT in_stats AND people > 0 THEN own || ' (coach)' ELSE merged END AS shown
    FROM seats SEMI JOIN edited USING (game_id) LEFT JOIN renames USING (game_id, seat)
    LEFT JOIN ({_COUNTED}) AS counted ON counted.name = coalesce(renames.name, logged_name);

    UPDATE seats SET player = shown FROM named
    WHERE seats.game_id = named.game_id AND seats.seat = named.seat AND player <> shown;

    UPDATE games SET players = named.players FROM (
        SELECT game_id, list(player ORDER BY seat) AS players
        FROM seats SEMI JOIN edited USING (game_id) GROUP BY 1
    ) AS named WHERE games.game_id = named.game_id AND games.players <> named.players;

    UPDATE faults SET player = seats.player FROM seats SEMI JOIN edited USING (game_id)
    WHERE faults.game_id = seats.game_id AND faults.seat = seats.seat
        AND faults.player <> seats.player;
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


def _counts(table: str, keys: str) -> str:
    """One lost card is one mistake for the team, and one for each seat at fault."""
    counts = {"mistakes": "true"} | {kind: f"kind = '{kind}'" for kind in MISTAKE_KINDS}
    totals = ", ".join(
        f"count(DISTINCT (turn, kind)) FILTER ({test} AND NOT dismissed) AS {name}"
        for name, test in counts.items()
    )
    same = " AND ".join(f"{table}.{key} = totals.{key}" for key in keys.split(", "))
    return f"""
        UPDATE {table} SET {", ".join(f"{name} = totals.{name}" for name in counts)}
        FROM (
            SELECT {keys}, {totals} FROM faults SEMI JOIN edited USING (game_id) GROUP BY {keys}
        ) AS totals
        WHERE {same} AND {table}.mistakes <> totals.mistakes;
    """


def counted_names(con: Connection) -> dict[str, str]:
    """By merged name, the name that it counts as."""
    return dict(con.execute(_COUNTED).fetchall())


def apply_edits(
    con: Connection, which: str, parameters: Sequence[Any] = (), only_if_edited: bool = False
) -> None:
    """`which` is a condition on the seats table that picks the games."""
    if only_if_edited:
        which += """ AND (logged_name IN (SELECT name FROM merges) OR game_id IN (
            SELECT game_id FROM renames UNION SELECT game_id FROM dates
            UNION SELECT game_id FROM dismissals))"""
    con.execute(
        f"CREATE OR REPLACE TEMP TABLE edited AS SELECT DISTINCT game_id FROM seats WHERE {which}",
        list(parameters),
    )
    if con.execute("FROM edited LIMIT 1").fetchall():
        con.execute(_NAMES + _DATES + _dismissals("findings") + _dismissals("faults"))
        con.execute(_counts("games", "game_id") + _counts("seats", "game_id, seat"))
