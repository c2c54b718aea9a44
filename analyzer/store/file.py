"""The DuckDB file: one short connection at a time, so that loads and the dashboard share it."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import duckdb
from filelock import FileLock
from platformdirs import user_data_path

from analyzer.sources.file_types import is_duckdb_file
from analyzer.store.errors import StoreError, explained, foreign, interrupt_deferred

Connection = duckdb.DuckDBPyConnection

LOCK_WAIT_SECONDS = 120
FOREIGN_LOCK_WAIT_SECONDS = 2
SAFE: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "enable_external_access": False,
    "python_enable_replacements": False,
    "memory_limit": "512MB",
}
# After a write DuckDB merges row groups. Small writes need that, or each takes 2 MB; in a long load
# it would copy ever more logs in ever more memory. More threads would compete with the workers.
_BULK = {"max_vacuum_tasks": 0, "threads": 1}


def default_path() -> Path:
    return user_data_path("hanabi-review", appauthor=False) / "games.duckdb"


class DatabaseFile:
    """Two locks: every connection holds `.lock`, and a write or a copy holds `.write.lock`.

    So pages go on reading while a copy is made, however long that takes.
    """

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = Path(path or os.environ.get("HANABI_REVIEW_DB") or default_path()).resolve()
        if "?" in str(self.path):
            raise StoreError(f'DuckDB cannot use {self.path}: choose a path without a "?"')

    @property
    def exists(self) -> bool:
        with explained(self.path):
            return self.path.exists() and self.path.stat().st_size > 0

    @property
    def is_writable(self) -> bool:
        return os.access(self.path.parent, os.W_OK) and os.access(self.path, os.W_OK)

    def require(self) -> None:
        if not self.exists:
            raise StoreError(f"there is no database at {self.path}; load some games first")

    def changed_at(self) -> int:
        """It differs after every write, by any process."""
        with explained(self.path):
            return self.path.stat().st_mtime_ns

    @contextmanager
    def read(self, **config: Any) -> Iterator[Connection]:
        with explained(self.path), self._lock("lock"), self._connect(True, config) as con:
            yield con

    @contextmanager
    def write(self, bulk: bool = False) -> Iterator[Connection]:
        """One transaction: all of it is stored, or none."""
        with self._alone(), self._transaction(bulk) as con:
            yield con

    def copy_to(self, target: Path) -> None:
        """A whole copy of one moment. Raises OSError if it cannot be written."""
        with self._lock("write.lock"):
            self._copy(target)

    def _copy(self, target: Path) -> None:
        shutil.copyfile(self.path, target)
        if (unfinished := Path(f"{self.path}.wal")).exists():
            shutil.copyfile(unfinished, f"{target}.wal")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with explained(self.path), self._lock("write.lock"), self._lock("lock"):
            yield

    @contextmanager
    def _transaction(self, bulk: bool = False) -> Iterator[Connection]:
        with interrupt_deferred(), self._connect(False, _BULK if bulk else {}) as con:
            con.begin()
            yield con
            con.commit()

    def _lock(self, suffix: str) -> AbstractContextManager[Any]:
        if not os.access(self.path.parent, os.W_OK):
            return nullcontext()  # no lock file can be made there, and no write either
        return FileLock(f"{self.path}.{suffix}", timeout=LOCK_WAIT_SECONDS, poll_interval=0.005)

    def _connect(self, read_only: bool, config: dict[str, Any]) -> Connection:
        if not self.path.exists():
            raise StoreError(f"{self.path} has been moved or deleted")
        if not read_only and not self.is_writable:
            raise StoreError(f"{self.path} is read-only; copy it to a folder of your own first")
        deadline = time.monotonic() + FOREIGN_LOCK_WAIT_SECONDS
        while True:
            try:
                if not is_duckdb_file(self.path):
                    raise foreign(self.path)
                return duckdb.connect(self.path, read_only=read_only, config=SAFE | config)
            except (PermissionError, duckdb.IOException, duckdb.ConnectionException) as error:
                if not self._is_held_elsewhere(error):
                    raise
                if time.monotonic() > deadline:
                    raise StoreError(
                        f"another program has {self.path} open; close it there and try again"
                    ) from None
                time.sleep(0.1)

    def _is_held_elsewhere(self, error: Exception) -> bool:
        if isinstance(error, duckdb.ConnectionException) or "lock on file" in str(error):
            return True  # those are DuckDB's own words, the same in every language
        try:
            self.path.open("r+b").close()
        except PermissionError:
            return self.is_writable  # Windows refuses a file that is in use
        return False
