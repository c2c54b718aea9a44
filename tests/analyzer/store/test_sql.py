import os

import pytest

from analyzer import api
from analyzer.pipeline import databases
from analyzer.store import edits
from tests.analyzer.store.entries import SAVE
from tests.helpers import (
    invoke,
    rows,
    start,
)


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM games",
        "SELECT 1; DROP TABLE logs",
        "COPY games TO '{folder}/out.csv'",
        "FROM read_text('{folder}/private.txt')",
        "FROM glob('{folder}/*')",
        "ATTACH '{folder}/other.duckdb'",
        "SET enable_external_access = true",
        "EXPORT DATABASE '{folder}/dump'",
    ],
)
def test_sql_cannot_write_or_read_other_files(samples, db, tmp_path, query):
    (tmp_path / "private.txt").write_text("private")
    before = db.read_bytes(), sorted(tmp_path.iterdir())
    result = invoke("sql", query.format(folder=tmp_path), "--db", db)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "can only read this database" in result.stderr
    assert (db.read_bytes(), sorted(tmp_path.iterdir())) == before


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT sum(score) > 200 AS a, 2 AS a FROM games", "True   2"),
        ("DESCRIBE games", "clue_efficiency"),
        ("EXPLAIN FROM games", "games"),
        ("PIVOT findings ON kind USING count(*) GROUP BY player", "good_save"),
        ("SELECT INTERVAL 1 MONTH, {'a': [1]}, 'x'::BLOB, uuid(), now(), sum(2)", "1 month"),
    ],
)
def test_sql_answers(samples, db, query, expected):
    assert expected in invoke("sql", query, "--db", db).stdout


def test_a_query_or_an_export_holds_up_neither_reads_nor_writes(samples, db, tmp_path, monkeypatch):
    monkeypatch.setattr("analyzer.store.file.LOCK_WAIT_SECONDS", 0)

    def meanwhile(copy, *_):
        with copy.read():
            edits.set_note(samples, SAVE, len(rows("FROM notes", db)), "written meanwhile")

    monkeypatch.setattr(databases, "run_sql", meanwhile)
    monkeypatch.setattr(databases, "write_export", meanwhile)
    api.sql("SELECT 1", db=db)
    api.export(tmp_path / "out", db=db)
    assert len(rows("FROM notes", db)) == 2


def test_csv_on_a_terminal_spells_out_control_characters(samples, db):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    query = "SELECT chr(27) || '[2J' AS name"
    start("sql", query, "--db", db, "--format", "csv", stdout=theirs).communicate()
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert terminal.read(1000).split() == [b"name", rb"\x1b[2J"]
