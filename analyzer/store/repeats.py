"""Games that are stored more than once. One copy counts, and the others are its repeats.

A load stores no second copy, but a backup, a merge of two names or an older release can leave one.
Each keeps its id and what was entered for it.
"""

import polars as pl

from analyzer.replay.same_game import UNSAID, KnownGames, seat_mark
from analyzer.store.database import Connection, register

# The copy that counts comes first: the one whose log, and then whose user, names the most seats.
_CANDIDATES = """
    WITH courses AS (
        SELECT course FROM analyses WHERE game_id IN (
            FROM touched UNION ALL SELECT game_id FROM games WHERE repeat_of IN (FROM touched))
    ), shared AS (
        FROM analyses SEMI JOIN courses USING (course)
        QUALIFY count(*) OVER (PARTITION BY course) > 1
            OR game_id IN (SELECT game_id FROM games WHERE repeat_of IS NOT NULL)
    )
    SELECT game_id, course, marks, players, repeat_of FROM shared JOIN games USING (game_id)
    ORDER BY len(list_filter(marks, lambda mark: mark = '')), unnamed_seats, NOT coached, number
"""


def mark_repeats(con: Connection) -> None:
    """Among the games like those in the table `touched`. Those that change join `edited`."""
    known, changed = KnownGames(), []
    for game_id, course, (rules, *logged), players, was in con.execute(_CANDIDATES).fetchall():
        seats = (
            seat_mark(name) if mark else UNSAID for mark, name in zip(logged, players, strict=True)
        )
        counted = known.recognise(game_id, course, (rules, *seats))
        if (now := None if counted == game_id else counted) != was:
            changed.append((game_id, now))
    if changed:
        schema = {"game_id": pl.String, "repeat_of": pl.String}
        register(con, "changed", pl.DataFrame(changed, schema, orient="row"))
        con.execute("CREATE OR REPLACE TEMP TABLE repeats AS FROM changed")
        con.execute("""
            UPDATE games SET repeat_of = repeats.repeat_of FROM repeats
            WHERE games.game_id = repeats.game_id;
            INSERT INTO edited SELECT game_id FROM repeats EXCEPT FROM edited;
        """)


def repeats_of(con: Connection, game_id: str) -> list[str]:
    """In load order."""
    found = con.execute("SELECT game_id FROM games WHERE repeat_of = ? ORDER BY number", [game_id])
    return [repeat for (repeat,) in found.fetchall()]
