"""When `load` grades a game, and for how long the grades are kept."""

import pytest

from analyzer import api
from analyzer.pipeline import batches
from analyzer.pipeline.jobs import GRADING, NO_NEW_CURVES
from analyzer.pipeline.loading import LoadOptions, load
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.report import Observer
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.workers import ThisProcess
from analyzer.review import analysis
from analyzer.sources.reader import Reader
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.progress import Need, in_need, progress
from tests.analyzer.pipeline.short_games import (
    MISLED,
    SHORT,
    STRUCK_OUT,
    UNKNOWN_RULES,
    UNSAVED,
    graded_ids,
    id_of,
)
from tests.helpers import NEWEST_CHOP, contents, invoke, rows

IDS = [id_of(log) for log in SHORT]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "logs").mkdir()
    for number, log in enumerate(SHORT):
        (tmp_path / "logs" / f"{number}.json").write_text(api.convert(log, "native").text)
    return tmp_path / "logs"


def fail_on(monkeypatch, log, error):
    grade_game = analysis.grade_game

    def failing(reading):
        if reading.game.game_id() == id_of(log):
            raise error
        return grade_game(reading)

    monkeypatch.setattr(analysis, "grade_game", failing)


def test_every_game_is_stored_before_the_bar_counts_the_graded_ones(db, file):
    seen = []

    class Watcher(Observer):
        def began(self, stage, games):
            seen[:] = [(stage, games, rows("SELECT depth, graded FROM games", db))]

        def advanced(self, games, chars):
            seen.append(games)

    assert load(Database(db), Reader().read([file]), LoadOptions(), Watcher()).graded == 3
    assert (seen[0], sum(seen[1:])) == (("Grading", 3, [("full", False)] * 3), 3)
    assert graded_ids(db) == IDS


def test_the_same_command_resumes_after_ctrl_c_and_grades_nothing_twice(
    db, file, gradings, monkeypatch
):
    monkeypatch.setattr(batches, "BATCH_GAMES", 1)
    command = ("load", file, "--db", db, "--jobs", 1)
    with monkeypatch.context() as patch:
        fail_on(patch, MISLED, KeyboardInterrupt)
        assert invoke(*command).exit_code == 130
    assert rows("SELECT graded FROM games ORDER BY number", db) == [(True,), (False,), (False,)]
    assert "Graded 2 games." in invoke(*command).stdout
    assert "Graded" not in invoke(*command).stdout
    assert gradings == IDS


@pytest.mark.parametrize("flag", ["--no-grades", "--no-hindsight"])
def test_a_load_without_grades_neither_gives_nor_takes_any(db, file, gradings, flag):
    invoke("load", file, "--db", db, "--jobs", 1, flag)
    assert gradings == graded_ids(db) == []
    api.load(file, db=db)
    before = contents(db)
    for more in ([], ["--replace"], ["--conventions", "auto"]):
        assert invoke("load", file, "--db", db, "--jobs", 1, flag, *more).exit_code == 0
        assert contents(db) == before
    assert gradings == IDS


def test_a_load_grades_only_the_games_that_it_names(db):
    api.load(*SHORT, db=db, grades=False)
    api.load(MISLED, db=db)
    assert graded_ids(db) == [id_of(MISLED)]


def test_a_game_that_coaches_do_not_play_is_tried_once(db):
    assert api.load(UNKNOWN_RULES, db=db).graded == 0
    assert rows("SELECT graded, judged FROM games", db) == [(False, False)]
    assert rows("SELECT loss, cost, mark FROM turns", db) == [(None, None, None)]
    with Database(db).read() as con:
        assert progress(con).is_done and not in_need(con, Need.GRADES, 9)
    changed_at = Database(db).changed_at()
    api.load(UNKNOWN_RULES, db=db)
    assert Database(db).changed_at() == changed_at
    assert open_game(Database(db), id_of(UNKNOWN_RULES)).analysis.ungraded


