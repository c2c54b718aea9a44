"""How far the analysis of the stored games has got, and which of them need more."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from analyzer.conventions.profile_names import conventions_key
from analyzer.review.analysis import Depth
from analyzer.store.convention_sets import chosen_conventions
from analyzer.store.database import Connection, column_of, register_ids
from analyzer.store.settings import read_conventions

_UNGRADED = """SELECT game_id FROM analyses JOIN games USING (game_id)
    WHERE grades IS NULL AND depth <> ?"""


class Need(Enum):
    JUDGING = auto()  # it has no rows, or rows from another setting
    CURVE = auto()
    GRADES = auto()
    PROOF = auto()


class Progress(NamedTuple):
    games: int
    quick: int
    outdated: int  # judged under an earlier setting; their rows stay until they are replaced
    unproven: int
    ungraded: int  # still to be graded, quick ones included

    @property
    def is_done(self) -> bool:
        return not (self.quick or self.outdated or self.ungraded)


def _current(con: Connection) -> str:
    """With the database's setting as its parameter: the games judged by what is asked of them."""
    return f"""SELECT game_id FROM analyses LEFT JOIN ({chosen_conventions(con)}) USING (game_id)
        WHERE conventions = coalesce(own, ?)"""


def progress(con: Connection) -> Progress:
    (counts,) = con.execute(
        f"""SELECT count(*), count(*) FILTER (depth = ?),
        count(*) - (SELECT count(*) FROM ({_current(con)})),
        (SELECT count(*) FROM curves WHERE NOT exact),
        (SELECT count(*) FROM analyses WHERE grades IS NULL) FROM games""",
        [Depth.QUICK.value, conventions_key(read_conventions(con))],
    ).fetchall()
    return Progress(*counts)


def in_need(
    con: Connection,
    need: Need,
    limit: int,
    passed_over: Collection[str] = (),
    tried_under: float = 0,
) -> list[str]:
    """Game ids, the latest loaded first. A proof is due only if tried for under that long."""
    setting: str | float
    match need:
        case Need.JUDGING:
            which = f"ANTI JOIN ({_current(con)})"
            setting = conventions_key(read_conventions(con))
        case Need.CURVE:
            which, setting = "SEMI JOIN (FROM games WHERE depth = ?)", Depth.QUICK.value
        case Need.GRADES:
            which, setting = f"SEMI JOIN ({_UNGRADED})", Depth.QUICK.value
        case Need.PROOF:
            which, setting = "SEMI JOIN (FROM curves WHERE NOT exact AND seconds < ?)", tried_under
    latest = f"SELECT game_id FROM logs {which} USING (game_id) ORDER BY number DESC LIMIT ?"
    game_ids = column_of(con, latest, [setting, limit + len(passed_over)])
    return [game_id for game_id in game_ids if game_id not in passed_over][:limit]


def needs_grades(con: Connection, game_ids: Sequence[str]) -> list[str]:
    """Those of the games that are not yet graded under the present setting, in load order."""
    register_ids(con, "asked", game_ids)
    ungraded = f"""SELECT game_id FROM logs SEMI JOIN asked USING (game_id)
        ANTI JOIN ({_current(con)} AND grades IS NOT NULL) USING (game_id) ORDER BY number"""
    return column_of(con, ungraded, [conventions_key(read_conventions(con))])


def judged_otherwise(con: Connection, game_ids: Sequence[str]) -> list[str]:
    """Those of the games whose rows are not under the conventions that are asked of them now."""
    register_ids(con, "asked", game_ids)
    outdated = f"SELECT game_id FROM asked ANTI JOIN ({_current(con)}) USING (game_id)"
    return column_of(con, outdated, [conventions_key(read_conventions(con))])
