import pytest

from tests.helpers import (
    invoke,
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
        ("SELECT sum(score) > 200 AS a, 2 AS a FROM games", "True  2"),
        ("DESCRIBE games", "clue_efficiency"),
        ("EXPLAIN FROM games", "games"),
        ("PIVOT findings ON kind USING count(*) GROUP BY player", "good_save"),
        ("SELECT INTERVAL 1 MONTH, {'a': [1]}, 'x'::BLOB, uuid(), now(), sum(2)", "1 month"),
    ],
)
def test_sql_answers(samples, db, query, expected):
    assert expected in invoke("sql", query, "--db", db).stdout
