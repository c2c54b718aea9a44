"""Opening a database for a command, and the commands that work on a copy of it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from analyzer.pipeline.reanalysis import judge_outdated
from analyzer.pipeline.report import Observer
from analyzer.store.database import Database
from analyzer.store.errors import StoreError
from analyzer.store.exporting import ExportFormat, drafted, write_export
from analyzer.store.file import DatabaseFile
from analyzer.store.user_sql import run_sql


def open_up_to_date(
    path: str | Path | None, create: bool = False, jobs: int = 1, observer: Observer | None = None
) -> Database:
    """Every game then has rows, judged under the present setting."""
    database = Database(path, create)
    judge_outdated(database, jobs, observer)
    return database


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="hanabi-review-") as folder:
        yield Path(folder)


def copy_of(path: str | Path | None, folder: Path) -> Database:
    """A database that may be kept busy, or upgraded, without touching the original."""
    original, copy = DatabaseFile(path), folder / "copy.duckdb"
    original.require()
    try:
        original.copy_to(copy)
        return Database(copy, create=False)
    except OSError as error:
        reason = f"{error.strerror or error}".lower()
        raise StoreError(
            f"cannot make a working copy of {original.path} in {folder}: {reason}"
        ) from None
    except StoreError as error:
        raise StoreError(str(error).replace(str(copy.resolve()), str(original.path))) from None


def _current_copy(
    path: str | Path | None, folder: Path, jobs: int, observer: Observer | None
) -> Database:
    if DatabaseFile(path).is_writable:
        open_up_to_date(path, False, jobs, observer)  # once, and not on every copy
        return copy_of(path, folder)
    copy = copy_of(path, folder)
    judge_outdated(copy, jobs, observer)
    return copy


def sql(
    path: str | Path | None, text: str, jobs: int = 1, observer: Observer | None = None
) -> pl.DataFrame:
    with scratch_folder() as folder:
        return run_sql(_current_copy(path, folder, jobs, observer), text)


def export(
    path: str | Path | None,
    folder: Path,
    format_: str,
    jobs: int = 1,
    observer: Observer | None = None,
) -> None:
    if format_ not in list(ExportFormat):
        choices = ", ".join(ExportFormat)
        raise StoreError(f'"{format_}" is not an export format; choose one of {choices}')
    DatabaseFile(path).require()
    with drafted(folder) as (files, scratch):
        write_export(_current_copy(path, scratch, jobs, observer), files, ExportFormat(format_))
