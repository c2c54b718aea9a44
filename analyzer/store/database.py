"""A database of ours: created, or checked and brought to this release's schema."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import duckdb
import polars as pl

from analyzer.store import tables, versions
from analyzer.store.errors import StoreError, explained, foreign
from analyzer.store.file import SAFE, Connection, DatabaseFile, default_path

__all__ = ["Connection", "Database", "StoreError", "default_path"]


class Database(DatabaseFile):
    """A file that is refused is not written to.

    After an upgrade the derived tables are empty; `pipeline.databases` fills them.
    """

    def __init__(self, path: str | Path | None = None, create: bool = True) -> None:
        super().__init__(path)
        if create and not self.exists:
            self._create()
        self.require()
        with self.read() as con:
            schema, analysis = self._checked_versions(con)
        if schema < versions.SCHEMA_VERSION:
            self._migrate()
        if analysis < versions.ANALYSIS_VERSION:
            with self.write() as con:
                _create_tables(con, tables.DISPOSABLE)
                con.execute("DELETE FROM curves WHERE solver <> ?", [versions.SOLVER_VERSION])
                set_meta(con, "analysis", versions.ANALYSIS_VERSION)

    def _create(self) -> None:
        """Built under another name, so that a crash leaves no half-made database."""
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(f"{self.path}.new")
        with self._alone():
            if self.exists:
                return
            for leftover in (draft, Path(f"{draft}.wal"), Path(f"{self.path}.wal")):
                leftover.unlink(missing_ok=True)
            draft.touch()  # says plainly why, if the folder cannot be written to
            draft.unlink()
            with duckdb.connect(draft, config=SAFE) as con:
                _create_tables(con, (*tables.KEPT, *tables.DISPOSABLE))
                set_meta(con, "application", versions.APPLICATION)
                set_meta(con, "schema", versions.SCHEMA_VERSION)
                set_meta(con, "analysis", versions.ANALYSIS_VERSION)
                con.execute("CHECKPOINT")
            draft.replace(self.path)

    def _checked_versions(self, con: Connection) -> tuple[int, int]:
        """Of the schema, and of the analysis."""
        try:
            meta = read_meta(con)
        except (duckdb.CatalogException, duckdb.BinderException):
            raise foreign(self.path) from None
        if meta.get("application") != versions.APPLICATION:
            raise foreign(self.path)
        if not all(str(meta.get(key)).isdecimal() for key in ("schema", "analysis")):
            raise StoreError(f"{self.path} is damaged: it does not say which version it is")
        schema, analysis = int(meta["schema"]), int(meta["analysis"])
        if schema > versions.SCHEMA_VERSION or analysis > versions.ANALYSIS_VERSION:
            raise StoreError(f"{self.path} was written by a newer release; upgrade hanabi-review")
        present = set(column_of(con, "SHOW TABLES"))
        missing = {table.name for table in tables.KEPT} - present
        if missing and schema == versions.SCHEMA_VERSION:
            raise StoreError(f"{self.path} is damaged: its table {min(missing)} is missing")
        return schema, analysis if all(table.name in present for table in tables.DISPOSABLE) else 0

    def _migrate(self) -> None:
        with self._alone():
            with self._connect(False, {}) as con:
                version = int(read_meta(con)["schema"])
                con.execute("CHECKPOINT")
            if version == versions.SCHEMA_VERSION:
                return
            draft = Path(f"{self.path}.new")
            self._copy(draft)
            draft.replace(f"{self.path}.v{version}.backup")
            with self._transaction() as con:
                for step in range(version, versions.SCHEMA_VERSION):
                    con.execute(versions.MIGRATIONS[step])
                    if step in versions.CONVERSIONS:
                        versions.CONVERSIONS[step](con)
                set_meta(con, "schema", versions.SCHEMA_VERSION)


def _create_tables(con: Connection, which: Iterable[tables.Table]) -> None:
    con.execute("".join(table.create_statement() for table in which))


def read_meta(con: Connection) -> dict[str, str]:
    return dict(con.execute("SELECT key, value FROM meta").fetchall())


def set_meta(con: Connection, key: str, value: object) -> None:
    con.execute("DELETE FROM meta WHERE key = ?", [key])
    con.execute("INSERT INTO meta VALUES (?, ?)", [key, str(value)])


class _ArrowStream:
    """Hides the polars type, which would make DuckDB import pyarrow."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self.__arrow_c_stream__ = frame.__arrow_c_stream__


def register(con: Connection, name: str, frame: pl.DataFrame) -> None:
    con.register(name, _ArrowStream(frame))


def register_ids(con: Connection, name: str, game_ids: Sequence[str]) -> None:
    register(con, name, pl.DataFrame({"game_id": game_ids}, {"game_id": pl.String}))


def column_of(con: Connection, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
    """The values of a query that has one column."""
    return [value for (value,) in con.execute(sql, list(parameters)).fetchall()]


def query(con: Connection, sql: str, parameters: Sequence[Any] = ()) -> pl.DataFrame:
    return pl.DataFrame(con.sql(sql, params=list(parameters)))
