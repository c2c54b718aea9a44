import csv
import datetime
import errno

import polars as pl
import pytest

from analyzer import api
from analyzer.store import edits, exporting, file
from analyzer.store.database import Database
from analyzer.store.settings import read_conventions
from benchmarks.generator import game_log
from tests.analyzer.formats.examples import EXAMPLES
from tests.analyzer.store.entries import SAVE, enter_everything, entered
from tests.helpers import (
    NEWEST_CHOP,
    SAMPLES,
    contents,
    invoke,
    rows,
    sample,
)


@pytest.mark.slow
def test_export_then_load_gives_the_same_games(samples, db, tmp_path):
    for name, content in EXAMPLES.items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        assert not api.load(tmp_path / name, db=db, grades=False).errors
    assert api.load(sample("perfect"), db=db, house_rules=["fuses=2"], grades=False).added == 1
    assert invoke("export", tmp_path / "out", "--db", db).exit_code == 0
    assert "not an empty folder" in invoke("export", tmp_path / "out", "--db", db).stderr
    copy = tmp_path / "copy.duckdb"
    assert invoke("load", tmp_path / "out", "--db", copy, "--no-grades").exit_code == 0
    for query in ("SELECT * EXCLUDE number FROM games", "FROM turns", "FROM findings"):
        assert rows(f"{query} ORDER BY ALL", copy) == rows(f"{query} ORDER BY ALL", db)
    assert (tmp_path / "out" / f"{SAVE}.json").read_text() == sample(
        "missed-save"
    ).read_text().strip()


def test_an_export_holds_only_a_slice_of_the_logs_in_memory(samples, db, tmp_path, monkeypatch):
    with samples.write(bulk=True) as con:
        con.execute("""INSERT INTO logs BY NAME
            SELECT repeat(md5(range::VARCHAR), 100) AS original, game_id
            FROM range(40_000), (SELECT min(game_id) AS game_id FROM logs)""")
    monkeypatch.setitem(file.SAFE, "memory_limit", "120MB")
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


def test_links_and_json_games_come_back_together_with_their_variants(db, tmp_path):
    links = [api.convert(game_log(seed), "link").text for seed in range(22)]
    api.load(*links[1:], game_log(30), db=db, hindsight=False)
    api.load(links[0].removesuffix("0") + "999", db=db, variant="No Variant", hindsight=False)
    api.export(tmp_path / "out", db=db)
    report = api.load(tmp_path / "out", db=tmp_path / "copy.duckdb", hindsight=False)
    assert (report.added, report.errors) == (23, [])
    ids = "SELECT game_id FROM games ORDER BY 1"
    assert rows(ids, tmp_path / "copy.duckdb") == rows(ids, db)


def test_a_backup_loads_back_whole(samples, db, tmp_path):
    enter_everything(samples)
    edits.set_conventions(samples, NEWEST_CHOP)
    with samples.write() as con:
        con.execute("UPDATE logs SET loaded_on = '2026-03-04'")
    assert invoke("export", tmp_path / "out", "--format", "backup", "--db", db).exit_code == 0
    copy = tmp_path / "copy.duckdb"
    for _ in range(2):
        assert invoke("load", tmp_path / "out", "--db", copy, "--no-grades").exit_code == 0
        assert (contents(copy), entered(copy)) == (contents(db), entered(db))
    assert rows("FROM logs ORDER BY number", copy) == rows("FROM logs ORDER BY number", db)
    with Database(copy).read() as con:
        assert read_conventions(con) == NEWEST_CHOP


def test_a_backup_loaded_beside_other_entries_overwrites_none(samples, db, tmp_path):
    enter_everything(samples)
    other = Database(tmp_path / "other.duckdb")
    api.load(sample("missed-save"), db=other.path, grades=False)
    edits.set_note(other, SAVE, 3, "mine")
    edits.merge_player(other, "Catherine", "Cathy")
    assert api.load(db, db=other.path, grades=False).added == len(SAMPLES) - 1
    assert rows("SELECT text FROM notes", other.path) == [("mine\na note",)]
    assert rows("FROM merges", other.path) == [("Catherine", "Cathy")]


def test_a_failed_export_leaves_nothing_and_can_be_run_again(samples, db, tmp_path, monkeypatch):
    def disk_full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(exporting, "as_csv", disk_full)
        result = invoke("export", tmp_path / "out", "--format", "csv", "--db", db)
    assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    assert invoke("export", tmp_path / "out", "--format", "csv", "--db", db).exit_code == 0
