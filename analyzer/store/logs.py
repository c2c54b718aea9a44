"""The stored logs and curves, from which all else is derived."""

import datetime
import hashlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import polars as pl

from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.formats.parse import Format, RawGame
from analyzer.store.convention_sets import chosen_conventions
from analyzer.store.database import Connection, Database, query, register, register_ids

LOGS_AT_ONCE = 4000


class StoredCurve(NamedTuple):
    json: str
    seconds: float  # the budget that it had
    exact: bool


class StoredGrades(NamedTuple):
    json: str
    conventions: str  # the key of those that they were made under

    def under(self, asked: Conventions) -> str | None:
        return self.json if self.conventions == conventions_key(asked) else None


class StoredLog(NamedTuple):
    game_id: str
    raw: RawGame
    loaded_on: datetime.date
    curve: StoredCurve | None
    own_conventions: Conventions | None  # chosen for this game, or by a saved set
    grades: StoredGrades | None


def logs_by_id(con: Connection, game_ids: Sequence[str]) -> list[StoredLog]:
    """In load order. The numbers come first, since by them most of the texts are skipped unread."""
    register_ids(con, "asked", game_ids)
    numbers = query(con, "SELECT number FROM logs SEMI JOIN asked USING (game_id)")["number"]
    listed = ", ".join(map(str, numbers)) or "NULL"
    return _logs(con, f"number IN ({listed})")


def logs_between(con: Connection, first: int, last: int) -> list[StoredLog]:
    return _logs(con, f"number BETWEEN {first} AND {last}")


def each_log(database: Database) -> Iterator[StoredLog]:
    """All of them in load order, with only a slice in memory."""
    with database.read() as con:
        last = last_number(con)
    for first in range(1, last + 1, LOGS_AT_ONCE):
        with database.read() as con:
            logs = logs_between(con, first, first + LOGS_AT_ONCE - 1)
        yield from logs


def last_number(con: Connection) -> int:
    ((last,),) = con.execute("SELECT coalesce(max(number), 0) FROM logs").fetchall()
    return int(last)


def _logs(con: Connection, which: str) -> list[StoredLog]:
    rows = query(
        con,
        f"""FROM (FROM logs WHERE {which}) LEFT JOIN curves USING (game_id)
        LEFT JOIN (SELECT game_id, conventions, grades FROM analyses) USING (game_id)
        LEFT JOIN ({chosen_conventions(con)}) USING (game_id) ORDER BY number""",
    )
    return [_stored_log(row) for row in rows.iter_rows(named=True)]


def _stored_log(row: dict[str, Any]) -> StoredLog:
    raw = RawGame(
        where=row["source"],
        format=Format(row["format"]),
        text=row["original"],
        variant=row["link_variant"],
        house_rules=tuple(filter(None, row["house_rules"].split(","))),
        played_on=row["played_on"],
    )
    curve = StoredCurve(row["curve"], row["seconds"], row["exact"]) if row["curve"] else None
    grades = StoredGrades(row["grades"], row["conventions"]) if row["grades"] else None
    own = row["own"] and from_key(row["own"])
    return StoredLog(row["game_id"], raw, row["loaded_on"], curve, own, grades)


def log_row(raw: RawGame) -> dict[str, Any]:
    return {
        "source": raw.where,
        "format": str(raw.format),
        "original": raw.text,
        "link_variant": raw.variant,
        "house_rules": ",".join(raw.house_rules),
        "played_on": raw.played_on,
    }


def fingerprint(raw: RawGame) -> int:
    """Of the text and how it is read, so that a file seen before is skipped unparsed."""
    parts = (raw.text, raw.variant, str(raw.played_on), *raw.house_rules)
    text = "\0".join(parts).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.sha256(text).digest()[:8], signed=True)


class Seen(NamedTuple):
    game_id: str
    depth: str | None


def seen_before(con: Connection, fingerprints: list[int]) -> dict[int, Seen]:
    register(con, "asked", pl.DataFrame({"fingerprint": fingerprints}, {"fingerprint": pl.Int64}))
    rows = con.execute(
        """SELECT fingerprint, game_id, depth
        FROM fingerprints SEMI JOIN asked USING (fingerprint) LEFT JOIN games USING (game_id)"""
    ).fetchall()
    return {number: Seen(game_id, depth) for number, game_id, depth in rows}
