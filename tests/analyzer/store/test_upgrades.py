import datetime
import gzip
import os

import duckdb
import pytest

from analyzer import api
from analyzer.conventions.profile import TOP_LEVEL
from analyzer.pipeline import practice_games, recordings
from analyzer.pipeline.databases import open_up_to_date
from analyzer.pipeline.jobs import GRADING
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.workers import ThisProcess
from analyzer.store import versions
from analyzer.store.convention_sets import saved_sets
from analyzer.store.database import Database, StoreError
from analyzer.store.homework import exercise_progress
from tests.analyzer.store.entries import enter_everything, entered
from tests.helpers import (
    BASIC,
    H_GROUP,
    ROOT,
    contents,
    invoke,
    rows,
    sample,
)

FIXTURES = ROOT / "tests" / "fixtures" / "v1"
FIRST_RELEASE_GAMES = [
    ("d87a882929e9774c", ["Alice", "Robert", "Catherine"], 21),
    ("8796520504ad3951", ["Alice", "Bob"], 1),
    ("28faae4a1d387be9", ["Alice", "Bob"], 23),
]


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
    before, original, version = contents(db), db.read_bytes(), versions.SCHEMA_VERSION
    monkeypatch.setattr(versions, "SCHEMA_VERSION", version + 1)
    monkeypatch.setitem(versions.MIGRATIONS, version, "DELETE FROM notes; SELECT error('midway')")
    with pytest.raises(duckdb.Error, match="midway"):
        Database(db)
    monkeypatch.setitem(versions.MIGRATIONS, version, "ALTER TABLE notes ADD COLUMN author VARCHAR")
    assert api.sql("SELECT text, author FROM notes", db=db).rows() == [("a note", None)]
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
        api.sql("SELECT game_id, players, score FROM games ORDER BY number", db=db).rows()
        == FIRST_RELEASE_GAMES
    )
    since_added = ["own_conventions", "playing", "tags", "convention_sets", "exercises"]
    assert [table for table, kept in entered(db).items() if not kept] == since_added
    assert rows("SELECT DISTINCT exact FROM curves", db) == [(True,)]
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


def test_the_second_releases_database_opens_whole(db):
    db.write_bytes(gzip.decompress((FIXTURES.parent / "v2" / "games.duckdb.gz").read_bytes()))
    assert api.sql("SELECT game_id, players, score FROM games ORDER BY number", db=db).rows() == [
        FIRST_RELEASE_GAMES[0],
        FIRST_RELEASE_GAMES[2],
        ("24905a08fa3443e2", ["Coach Ada", "Sam"], 16),
    ]
    since_added = ["convention_sets", "exercises"]
    assert [table for table, kept in entered(db).items() if not kept] == since_added
    assert rows("SELECT player FROM seats WHERE NOT in_stats", db) == [("Coach Ada",)]
    stored = open_game(Database(db), FIRST_RELEASE_GAMES[0][0])
    assert (stored.notes, stored.tags, stored.own_conventions) == ({3: "a note"}, ["club"], BASIC)
    (unfinished,) = practice_games.unfinished_practice(Database(db))
    assert (unfinished.practice.turn, unfinished.practice.is_teaching) == (6, True)


@pytest.mark.parametrize(("stored", "level"), [("auto 11", TOP_LEVEL), ("h-group 11", 11)])
def test_the_second_releases_auto_still_has_no_limit_and_a_chosen_level_stays(db, stored, level):
    db.write_bytes(gzip.decompress((FIXTURES.parent / "v2" / "games.duckdb.gz").read_bytes()))
    with duckdb.connect(db) as con:
        con.execute("INSERT INTO meta VALUES ('conventions', ?)", [f"oldest {stored}"])
        con.execute("UPDATE own_conventions SET own = ?", [f"oldest {stored}"])
    game = open_game(open_up_to_date(db), FIRST_RELEASE_GAMES[0][0])
    assert game.own_conventions.level == level
    assert rows("SELECT value FROM meta WHERE key = 'conventions'", db)[0][0].endswith(f" {level}")


