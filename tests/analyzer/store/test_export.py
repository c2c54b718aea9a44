import csv
import datetime

import polars as pl

from analyzer import api
from analyzer.store import database, edits
from tests.analyzer.formats.examples import EXAMPLES
from tests.analyzer.store.entries import SAVE
from tests.helpers import (
    SAMPLES,
    invoke,
    rows,
    sample,
)


def test_export_then_load_gives_the_same_games(samples, db, tmp_path):
    for name, content in EXAMPLES.items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        assert not api.load(tmp_path / name, db=db).errors
    assert api.load(sample("perfect"), db=db, house_rules=["fuses=2"]).added == 1
    assert invoke("export", tmp_path / "out", "--db", db).exit_code == 0
    assert "not an empty folder" in invoke("export", tmp_path / "out", "--db", db).stderr
    copy = tmp_path / "copy.duckdb"
    assert invoke("load", tmp_path / "out", "--db", copy).exit_code == 0
    for query in ("SELECT * EXCLUDE number FROM games", "FROM turns", "FROM findings"):
        assert rows(f"{query} ORDER BY ALL", copy) == rows(f"{query} ORDER BY ALL", db)
    assert (tmp_path / "out" / f"{SAVE}.json").read_text() == sample(
        "missed-save"
    ).read_text().strip()


def test_an_export_holds_only_a_slice_of_the_logs_in_memory(samples, db, tmp_path, monkeypatch):
    with samples.write(bulk=True) as con:
        con.execute("""INSERT INTO logs BY NAME
            SELECT repeat(md5(range::VARCHAR), 100) AS original FROM range(40_000)""")
    monkeypatch.setitem(database._SAFE, "memory_limit", "120MB")
    api.export(tmp_path / "out", format="parquet", db=db)
    exported = pl.scan_parquet(tmp_path / "out" / "logs.parquet").select(pl.len()).collect()
    assert exported.item() == 40_000 + len(SAMPLES)


def test_tables_export_and_names_stay_text_in_cells(samples, db, tmp_path):
    edits.set_details(
        samples, SAVE, ["=1+1", "x'); DROP TABLE games; --", "@Cathy"], datetime.date.today()
    )
    api.export(tmp_path / "p", format="parquet", db=db)
    assert pl.read_parquet(tmp_path / "p" / "turns.parquet").rows() == rows("FROM turns", db)
    api.export(tmp_path / "c", format="csv", db=db)
    with (tmp_path / "c" / "seats.csv").open() as file:
        names = [row["player"] for row in csv.DictReader(file) if row["game_id"] == SAVE]
    assert sorted(names) == ["'=1+1", "'@Cathy", "x'); DROP TABLE games; --"]
    printed = invoke(
        "sql",
        f"SELECT players, -1 AS n FROM games WHERE game_id = '{SAVE}'",
        "--db",
        db,
        "--format",
        "csv",
    )
    assert printed.stdout.splitlines()[1].startswith("\"'=1+1, x")
    assert printed.stdout.endswith(",-1\n")
