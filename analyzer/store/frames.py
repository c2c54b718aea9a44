"""Rows gathered by column name, and handed over as polars frames."""

import json
from collections.abc import Iterable
from typing import Any

import polars as pl

from analyzer.store.tables import ColumnType, Table

Frames = dict[str, pl.DataFrame]  # by table name


class FrameBuilder:
    """Columns that are never given, such as `number`, are left for the writer to fill."""

    def __init__(self, tables: Iterable[Table]) -> None:
        self._columns: dict[Table, dict[str, list[Any]]] = {
            table: {name: [] for name in table.columns} for table in tables
        }

    def add(self, table: Table, row: dict[str, Any]) -> None:
        columns = self._columns[table]
        for name, value in row.items():
            columns[name].append(value)

    def extend(self, table: Table, rows: dict[str, list[Any]]) -> None:
        """Many rows at once, as a list for each column."""
        columns = self._columns[table]
        for name, values in rows.items():
            columns[name].extend(values)

    def frames(self) -> Frames:
        """The tables that have rows."""
        return {
            table.name: pl.DataFrame(
                {
                    name: _series(column, table.columns[name])
                    for name, column in columns.items()
                    if column
                }
            )
            for table, columns in self._columns.items()
            if any(columns.values())
        }


def _series(values: list[Any], kind: ColumnType) -> pl.Series:
    if not kind.polars.is_nested():
        return pl.Series(values, dtype=kind.polars)
    # polars takes Python lists one at a time, fifty times slower than it reads them as JSON.
    whole = pl.Series([json.dumps(values)]).str.json_decode(pl.List(kind.polars))
    return pl.Series(whole.item())
