"""Opening the file: one short connection at a time, so that loads and the dashboard share it."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
import polars as pl
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from analyzer.store import schema
from analyzer.store.interrupts import interrupt_deferred, is_disguised_interrupt
from schemas import HanabiError

Connection = duckdb.DuckDBPyConnection

LOCK_WAIT_SECONDS = 120
FOREIGN_LOCK_WAIT_SECONDS = 2
_SAFE: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "enable_external_access": False,
    "python_enable_replacements": False,
    "memory_limit": "512MB",
}
# After a write DuckDB merges row groups. Small writes need that, or each takes 2 MB; in a long load
# it would copy ever more logs in ever more memory. More threads would compete with the workers.
_BULK = {"max_vacuum_tasks": 0, "threads": 1}
_NO_SPACE = ("No space left", "File too large", "Disk quota", "not enough space")
_DAMAGED = (
    duckdb.IOException,
    duckdb.SerializationException,
    duckdb.InternalException,
    duckdb.FatalException,
)


class StoreError(HanabiError):
    """The database cannot be used, or cannot do what was asked."""


def default_path() -> Path:
    return user_data_path("hanabi-review", appauthor=False) / "games.duckdb"


class Database:
    """Creates the file, or checks and migrates it. A file that is refused is not written to."""

    def __init__(self, path: str | Path | None = None, create: bool = True) -> None:
        self.path = Path(path or os.environ.get("HANABI_REVIEW_DB") or default_path()).resolve()
        with self._explained():
            if self._is_missing():
                if not create:
                    raise StoreError(f"there is no database at {self.path}; load some games first")
                self._create()
            with self.path.open("rb") as file:
                if file.read(12)[8:] != b"DUCK":
                    raise self._foreign()
        with self.read() as con:
            meta = self._checked_meta(con)
        if int(meta["schema"]) < schema.SCHEMA_VERSION:
            self._migrate()
        if int(meta["analysis"]) < schema.ANALYSIS_VERSION:
            with self.write() as con:
                start_rebuild(con)

    @contextmanager
    def read(self, **config: Any) -> Iterator[Connection]:
        with self._explained(), self._lock(), self._connect(True, config) as con:
            yield con

    @contextmanager
    def write(self, bulk: bool = False) -> Iterator[Connection]:
        """One transaction: all of it is stored, or none."""
        with self._explained(), self._lock(), self._transaction(bulk) as con:
            yield con

    @contextmanager
    def _transaction(self, bulk: bool = False) -> Iterator[Connection]:
        with interrupt_deferred(), self._connect(False, _BULK if bulk else {}) as con:
            con.begin()
            yield con
            con.commit()

    def _lock(self) -> FileLock:
        return FileLock(f"{self.path}.lock", timeout=LOCK_WAIT_SECONDS, poll_interval=0.005)

    def _connect(self, read_only: bool, config: dict[str, Any]) -> Connection:
        deadline = time.monotonic() + FOREIGN_LOCK_WAIT_SECONDS
        if not self.path.exists():
            raise StoreError(f"{self.path} has been moved or deleted")
        while True:
            try:
                return duckdb.connect(self.path, read_only=read_only, config=_SAFE | config)
            except (duckdb.IOException, duckdb.ConnectionException) as error:
                signs = ("lock on file", "used by another", "different configuration")
                if not any(sign in str(error) for sign in signs):
                    raise
                if time.monotonic() > deadline:
                    raise StoreError(
                        f"another program has {self.path} open; close it there and try again"
                    ) from None
                time.sleep(0.1)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise StoreError(f"another hanabi-review command is keeping {self.path} busy") from None
        except (OSError, RuntimeError, duckdb.Error) as error:
            detail = str(error).split("\n")[0]
            if is_disguised_interrupt(error):
                raise KeyboardInterrupt from None
            if any(sign in detail for sign in _NO_SPACE):
                raise StoreError(
                    f"the disk is full, so {self.path} cannot grow. The games in it are whole: "
                    "free some space and run the command again"
                ) from None
            if isinstance(error, OSError) or "Permission denied" in detail:
                raise StoreError(f"cannot use {self.path}: {detail}") from None
            if isinstance(error, duckdb.OutOfMemoryException):
                raise StoreError(f"{self.path} needs more memory for that ({detail})") from None
            if isinstance(error, _DAMAGED) or "Corrupt" in detail:
                raise StoreError(
                    f"{self.path} is damaged, and was left as it is ({detail})"
                ) from None
            raise

    def _is_missing(self) -> bool:
        return not self.path.exists() or self.path.stat().st_size == 0

    def _create(self) -> None:
        """Built under another name, so that a crash leaves no half-made database."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(f"{self.path}.new")
        with self._lock():
            if not self._is_missing():
                return
            for leftover in (draft, Path(f"{draft}.wal"), Path(f"{self.path}.wal")):
                leftover.unlink(missing_ok=True)
            with duckdb.connect(draft, config=_SAFE) as con:
                con.execute(schema.create_statements(schema.KEPT | schema.DERIVED))
                set_meta(con, "application", schema.APPLICATION)
                set_meta(con, "schema", schema.SCHEMA_VERSION)
                set_meta(con, "analysis", schema.ANALYSIS_VERSION)
                con.execute("CHECKPOINT")
            draft.replace(self.path)

    def _foreign(self) -> StoreError:
        return StoreError(f"{self.path} is not a hanabi-review database; choose another with --db")

    def _checked_meta(self, con: Connection) -> dict[str, str]:
        try:
            meta = read_meta(con)
        except (duckdb.CatalogException, duckdb.BinderException):
            raise self._foreign() from None
        if meta.get("application") != schema.APPLICATION:
            raise self._foreign()
        tables = {name for (name,) in con.execute("SHOW TABLES").fetchall()}
        if not all(str(meta.get(key)).isdecimal() for key in ("schema", "analysis")):
            raise StoreError(f"{self.path} is damaged: it does not say which version it is")
        version, analysis = int(meta["schema"]), int(meta["analysis"])
        if version > schema.SCHEMA_VERSION or analysis > schema.ANALYSIS_VERSION:
            raise StoreError(f"{self.path} was written by a newer release; upgrade hanabi-review")
        if version == schema.SCHEMA_VERSION and (missing := schema.KEPT.keys() - tables):
            raise StoreError(f"{self.path} is damaged: its table {min(missing)} is missing")
        return meta if tables >= schema.DERIVED.keys() else meta | {"analysis": "0"}

    def _migrate(self) -> None:
        with self._explained(), self._lock():
            with self._connect(False, {}) as con:
                version = int(read_meta(con)["schema"])
                con.execute("CHECKPOINT")
            if version == schema.SCHEMA_VERSION:
                return
            draft = Path(f"{self.path}.new")
            shutil.copyfile(self.path, draft)
            draft.replace(f"{self.path}.v{version}.backup")
            with self._transaction() as con:
                for step in range(version, schema.SCHEMA_VERSION):
                    con.execute(schema.MIGRATIONS[step])
                set_meta(con, "schema", schema.SCHEMA_VERSION)


