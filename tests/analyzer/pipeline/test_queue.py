import psutil
import pytest

from analyzer import api
from analyzer.pipeline import queue as queue_module
from analyzer.pipeline.jobs import NO_NEW_CURVES, Effort
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.uploads import Uploads
from analyzer.pipeline.workers import ThisProcess
from analyzer.review import analysis
from analyzer.rules.moves import DiscardMove
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.progress import Need, Progress, progress
from schemas import IllegalMoveError
from tests.analyzer.pipeline.endless import AN_HOUR, endless_retry
from tests.analyzer.pipeline.in_thread import InThread
from tests.analyzer.pipeline.short_games import (
    AT_A_TABLE,
    MISLED,
    SHORT,
    UNKNOWN_RULES,
    UNSAVED,
    graded_ids,
    id_of,
)
from tests.analyzer.store.entries import SAVE
from tests.helpers import NEWEST_CHOP, contents, rows, sample, sample_log, wait_for


def how_far(database):
    with database.read() as con:
        return progress(con)


@pytest.fixture
def no_grading(monkeypatch):
    stages = queue_module._stages
    monkeypatch.setattr(
        queue_module, "_stages", lambda: [s for s in stages() if s.need is not Need.GRADES]
    )


@pytest.mark.slow
def test_games_stored_quickly_end_as_a_full_load_would_leave_them(db, tmp_path):
    logs, other = [*SHORT, AT_A_TABLE, UNKNOWN_RULES], Database(tmp_path / "other.duckdb")
    api.load(*logs, db=db)
    api.load(*logs[:3], db=other.path, hindsight=False)
    assert how_far(other) == Progress(3, quick=3, outdated=0, unproven=0, ungraded=3)
    with AnalysisQueue(other):
        wait_for(lambda: how_far(other).is_done)
        api.load(*logs[3:], db=other.path, hindsight=False)  # with no word to the queue
        wait_for(lambda: how_far(other).is_done)
    assert contents(other.path) == contents(db)


def test_the_game_being_looked_at_does_not_wait_for_the_backlog(db, monkeypatch):
    monkeypatch.setattr(queue_module, "_stages", list)  # the backlog never moves
    api.load(*SHORT, db=db, hindsight=False)
    with AnalysisQueue(Database(db)) as queue:
        queue.look_at(id_of(MISLED))
        assert wait_for(lambda: graded_ids(db)) == [id_of(MISLED)]
    assert how_far(Database(db)).quick == 2
    assert open_game(Database(db), id_of(MISLED)).analysis.curve.exact


@pytest.mark.slow
def test_no_game_is_missing_while_a_setting_is_applied(db):
    api.load(*SHORT, db=db)
    edits.set_conventions(database := Database(db), NEWEST_CHOP)
    assert how_far(database).outdated == len(SHORT)
    with AnalysisQueue(database):
        while not (now := how_far(database)).is_done:
            assert (now.games, now.quick) == (len(SHORT), 0)
    assert rows(f"FROM turns WHERE game_id = '{id_of(UNSAVED)}'", db) == (
        api.review(UNSAVED, chop="newest").moves().rows()
    )


def test_a_game_whose_grading_fails_is_left_and_holds_up_no_other(db, monkeypatch, caplog):
    grade_game, tries = analysis.grade_game, []

    def failing(reading):
        tries.append(reading.game.game_id())
        return 1 / 0 if tries[-1] == id_of(MISLED) else grade_game(reading)

    api.load(*SHORT, db=db, grades=False)
    monkeypatch.setattr(analysis, "grade_game", failing)
    monkeypatch.setattr(queue_module, "ProcessPool", InThread)
    with AnalysisQueue(Database(db)) as queue:
        wait_for(lambda: len(graded_ids(db)) == 2 and queue._next_work() is None)
    assert tries.count(id_of(MISLED)) == 1
    assert "grading failed" in caplog.text


def test_an_unproven_curve_is_tried_again_with_more_time(db, no_grading):
    api.load(sample("out-of-time"), db=db, hindsight_seconds=0, grades=False)
    assert how_far(Database(db)).unproven == 1
    with AnalysisQueue(Database(db)):
        wait_for(lambda: not how_far(Database(db)).unproven)
    assert rows("SELECT best_score, tempo_loss FROM games", db) == [(25, 1)]


@pytest.mark.slow
def test_a_better_curve_keeps_the_losses_and_settles_the_costs(db, gradings):
    (game_id,) = api.load(sample("out-of-time"), db=db, hindsight_seconds=0).game_ids
    losses = rows("SELECT loss, expected FROM turns ORDER BY turn", db)
    assert how_far(Database(db)).unproven == 1
    list(reanalyse(Database(db), [game_id], Effort(30), ThisProcess()))
    assert (how_far(Database(db)).unproven, gradings) == (0, [game_id])
    assert rows("SELECT loss, expected FROM turns ORDER BY turn", db) == losses
    assert rows("FROM turns", db) == api.review(sample_log("out-of-time")).moves().rows()


@pytest.mark.slow
def test_a_long_retry_gives_way_to_new_games(db, monkeypatch, no_grading):
    monkeypatch.setattr(queue_module, "RETRY_SECONDS", (AN_HOUR,))
    monkeypatch.setattr("analyzer.pipeline.batches.analyse_jobs", endless_retry)
    monkeypatch.setattr(queue_module, "BACKGROUND_WORKERS", 1)
    api.load(sample("out-of-time"), db=db, hindsight_seconds=0, grades=False)
    others = set(psutil.Process().children())
    with AnalysisQueue(Database(db)):
        wait_for(lambda: set(psutil.Process().children()) - others)
        api.load(sample("perfect"), db=db, hindsight=False)
        wait_for(lambda: not how_far(Database(db)).quick)
        assert how_far(Database(db)).unproven == 1


def test_rows_worked_out_before_a_curve_arrived_do_not_replace_it(db):
    (game_id,) = api.load(sample("out-of-time"), db=db, hindsight=False).game_ids

    class Overtaken(ThisProcess):
        def submit(self, *call):
            api.load(sample("out-of-time"), db=db, grades=False)
            return super().submit(*call)

    list(reanalyse(Database(db), [game_id], NO_NEW_CURVES, Overtaken()))
    assert rows("SELECT depth, tempo_loss FROM games", db) == [("full", 1)]


def test_what_if_is_solved_in_a_worker(samples, no_grading):
    made = open_game(samples, SAVE).analysis.game.turn(22).move
    with AnalysisQueue(samples) as queue:
        assert queue.best_in_reach(SAVE, 22, [made]) == (21, 21)
        with pytest.raises(IllegalMoveError, match="all 8 clue tokens"):
            queue.best_in_reach(SAVE, 1, [DiscardMove(0)])


def test_an_upload_is_counted_stored_and_then_graded(db):
    database = Database(db)
    files = [(f"{id_of(log)}.json", api.convert(log, "native").text.encode()) for log in SHORT]
    files.append(("bad.txt", b"nonsense"))
    with AnalysisQueue(database) as queue:
        uploads = Uploads(database, queue)
        status = uploads.status(uploads.start(files))
        wait_for(lambda: status.is_over)
        assert status.files_done == len(files)
        assert (status.report.added, status.report.refused) == (len(SHORT), 1)
        wait_for(lambda: how_far(database).is_done)
    assert len(graded_ids(db)) == len(SHORT)
    assert "restarted" in uploads.status("from an earlier start").failure