def test_the_third_releases_database_opens_whole(db):
    db.write_bytes(gzip.decompress((FIXTURES.parent / "v3" / "games.duckdb.gz").read_bytes()))
    games = api.sql("SELECT game_id, players, score FROM games", db=db)
    assert games.rows() == FIRST_RELEASE_GAMES[:1]
    assert all(entered(db).values())
    (unfinished,) = practice_games.unfinished_practice(Database(db))
    assert (unfinished.practice.turn, unfinished.practice.take_backs) == (2, 1)
    with Database(db).read() as con:
        (missed,) = exercise_progress(con, "Robert").values()
        assert [(one.name, one.conventions) for one in saved_sets(con)] == [("Tuesdays", H_GROUP)]
    assert missed.after(True, False, datetime.datetime(2026, 1, 4)).due > missed.due


@pytest.mark.parametrize("release", ["v1", "v2"])
@pytest.mark.slow
def test_a_released_databases_dismissals_and_practice_outlast_its_grading(db, release):
    db.write_bytes(gzip.decompress((FIXTURES.parent / release / "games.duckdb.gz").read_bytes()))
    with duckdb.connect(db, read_only=True) as con:
        dismissals, practice = (con.table(name).fetchall() for name in ("dismissals", "practice"))
    ((game_id, turn, kind),) = dismissals
    list(reanalyse(open_up_to_date(db), [game_id], GRADING, ThisProcess()))
    assert rows("SELECT game_id FROM games WHERE graded", db) == [(game_id,)]
    assert rows("SELECT game_id, turn, kind FROM findings WHERE dismissed", db) == dismissals
    assert rows("SELECT * EXCLUDE (memory, due) FROM practice", db) == practice != []
    analysis = open_game(Database(db), game_id).analysis
    assert (turn, kind) not in [(f.turn, f.kind.name) for f in analysis.counted()]
    assert rows("SELECT sum(points_charged) FROM seats", db) == [
        (sum(finding.cost for finding in analysis.counted()),)
    ]


def test_games_that_the_first_release_misread_keep_their_ids_also_when_exported(db, tmp_path):
    db.write_bytes(gzip.decompress((FIXTURES / "misread.duckdb.gz").read_bytes()))
    listed = "SELECT game_id, players[2], score, tempo_loss, depth FROM games ORDER BY score"
    expected = [
        ("4d6bf9f3f2f30bec", "Bob # me", 1, 0, "full"),
        ("d912d60ac3ecc777", "Bob and Cathy", 3, 0, "full"),
        ("c0411e403ec166eb", "Bob", 24, 1, "full"),
    ]
    assert api.sql(listed, db=db).rows() == expected
    assert open_game(Database(db), "d912d60ac3ecc777").notes == {1: "a note"}
    assert open_game(Database(db), "c0411e403ec166eb").analysis.curve.is_settled
    for format_ in ("logs", "backup"):
        api.export(tmp_path / format_, format=format_, db=db)
        api.load(tmp_path / format_, db=tmp_path / f"{format_}.duckdb", grades=False)
        assert rows(listed, tmp_path / f"{format_}.duckdb") == expected


def test_a_path_that_duckdb_cannot_use_is_explained(tmp_path):
    result = invoke("load", sample("perfect"), "--db", tmp_path / "a?b.duckdb")
    assert (result.exit_code, 'without a "?"' in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_database_in_a_read_only_folder_can_be_read_even_if_it_is_old(tmp_path, monkeypatch):
    db = tmp_path / "shelf" / "games.duckdb"
    db.parent.mkdir()
    db.write_bytes(original := gzip.decompress((FIXTURES / "games.duckdb.gz").read_bytes()))
    # Permissions would not bind root, who runs these tests in CI.
    monkeypatch.setattr(
        os, "access", lambda path, mode: mode != os.W_OK or "shelf" not in str(path)
    )
    assert api.sql("SELECT count(*) FROM games", db=db).item() == len(FIRST_RELEASE_GAMES)
    api.export(tmp_path / "out", db=db)
    assert "is read-only" in invoke("load", sample("perfect"), "--db", db).stderr
    assert (list(db.parent.iterdir()), db.read_bytes()) == ([db], original)


def test_a_file_that_windows_will_not_open_is_called_busy_in_any_language(samples, db, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Der Prozess kann nicht auf die Datei zugreifen")

    monkeypatch.setattr("analyzer.store.file.FOREIGN_LOCK_WAIT_SECONDS", 0)
    monkeypatch.setattr(type(db), "open", refuse)
    with pytest.raises(StoreError, match="another program has"):
        Database(db)