def start_rebuild(con: Connection) -> None:
    """Empties the derived tables. `loading.finish_rebuild` fills them, and can be resumed."""
    con.execute(schema.create_statements(schema.DERIVED))
    con.execute("DELETE FROM curves WHERE solver <> ?", [schema.SOLVER_VERSION])
    set_meta(con, "analysis", schema.ANALYSIS_VERSION)
    set_meta(con, "rebuilding", "yes")


def read_meta(con: Connection) -> dict[str, str]:
    return dict(con.execute("SELECT key, value FROM meta").fetchall())


def set_meta(con: Connection, key: str, value: object) -> None:
    con.execute("DELETE FROM meta WHERE key = ?", [key])
    con.execute("INSERT INTO meta VALUES (?, ?)", [key, str(value)])


def uses_newest_chop(con: Connection) -> bool:
    return read_meta(con).get("chop") == "newest"


class _ArrowStream:
    """Hides the polars type, which would make DuckDB import pyarrow."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self.__arrow_c_stream__ = frame.__arrow_c_stream__


def register(con: Connection, name: str, frame: pl.DataFrame) -> None:
    con.register(name, _ArrowStream(frame))


def query(con: Connection, sql: str, parameters: Sequence[Any] = ()) -> pl.DataFrame:
    return pl.DataFrame(con.sql(sql, params=list(parameters)))
