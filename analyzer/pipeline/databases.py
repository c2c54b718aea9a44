"""Opening a database for a command: in place, as a copy, or as a backup to load from."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import polars as pl

from analyzer.pipeline.jobs import Job
from analyzer.pipeline.reanalysis import judge_outdated
from analyzer.pipeline.report import Observer
from analyzer.sources.file_types import is_duckdb_file
from analyzer.store.database import Database
from analyzer.store.errors import StoreError
from analyzer.store.exporting import BACKUP_NAME, ExportFormat, drafted, write_export
from analyzer.store.file import DatabaseFile
from analyzer.store.logs import each_log
from analyzer.store.restoring import restore_entries, restore_settings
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


Source = TypeVar("Source")


def backups_among(sources: Iterable[Source]) -> tuple[list[Path], list[Source]]:
    """The databases that the sources are or hold, and the sources that are left to read as logs."""
    backups, others = [], []
    for source in sources:
        backup = _backup_in(Path(source)) if isinstance(source, str | Path) else None
        if backup is not None:
            backups.append(backup)
        if backup is None or (backup != Path(str(source)) and _has_company(backup)):
            others.append(source)
    return backups, others


def files_of(backups: Iterable[Path]) -> set[Path]:
    """With the files that a database keeps beside it."""
    beside = ("", ".wal", ".lock", ".write.lock")
    return {Path(f"{backup}{suffix}") for backup in backups for suffix in beside}


def _backup_in(path: Path) -> Path | None:
    with suppress(OSError, ValueError):  # a link is no path, and a missing file is reported later
        file = path / BACKUP_NAME if path.is_dir() else path
        if file.is_file() and is_duckdb_file(file):
            return file
    return None


def _has_company(backup: Path) -> bool:
    return any(not file.name.startswith((".", backup.name)) for file in backup.parent.iterdir())


@contextmanager
def restoring(database: Database, paths: Iterable[Path]) -> Iterator[Iterator[Job]]:
    """Yields the backups' games, to be loaded. Their settings come before, their entries after."""
    with ExitStack() as stack:
        backups = [copy_of(path, stack.enter_context(scratch_folder())) for path in paths]
        for backup in backups:
            restore_settings(database, backup)
        yield (Job.of(stored) for backup in backups for stored in each_log(backup))
        for backup in backups:
            restore_entries(database, backup)
