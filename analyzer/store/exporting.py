"""The user's data, out of the database: as Parquet, as CSV, or as the logs that came in."""

from pathlib import Path

import duckdb
import polars as pl

from analyzer.formats.link import COMMON_VARIANTS
from analyzer.formats.native import write_native
from analyzer.formats.parse import parse
from analyzer.formats.raw import RawGame
from analyzer.store import schema
from analyzer.store.database import Connection, Database, StoreError, query
from analyzer.store.games import stored_jobs

FORMATS = ("logs", "parquet", "csv")
_TABLES = [
    name for name in schema.DERIVED | schema.KEPT if name not in ("meta", "fingerprints", "curves")
]
_LOGS_AT_ONCE = 4000
_ROWS_AT_ONCE = 120_000
_SUFFIXES = {"json": "json", "pyhanabi": "log"}


def export(database: Database, folder: Path, format_: str) -> None:
    if format_ not in FORMATS:
        raise StoreError(f'"{format_}" is not an export format; choose one of {", ".join(FORMATS)}')
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise StoreError(f"{folder} is not an empty folder; nothing is ever written over")
    with database.read(enable_external_access=format_ == "parquet", threads=1) as con:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if format_ == "logs":
                _write_logs(con, folder)
            for table in _TABLES if format_ != "logs" else ():
                _write_table(con, table, folder / f"{table}.{format_}")
        except (OSError, duckdb.IOException) as error:
            raise StoreError(f"cannot write the export to {folder}: {error}") from None


def _write_table(con: Connection, table: str, path: Path) -> None:
    step = _LOGS_AT_ONCE if table == "logs" else _ROWS_AT_ONCE
    if path.suffix == ".parquet":
        con.table(table).write_parquet(str(path), row_group_size=step)
        return
    ((last,),) = con.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}").fetchall()
    with path.open("wb") as file:
        for first in range(0, last + 1, step):
            rows = query(con, f"FROM {table} WHERE rowid >= ? AND rowid < ?", [first, first + step])
            file.write(as_csv(rows, header=first == 0).encode())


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


def _write_logs(con: Connection, folder: Path) -> None:
    """One-line originals share games.jsonl; each of the others is a file named by its id."""
    ((last,),) = con.execute("SELECT coalesce(max(number), 0) FROM logs").fetchall()
    for first in range(1, last + 1, _LOGS_AT_ONCE):
        lines = []
        for raw, game_id, _ in stored_jobs(
            con, "number BETWEEN ? AND ?", [first, first + _LOGS_AT_ONCE - 1]
        ):
            format_, text = _self_contained(raw)
            if format_ in ("json", "link") and "\n" not in text:
                lines.append(text + "\n")
            else:
                (folder / f"{game_id}.{_SUFFIXES.get(format_, 'txt')}").write_text(text, "utf-8")
        if lines:
            with (folder / "games.jsonl").open("a", encoding="utf-8") as file:
                file.writelines(lines)


def _self_contained(raw: RawGame) -> tuple[str, str]:
    """An original that needed a flag or the site to be read becomes a native log that does not."""
    if raw.house_rules or (raw.format == "link" and raw.variant not in COMMON_VARIANTS.values()):
        return "json", write_native(parse(raw).log, one_line=True)
    return raw.format, raw.text
