import csv
import datetime
import gzip

import duckdb
import polars as pl
import pytest

from analyzer import api
from analyzer.store import database, edits, recordings, schema
from analyzer.store.database import Database, StoreError
from analyzer.store.games import open_game
from analyzer.store.loading import finish_rebuild
from benchmarks.generator import game_log
from schemas import GameLog
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import (
    ROOT,
    SAMPLES,
    contents,
    invoke,
    rows,
    sample,
    sample_id,
    sample_log,
    story_log,
)

SAVE = sample_id("missed-save")
FIXTURES = ROOT / "tests" / "fixtures" / "v1"
FIRST_RELEASE_GAMES = [
    ("d87a882929e9774c", ["Alice", "Robert", "Catherine"], 21),
    ("8796520504ad3951", ["Alice", "Bob"], 1),
    ("28faae4a1d387be9", ["Alice", "Bob"], 23),
]
ENTERED = ("notes", "dismissals", "renames", "merges", "dates", "practice", "recordings")


def enter_everything(database):
    edits.set_note(database, SAVE, 3, "a note")
    edits.set_dismissed(database, SAVE, 22, "blind_critical_discard", True)
    edits.set_details(database, SAVE, ["Alice", "Robert", "Cathy"], datetime.date(2026, 1, 2))
    edits.merge_player(database, "Cathy", "Catherine")
    edits.record_attempt(database, SAVE, 21, True)
    recordings.start_recording(database, GameLog(players=("Alice", "Bob"), actions=()))


def entered(db):
    return {table: rows(f"FROM {table}", db) for table in ENTERED}


def test_the_rows_say_what_the_review_says(samples, db):
    for log in api.read(*SAMPLES):
        review = api.review(log, hindsight=True).to_dict()
        mine = f"WHERE game_id = '{review['id']}'"
        facts = rows(f"SELECT players, score, outcome, rating, mistakes FROM games {mine}", db)
        mistakes = sum(bool(finding["fault"]) for finding in review["findings"])
        assert facts == [
            (review["players"], review["score"], review["outcome"], review["rating"], mistakes)
        ]
        names = [
            "action",
            "card",
            "clue",
            "score",
            "clue_tokens",
            "strikes",
            "deck_size",
            "max_score",
            "pace",
            "critical",
        ]
        assert rows(f"SELECT {', '.join(names)} FROM turns {mine} ORDER BY turn", db) == [
            tuple(turn[name] for name in names) for turn in review["turns"]
        ]
        assert [
            best for (best,) in rows(f"SELECT best FROM turns {mine} ORDER BY turn", db)
        ] == review["hindsight"]["best"][1:]
        names = ["turn", "kind", "player", "card", "reason", "fault", "points_lost", "cost"]
        assert rows(f"SELECT {', '.join(names)} FROM findings {mine}", db) == [
            tuple(finding[name] for name in names) for finding in review["findings"]
        ]


def test_loading_twice_adds_nothing_even_in_another_format(samples, db, tmp_path):
    before = contents(db)
    (tmp_path / "again.json").write_text(api.convert(sample_log("missed-save"), "hanab-live").text)
    report = api.load(*SAMPLES, tmp_path / "again.json", db=db)
    assert (report.added, report.already_there, report.refused) == (0, len(SAMPLES) + 1, 0)
    assert contents(db) == before


def test_a_game_with_no_moves_and_a_game_given_twice(db):
    log = GameLog(players=("Alice", "Bob"), actions=())
    assert api.load(log, log, db=db).added == 1
    assert rows("SELECT turn_count, played_on FROM games", db) == [(0, datetime.date.today())]


def test_games_added_one_at_a_time_do_not_bloat_the_file(db):
    for seed in range(30):
        api.load(game_log(seed), db=db, hindsight=False)
    assert db.stat().st_size < 25 * 2**20


def test_a_game_stored_without_a_curve_gets_it_when_opened(samples, db, tmp_path):
    other = tmp_path / "other.duckdb"
    api.load(*SAMPLES, db=other, hindsight=False)
    assert rows("SELECT count(*) FROM curves", other) == [(0,)]
    for (game_id,) in rows("SELECT game_id FROM games", other):
        assert open_game(Database(other), game_id, 5).analysis.curve.exact
    assert contents(other) == contents(db)


def test_a_dismissed_finding_leaves_the_counts_and_comes_back(samples, db):
    before = contents(db)
    edits.set_dismissed(samples, SAVE, 22, "blind_critical_discard", True)
    assert rows(f"SELECT mistakes FROM games WHERE game_id = '{SAVE}'", db) == [(0,)]
    assert rows(f"SELECT max(mistakes) FROM seats WHERE game_id = '{SAVE}'", db) == [(0,)]
    assert open_game(samples, SAVE).analysis.counted() == []
    edits.set_dismissed(samples, SAVE, 22, "blind_critical_discard", False)
    assert contents(db) == before


def test_a_shared_fault_is_one_mistake_for_the_team_and_one_for_each_player(db):
    api.load(
        story_log("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2", moves="c Bob yellow; p Y3"),
        db=db,
        hindsight=False,
    )
    assert rows("SELECT mistakes FROM games", db) == [(1,)]
    assert rows("SELECT player, misplay FROM seats ORDER BY seat", db) == [("Alice", 1), ("Bob", 1)]


