"""The user's data, out of the database: as the logs that came in, as tables, or as a backup."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

import duckdb
import polars as pl

from analyzer.formats.json_text import is_too_deep
from analyzer.formats.link import COMMON_VARIANTS, variant_number
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame, replay_raw
from analyzer.store import tables
from analyzer.store.database import Database, query
from analyzer.store.errors import StoreError
from analyzer.store.logs import LOGS_AT_ONCE, each_log

BACKUP_NAME = "backup.duckdb"
_DRAFT_NAME = ".unfinished-export"
_EXPORTED = (*tables.PUBLIC, tables.LOGS, *tables.ENTERED)
_ROWS_AT_ONCE = 120_000


class ExportFormat(StrEnum):
    LOGS = "logs"
    BACKUP = "backup"
    PARQUET = "parquet"
    CSV = "csv"


@contextmanager
def drafted(folder: Path) -> Iterator[tuple[Path, Path]]:
    """A folder to write the export in, and one for scratch. `folder` gets all of it or none."""
    draft = folder / _DRAFT_NAME
    try:
        if folder.exists() and (not folder.is_dir() or set(folder.iterdir()) - {draft}):
            raise StoreError(f"{folder} is not an empty folder; nothing is ever written over")
        shutil.rmtree(draft, ignore_errors=True)  # left by an export that was killed
        files = draft / "files"
        files.mkdir(parents=True)
        yield files, draft
        for path in files.iterdir():
            path.replace(folder / path.name)
    except OSError as error:
        raise StoreError(f"cannot write the export to {folder}: {error.strerror}") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_export(copy: Database, folder: Path, format_: ExportFormat) -> None:
    """From a copy that nobody else uses. Raises OSError if the folder cannot be written to."""
    match format_:
        case ExportFormat.BACKUP:
            with copy.write() as con:
                con.execute("CHECKPOINT")
            copy.path.replace(folder / BACKUP_NAME)
        case ExportFormat.LOGS:
            _write_logs(copy, folder)
        case ExportFormat.PARQUET:
            for table in _EXPORTED:
                _write_parquet(copy, table, folder)
        case ExportFormat.CSV:
            for table in _EXPORTED:
                with (folder / f"{table.name}.csv").open("wb") as file:
                    for n, rows in enumerate(_slices(copy, table)):
                        file.write(as_csv(rows, header=n == 0).encode())


def _step(table: tables.Table) -> int:
    return LOGS_AT_ONCE if table is tables.LOGS else _ROWS_AT_ONCE


def _write_parquet(copy: Database, table: tables.Table, folder: Path) -> None:
    path = folder / f"{table.name}.parquet"
    with copy.read(enable_external_access=True, threads=1) as con:
        try:
            con.table(table.name).write_parquet(str(path), row_group_size=_step(table))
        except duckdb.IOException as error:
            raise StoreError(f"cannot write {path.name}: {error}") from None


def _slices(copy: Database, table: tables.Table) -> Iterator[pl.DataFrame]:
    name, step = table.name, _step(table)
    with copy.read(threads=1) as con:
        ((last,),) = con.execute(f"SELECT coalesce(max(rowid), 0) FROM {name}").fetchall()
        for first in range(0, last + 1, step):
            yield query(con, f"FROM {name} WHERE rowid >= ? AND rowid < ?", [first, first + step])


def as_csv(frame: pl.DataFrame, header: bool = True) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    columns = []
    for column in frame.iter_columns():
        if column.dtype.is_nested() or column.dtype == pl.Binary:
            column = pl.Series(column.name, [cell_text(v) for v in column.to_list()], pl.String)
        if column.dtype in (pl.String, pl.Categorical, pl.Enum):
            column = column.cast(pl.String).str.replace(r"^(\s*[=+\-@]|[\t\r])", "'$1")
        columns.append(column)
    return pl.DataFrame(columns).write_csv(include_header=header)


def cell_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(cell_text, value))
    return "" if value is None else str(value)


def _write_logs(copy: Database, folder: Path) -> None:
    """One-line JSON shares games.jsonl, and links share links.txt. The others are named by id."""
    for stored in each_log(copy):
        raw = _self_contained(stored.raw)
        if raw.format == Format.LINK or (raw.format == Format.JSON and "\n" not in raw.text):
            name = "links.txt" if raw.format == Format.LINK else "games.jsonl"
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(raw.text + "\n")
        else:
            suffix = {Format.JSON: "json", Format.PYHANABI: "log"}.get(raw.format, "txt")
            (folder / f"{stored.game_id}.{suffix}").write_text(raw.text, "utf-8")


def _self_contained(raw: RawGame) -> RawGame:
    """An original whose text alone would not give the same game becomes a native log."""
    if _stands_alone(raw):
        return raw
    game, _ = replay_raw(raw)
    return RawGame(raw.where, Format.JSON, write_native(game.log, one_line=True))


def _stands_alone(raw: RawGame) -> bool:
    if raw.house_rules or raw.played_on:
        return False
    if raw.format == Format.JSON and is_too_deep(raw.text):
        return False
    return raw.format != Format.LINK or COMMON_VARIANTS.get(variant_number(raw.text)) == raw.variant
