"""A removed game leaves a copy, which `load` takes back whole."""

import errno
import shlex
from pathlib import Path

import pytest

from analyzer import api
from analyzer.store import edits, removal
from analyzer.store.database import Database
from analyzer.store.file import DatabaseFile
from schemas import HanabiError
from tests.analyzer.store.entries import SAVE, enter_everything
from tests.helpers import H_GROUP, invoke, rows, sample, sample_id

TYPED = sample_id("table")
OF_A_GAME = (
    "logs", "curves", "notes", "dismissals", "renames", "dates", "practice", "own_conventions",
    "tags", "games", "seats", "turns", "findings", "faults",
)  # fmt: skip


def everything(db, *game_ids):
    """All but a game's place in the order of loading."""
    which = f"WHERE game_id IN {list(game_ids)}" if game_ids else ""
    columns = "COLUMNS(lambda name: name <> 'number')"
    with DatabaseFile(db).read() as con:
        return {
            table: con.execute(f"SELECT {columns} FROM {table} {which} ORDER BY ALL").fetchall()
            for table in OF_A_GAME
        }


@pytest.fixture
def database(db):
    api.load(sample("missed-save"), sample("table"), sample("strikeout"), db=db, grades=False)
    database = Database(db)
    enter_everything(database)
    with database.write() as con:
        con.execute("UPDATE logs SET loaded_on = '2020-02-02'")
    edits.set_conventions(database, H_GROUP)
    api.load(db=db)
    return database


def test_the_command_says_where_the_copy_is_and_load_takes_it_back(database, db):
    before = everything(db)
    assert all(everything(db, SAVE).values())
    said = invoke("remove", SAVE, TYPED, "--db", db).stdout
    undo = shlex.split(said.partition(": hanabi-review ")[2])
    assert list(Path(f"{db}.removed").iterdir()) == [Path(undo[1])]
    assert not any(everything(db, SAVE, TYPED).values())
    assert "Added 2 games" in invoke(*undo, "--no-grades").stdout
    assert everything(db) == before


def test_the_copy_holds_its_games_alone_and_loads_into_any_database(database, db, tmp_path):
    edits.unmerge_player(database, "Cathy")
    before, other = everything(db, SAVE, TYPED), tmp_path / "other.duckdb"
    assert api.load(api.remove(SAVE, TYPED, db=db), db=other, grades=False).added == 2
    assert everything(other) == before
    assert rows("FROM recordings", other) == rows("FROM playing", other) == []


def test_a_second_removal_keeps_the_first_copy(database, db):
    first = api.remove(SAVE, db=db)
    api.load(sample("missed-save"), db=db, hindsight=False)
    assert api.remove(SAVE, db=db) != first
    api.load(first, db=db, grades=False)
    assert rows("SELECT text FROM notes", db) == [("a note",)]


def test_nothing_is_removed_without_a_place_for_the_copy(database, db):
    before = everything(db)
    Path(f"{db}.removed").write_text("in the way")
    result = invoke("remove", SAVE, "--db", db)
    assert result.exit_code == 1
    assert "nothing was removed, because no copy could be kept" in result.stderr
    assert everything(db) == before


def test_nothing_is_removed_if_the_disk_fills_up(database, db, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = everything(db)
    monkeypatch.setattr(removal, "write_export", fail)
    with pytest.raises(HanabiError, match=r"nothing was removed.*no space left"):
        api.remove(SAVE, db=db)
    assert everything(db) == before
    assert list(Path(f"{db}.removed").iterdir()) == []
