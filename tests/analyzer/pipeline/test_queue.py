import psutil
import pytest

from analyzer import api
from analyzer.pipeline import queue as queue_module
from analyzer.pipeline.jobs import NO_NEW_CURVES
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.uploads import Uploads
from analyzer.pipeline.workers import ThisProcess
from analyzer.rules.moves import DiscardMove
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.games import open_game
from analyzer.store.progress import progress
from schemas import IllegalMoveError
from tests.analyzer.pipeline.endless import AN_HOUR, endless_retry
from tests.analyzer.store.entries import SAVE
from tests.helpers import NEWEST_CHOP, SAMPLES, contents, rows, sample, wait_for


def how_far(database):
    with database.read() as con:
        return progress(con)


@pytest.mark.slow
def test_games_stored_quickly_end_as_a_full_load_would_leave_them(samples, db, tmp_path):
    other = Database(tmp_path / "other.duckdb")
    api.load(*SAMPLES[:5], db=other.path, hindsight=False)
    assert how_far(other) == (5, 5, 0, 0)
    with AnalysisQueue(other):
        wait_for(lambda: how_far(other).is_done)
        api.load(*SAMPLES[5:], db=other.path, hindsight=False)  # with no word to the queue
        wait_for(lambda: how_far(other).is_done)
    assert contents(other.path) == contents(db)


def test_the_game_being_looked_at_does_not_wait_for_the_backlog(db, monkeypatch):
    monkeypatch.setattr(queue_module, "_stages", list)  # the backlog never moves
    api.load(*SAMPLES, db=db, hindsight=False)
    with AnalysisQueue(Database(db)) as queue:
        queue.look_at(SAVE)
        assert wait_for(lambda: rows("SELECT game_id FROM games WHERE depth = 'full'", db)) == [
            (SAVE,)
        ]
    assert open_game(Database(db), SAVE).analysis.curve.exact


@pytest.mark.slow
def test_no_game_is_missing_while_a_setting_is_applied(samples, db):
    edits.set_conventions(samples, NEWEST_CHOP)
    assert how_far(samples).outdated == len(SAMPLES)
    with AnalysisQueue(samples):
        while not (now := how_far(samples)).is_done:
            assert (now.games, now.quick) == (len(SAMPLES), 0)
    assert ("off_chop",) in rows(f"SELECT reason FROM faults WHERE game_id = '{SAVE}'", db)


def test_an_unproven_curve_is_tried_again_with_more_time(db):
    api.load(sample("out-of-time"), db=db, hindsight_seconds=0)
    assert how_far(Database(db)) == (1, 0, 0, 1)
    with AnalysisQueue(Database(db)):
        wait_for(lambda: not how_far(Database(db)).unproven)
    assert rows("SELECT best_score, tempo_loss FROM games", db) == [(25, 1)]


@pytest.mark.slow
def test_a_long_retry_gives_way_to_new_games(db, monkeypatch):
    monkeypatch.setattr(queue_module, "RETRY_SECONDS", (AN_HOUR,))
    monkeypatch.setattr("analyzer.pipeline.batches.analyse_jobs", endless_retry)
    monkeypatch.setattr(queue_module, "BACKGROUND_WORKERS", 1)
    api.load(sample("out-of-time"), db=db, hindsight_seconds=0)
    others = set(psutil.Process().children())
    with AnalysisQueue(Database(db)):
        wait_for(lambda: set(psutil.Process().children()) - others)
        api.load(sample("perfect"), db=db, hindsight=False)
        assert wait_for(lambda: (now := how_far(Database(db))).is_done and now) == (2, 0, 0, 1)


def test_rows_worked_out_before_a_curve_arrived_do_not_replace_it(db):
    (game_id,) = api.load(sample("out-of-time"), db=db, hindsight=False).game_ids

    class Overtaken(ThisProcess):
        def submit(self, *call):
            api.load(sample("out-of-time"), db=db)
            return super().submit(*call)

    list(reanalyse(Database(db), [game_id], NO_NEW_CURVES, Overtaken()))
    assert rows("SELECT depth, tempo_loss FROM games", db) == [("full", 1)]


def test_what_if_is_solved_in_a_worker(samples):
    made = open_game(samples, SAVE).analysis.game.turn(22).move
    with AnalysisQueue(samples) as queue:
        assert queue.best_in_reach(SAVE, 22, [made]) == (21, 21)
        with pytest.raises(IllegalMoveError, match="all 8 clue tokens"):
            queue.best_in_reach(SAVE, 1, [DiscardMove(0)])


def test_an_upload_is_counted_stored_and_then_deepened(db):
    database = Database(db)
    files = [*((path.name, path.read_bytes()) for path in SAMPLES), ("bad.txt", b"nonsense")]
    with AnalysisQueue(database) as queue:
        uploads = Uploads(database, queue)
        status = uploads.status(uploads.start(files))
        wait_for(lambda: status.is_over)
        assert status.files_done == len(files)
        assert (status.report.added, status.report.refused) == (len(SAMPLES), 1)
        wait_for(lambda: how_far(database).is_done)
    assert "restarted" in uploads.status("from an earlier start").failure