def test_a_failure_in_grading_one_game_is_reported_and_spares_the_others(db, monkeypatch):
    fail_on(monkeypatch, MISLED, ZeroDivisionError("oops"))
    report = api.load(*SHORT, db=db)
    (warning,) = report.warnings
    assert warning.startswith("game 1: grading failed") and "oops" in warning
    assert (report.added, graded_ids(db)) == (3, [id_of(STRUCK_OUT), id_of(UNSAVED)])


@pytest.mark.parametrize("as_a_setting", [False, True])
def test_new_conventions_lead_to_new_grades(db, gradings, as_a_setting):
    api.load(UNSAVED, db=db)
    old = rows("FROM turns", db)
    if as_a_setting:
        edits.set_conventions(Database(db), NEWEST_CHOP)
        assert open_game(Database(db), id_of(UNSAVED)).analysis.grades is None
        assert api.sql("SELECT graded FROM games", db=db).item() is False
    api.load(UNSAVED, db=db, chop=None if as_a_setting else "newest")
    assert len(gradings) == 2
    assert rows("FROM turns", db) == api.review(UNSAVED, chop="newest").moves().rows() != old


def test_a_corrected_log_leads_to_new_grades(db, gradings):
    api.load(UNSAVED, db=db)
    corrected = UNSAVED.model_copy(update={"title": "Friday"})
    assert api.load(corrected, db=db).graded == 0  # it is not taken
    api.load(corrected, db=db, replace=True, grades=False)
    assert graded_ids(db) == []
    assert api.load(corrected, db=db).graded == 1
    assert len(gradings) == 2


def test_rows_worked_out_before_the_grades_arrived_do_not_replace_them(db):
    api.load(UNSAVED, db=db, grades=False)

    class Overtaken(ThisProcess):
        def submit(self, *call):
            api.load(UNSAVED, db=db)
            return super().submit(*call)

    list(reanalyse(Database(db), [id_of(UNSAVED)], NO_NEW_CURVES, Overtaken()))
    assert graded_ids(db) == [id_of(UNSAVED)]


def test_grades_for_a_game_that_was_removed_meanwhile_are_dropped(db):
    api.load(UNSAVED, db=db, grades=False)

    class Overtaken(ThisProcess):
        def submit(self, *call):
            api.remove(id_of(UNSAVED), db=db)
            return super().submit(*call)

    list(reanalyse(Database(db), [id_of(UNSAVED)], GRADING, Overtaken()))
    assert not any(contents(db).values())


@pytest.mark.slow
def test_a_backup_brings_its_grades_even_those_under_a_games_own_conventions(
    db, tmp_path, gradings
):
    api.load(*SHORT[:2], db=db)
    api.load(UNSAVED, db=db, chop="newest")
    api.export(tmp_path / "saved", format="backup", db=db)
    api.load(tmp_path / "saved", db=tmp_path / "copy.duckdb")
    assert (contents(tmp_path / "copy.duckdb"), gradings) == (contents(db), IDS)


def test_a_backups_notes_are_restored_before_its_games_are_graded(db, tmp_path, monkeypatch):
    api.load(UNSAVED, db=db, grades=False)
    edits.set_note(Database(db), id_of(UNSAVED), 1, "kept")
    fail_on(monkeypatch, UNSAVED, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        api.load(db, db=tmp_path / "copy.duckdb")
    assert rows("SELECT text FROM notes", tmp_path / "copy.duckdb") == [("kept",)]


@pytest.mark.slow
def test_a_removed_game_comes_back_with_the_same_grades(db):
    api.load(STRUCK_OUT, db=db, chop="newest")
    edits.set_dismissed(Database(db), id_of(STRUCK_OUT), 3, "misplay", True)
    before = contents(db)
    api.load(api.remove(id_of(STRUCK_OUT), db=db), db=db)
    assert (contents(db), graded_ids(db)) == (before, [id_of(STRUCK_OUT)])
