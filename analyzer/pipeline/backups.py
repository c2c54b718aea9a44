"""Sources that are databases of ours, such as the one that `export --format backup` writes."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from analyzer.pipeline.jobs import Job
from analyzer.pipeline.opening import copy_of, scratch_folder
from analyzer.sources.file_types import is_duckdb_file
from analyzer.store.database import Database
from analyzer.store.exporting import BACKUP_NAME
from analyzer.store.logs import each_log
from analyzer.store.restoring import restore_entries, restore_settings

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