def test_merges_reach_later_games_can_be_undone_and_never_join_two_at_one_table(samples, db):
    before = contents(db)
    with pytest.raises(StoreError, match="played in the same game"):
        edits.merge_player(samples, "Alice", "Bob")
    with pytest.raises(StoreError, match="same name"):
        edits.set_details(samples, SAVE, ["Bob", "Bob", "Cathy"], datetime.date.today())
    edits.merge_player(samples, "Alice", "Ali")
    edits.merge_player(samples, "Ali", "Al")
    (later,) = api.load(game_log(1), db=db).game_ids
    assert rows("SELECT DISTINCT players[1] FROM games", db) == [("Al",)]
    api.remove(later, db=db)
    edits.unmerge_player(samples, "Alice")
    assert contents(db) == before


def test_the_chop_setting_judges_every_game_again(samples, db):
    before = contents(db)
    edits.set_chop(samples, newest=True)
    finish_rebuild(samples)
    assert rows(f"SELECT reason FROM faults WHERE game_id = '{SAVE}' AND turn = 22", db) == [
        ("off_chop",)
    ]
    edits.set_chop(samples, newest=False)
    assert contents(db) == before


def test_an_analysis_upgrade_rebuilds_from_the_logs_and_keeps_what_users_entered(samples, db):
    enter_everything(samples)
    before = contents(db), entered(db)
    with samples.write() as con:
        con.execute(
            "UPDATE meta SET value = '0' WHERE key = 'analysis'; DROP TABLE turns; UPDATE "
            "games SET score = 0"
        )
    assert invoke("sql", "SELECT 1", "--db", db).exit_code == 0
    assert (contents(db), entered(db)) == before


def test_a_migration_makes_a_backup_first_and_a_failed_one_changes_nothing(
    samples, db, monkeypatch
):
    enter_everything(samples)
    before, original, version = contents(db), db.read_bytes(), schema.SCHEMA_VERSION
    monkeypatch.setattr(schema, "SCHEMA_VERSION", version + 1)
    monkeypatch.setitem(schema.MIGRATIONS, version, "DELETE FROM notes; SELECT error('midway')")
    with pytest.raises(duckdb.Error, match="midway"):
        Database(db)
    monkeypatch.setitem(schema.MIGRATIONS, version, "ALTER TABLE notes ADD COLUMN author VARCHAR")
    assert rows("SELECT text, author FROM notes", db) == [("a note", None)]
    assert contents(db) == before
    assert db.with_name(f"{db.name}.v{version}.backup").read_bytes() == original


def spoil(db, how):
    if how == "newer":
        with Database(db).write() as con:
            con.execute("UPDATE meta SET value = '99' WHERE key = 'schema'")
    elif how == "foreign":
        db.unlink()
        with duckdb.connect(db) as con:
            con.execute("CREATE TABLE games (x INT)")
    else:
        data = db.read_bytes()
        db.write_bytes(
            {
                "text": b"my shopping list",
                "cut": data[:20_000],
                "scrambled": data[:12_288] + data[:12_287:-1],
            }[how]
        )


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("newer", "newer release"),
        ("foreign", "not a hanabi-review database"),
        ("text", "not a hanabi-review database"),
        ("cut", "damaged"),
        ("scrambled", "damaged"),
    ],
)
def test_a_newer_foreign_or_damaged_file_is_refused_untouched(samples, db, how, message):
    spoil(db, how)
    before = db.read_bytes()
    result = invoke("load", sample("perfect"), "--db", db)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert db.read_bytes() == before


def test_the_first_releases_database_and_log_open_whole(db):
    db.write_bytes(gzip.decompress((FIXTURES / "games.duckdb.gz").read_bytes()))
    assert (
        rows("SELECT game_id, players, score FROM games ORDER BY number", db) == FIRST_RELEASE_GAMES
    )
    assert all(entered(db).values())
    stored = open_game(Database(db), FIRST_RELEASE_GAMES[0][0])
    assert (stored.notes, str(stored.played_on), stored.analysis.counted()) == (
        {3: "a note"},
        "2026-01-02",
        [],
    )
    assert len(recordings.unfinished_recordings(Database(db))) == 1
    assert api.load(FIXTURES / "log.json", db=db).game_ids == [FIRST_RELEASE_GAMES[1][0]]
    assert (
        api.review(next(api.read(FIXTURES / "log.json"))).to_dict()["id"]
        == FIRST_RELEASE_GAMES[1][0]
    )


def test_remove_deletes_a_game_and_all_that_derives_from_it(samples, db):
    enter_everything(samples)
    assert "nothing was removed" in invoke("remove", SAVE, "nonsense", "--db", db).stderr
    assert invoke("remove", SAVE, "--db", db).exit_code == 0
    tables = rows(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'game_id'", db
    )
    assert {
        rows(f"SELECT count(*) FROM {table} WHERE game_id = '{SAVE}'", db)[0] for (table,) in tables
    } == {(0,)}
    assert rows("SELECT count(*) FROM games", db) == [(len(SAMPLES) - 1,)]
    assert api.load(sample("missed-save"), db=db).added == 1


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
