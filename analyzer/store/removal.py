"""Removing games. A backup of just those games is written first, and `load` takes it back."""

import datetime
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from analyzer.output.files import cause_of
from analyzer.store import tables
from analyzer.store.attribution import apply_edits
from analyzer.store.database import Connection, Database, column_of, query, register
from analyzer.store.errors import StoreError
from analyzer.store.exporting import BACKUP_NAME, ExportFormat, write_export
from analyzer.store.settings import has_chosen_conventions, read_conventions, write_conventions
from analyzer.store.writing import delete_rows

_KEPT = [table for table in tables.KEPT if "game_id" in table.columns]


def copies_folder(database: Database) -> Path:
    return Path(f"{database.path}.removed")


def remove_games(database: Database, game_ids: Sequence[str]) -> Path:
    """Returns the copy. Nothing is removed if an id is unknown or the copy cannot be written."""
    ids, folder = list(game_ids), copies_folder(database)
    with database.write() as con:  # one transaction, so that nothing is entered after the copy
        found = column_of(con, "SELECT game_id FROM logs WHERE game_id IN ?", [ids])
        if unknown := set(ids) - set(found):
            raise StoreError(
                f"there is no game {min(unknown)} in {database.path}; nothing was removed"
            )
        try:
            copy = _write_copy(con, ids, folder)
        except (OSError, StoreError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            raise StoreError(
                f"nothing was removed, because no copy could be kept in {folder}: {cause}"
            ) from None
        delete_rows(con, [*_KEPT, *tables.DISPOSABLE], ids)
        apply_edits(con, "repeat_of IN ?", [ids])
    return copy


def _write_copy(con: Connection, game_ids: list[str], folder: Path) -> Path:
    """Merged names stay out of it: they belong to no one game, and are not removed."""
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
        draft = Database(Path(scratch, "draft.duckdb"))
        with draft.write() as target:
            for table in _KEPT:
                rows = query(con, f"FROM {table.name} WHERE game_id IN ?", [game_ids])
                register(target, "theirs", rows)
                target.execute(f"INSERT INTO {table.name} BY NAME FROM theirs")
            if has_chosen_conventions(con):
                write_conventions(target, read_conventions(con))
        write_export(draft, Path(scratch), ExportFormat.BACKUP)
        name = f"{datetime.datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}.duckdb"
        return Path(scratch, BACKUP_NAME).replace(folder / name)


def copy_kept(copy: Path, database: Path) -> str:
    return f'A copy was kept. To undo this, run: hanabi-review load "{copy}" --db "{database}"'
