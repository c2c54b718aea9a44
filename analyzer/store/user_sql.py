"""The user's own queries. They can read the database, and nothing else."""

import os

import duckdb
import polars as pl

from analyzer.store.database import Database, StoreError

TIME_LIMIT_SECONDS = 30
_GUARDS = {
    "memory_limit": "1GB",
    "max_execution_time": TIME_LIMIT_SECONDS * 1000,
    "threads": max(1, (os.cpu_count() or 1) - 1),  # one core is left for the pages
    "temp_directory": "",
    "lock_configuration": True,
}
# Types that polars cannot take from DuckDB.
_AS_TEXT = (
    "INTERVAL",
    "UNION",
    "BIT",
    "UUID",
    "TIME WITH",
    "VARIANT",
    "BIGNUM",
    "GEOMETRY",
    "HUGEINT[",
)


def run_sql(copy: Database, text: str) -> pl.DataFrame:
    """On a copy that nobody else uses, so that a long query holds up nothing."""
    with copy.read(**_GUARDS) as con:
        try:
            relation = con.sql(text)
            if relation is None:
                return pl.DataFrame()
            columns = [
                f"#{n}{'::VARCHAR' if any(name in str(kind) for name in _AS_TEXT) else ''} AS c{n}"
                for n, kind in enumerate(relation.types, 1)
            ]
            frame = pl.DataFrame(relation.project(", ".join(columns)))
            frame.columns = _distinct(relation.columns)
            return frame
        except (duckdb.Error, pl.exceptions.PolarsError) as error:
            raise StoreError(_explained(str(error))) from None


def _distinct(names: list[str]) -> list[str]:
    found: list[str] = []
    for name in names:
        while name in found:
            name += "_"
        found.append(name)
    return found


def _explained(message: str) -> str:
    if "read-only" in message or "disabled by configuration" in message or "locked" in message:
        return (
            "sql can only read this database, not change it or touch other files "
            f"({message.splitlines()[0]})"
        )
    if "interrupt" in message.lower() or "maximum execution time" in message:
        return f"the query was stopped (the limit is {TIME_LIMIT_SECONDS} seconds)"
    return f"the query failed: {message}"
