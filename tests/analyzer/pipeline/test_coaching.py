import datetime
from concurrent.futures import Future

import pytest

from analyzer import api
from analyzer.findings.families import REASONS
from analyzer.grading import grades
from analyzer.grading.playing_out import PlayedOut
from analyzer.pipeline import coaching as coaching_module
from analyzer.pipeline.coaching import Coaching, PendingWork
from analyzer.pipeline.databases import open_up_to_date
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.workers import WorkerLostError
from analyzer.practice.simulation import coaches_play
from analyzer.store import edits, versions
from analyzer.store.coaches_games import CoachesGame, keep_coaches_game
from analyzer.store.database import Database
from analyzer.store.errors import NotPlayedYetError
from analyzer.store.homework import open_puzzles
from analyzer.store.removal import remove_games
from schemas import HanabiError
from tests.analyzer.pipeline.in_thread import InThread
from tests.analyzer.pipeline.short_games import STRUCK_OUT, UNKNOWN_RULES, UNSAVED, id_of, opening
from tests.helpers import H_GROUP, contents, rows, wait_for

STRIKEOUT, SAVE = id_of(STRUCK_OUT), id_of(UNSAVED)
NOT_NOW = CoachesGame(refusal="not in this test")


@pytest.fixture
def database(db):
    api.load(STRUCK_OUT, UNSAVED, db=db)
    return Database(db)


@pytest.fixture
def start():
    started = []

    def start_it(coaching):
        coaching.start()
        started.append(coaching)
        return coaching

    yield start_it
    for coaching in started:
        coaching.stop()


@pytest.fixture
def done(monkeypatch):
    """The work takes no time, and this lists it. Every move that is played out proves sound."""
    work = []

    def no_gain(readers, move, rival):
        work.append(move)
        return PlayedOut(rival, 0.0, 0.1, 48)

    monkeypatch.setattr(coaching_module, "ProcessPool", InThread)
    monkeypatch.setattr(grades, "play_out", no_gain)
    monkeypatch.setattr(
        coaching_module, "_play_the_deal", lambda inputs: work.append(inputs.raw) or NOT_NOW
    )
    return work


def finished(coaching, database, name):
    wait_for(lambda: not coaching.look_at(open_game(database, name)).is_awaited)
    return open_game(database, name)


def played_out(coaching, database, name, turn):
    coaching.ask(open_game(database, name), turn)
    return finished(coaching, database, name).analysis


def kept(database):
    """How many play-outs the game has, and how many games the coaches have played."""
    ((games,),) = rows("SELECT count(*) FROM coach_games", database.path)
    if not rows(f"FROM games WHERE game_id = '{SAVE}'", database.path):
        return 0, games
    now = open_game(database, SAVE).analysis.grades
    return sum(bool(grade.played_out) for grade in (now.moves if now else ())), games


@pytest.mark.slow
def test_a_worker_plays_a_move_out_and_grades_the_coaches_game(database, start):
    before = open_game(database, STRIKEOUT).analysis
    analysis = played_out(start(Coaching(database)), database, STRIKEOUT, 2)
    assert analysis.grades == before.with_played_out(2).grades != before.grades
    theirs = open_game(database, f"{STRIKEOUT}-coaches").analysis
    assert theirs.game.moves == coaches_play(analysis.game, analysis.conventions).moves
    assert theirs.game.setup.players[0] == "Coach Alice" and theirs.curve.exact
    assert len(theirs.grades.moves) == len(theirs.game.moves)
    assert rows("SELECT count(*) FROM games", database.path) == [(2,)]


def test_a_play_out_changes_the_grade_itself_and_the_rows_follow(database, db, done, start):
    mine = f"WHERE game_id = '{STRIKEOUT}'"
    assert (2,) in rows(f"SELECT move_turn FROM faults {mine} AND puzzle", db)
    analysis = played_out(start(Coaching(database)), database, STRIKEOUT, 2)
    assert (analysis.grade(2).loss, analysis.grade(2).played_out.deals) == (0, 48)
    assert rows(f"FROM turns {mine} ORDER BY turn", db) == api.Review(analysis).moves().rows()
    assert rows(f"SELECT mistakes, points_charged FROM seats {mine} AND seat = 1", db) == [(0, 0)]
    assert rows(f"FROM faults {mine} AND seat = 1", db) == []


@pytest.mark.slow
def test_a_play_out_outlasts_a_restart_another_load_and_a_backup(
    database, db, done, start, tmp_path
):
    analysis = played_out(start(Coaching(database)), database, STRIKEOUT, 2)
    before = contents(db)
    api.load(STRUCK_OUT, db=db, conventions="auto")
    api.load(db, db=tmp_path / "copy.duckdb")
    for path in (db, tmp_path / "copy.duckdb"):
        assert open_game(Database(path), STRIKEOUT).analysis.grades == analysis.grades
        assert contents(path) == before
    assert Coaching(database).look_at(open_game(database, STRIKEOUT)) == PendingWork()


def test_a_request_comes_first_then_the_game_opened_last(database, done, start):
    coaching = Coaching(database)
    save, strikeout = (open_game(database, name) for name in (SAVE, STRIKEOUT))
    coaching.look_at(save)
    coaching.ask(strikeout, 1)
    coaching.ask(strikeout, 3)
    start(coaching)
    first, _, third = strikeout.analysis.game.moves
    wait_for(lambda: len(done) >= 4)
    assert done == [third, first, strikeout.inputs.raw, save.inputs.raw]


@pytest.mark.parametrize("turn", [0, 4])
def test_only_a_move_can_be_asked_for(database, turn):
    with pytest.raises(HanabiError, match=f"no move on turn {turn}"):
        Coaching(database).ask(open_game(database, STRIKEOUT), turn)


@pytest.mark.parametrize("without", ["hindsight", "grades"])
def test_a_game_waits_for_its_grades(db, without):
    api.load(STRUCK_OUT, db=db, **{without: False})
    coaching, stored = Coaching(Database(db)), open_game(Database(db), STRIKEOUT)
    assert coaching.look_at(stored) == PendingWork()
    with pytest.raises(HanabiError, match="graded games"):
        coaching.ask(stored, 1)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (opening("perfect", 0, deck=opening("perfect", 0).deck[:20]), "whole deck"),
        (UNKNOWN_RULES, "do not play these rules"),
    ],
)
def test_a_deal_that_coaches_cannot_play_is_tried_once(db, start, monkeypatch, log, cause):
    monkeypatch.setattr(coaching_module, "ProcessPool", InThread)
    (game_id,) = api.load(log, db=db).game_ids
    assert cause in finished(start(Coaching(Database(db))), Database(db), game_id).coaches.refusal
    with pytest.raises(NotPlayedYetError):
        open_game(Database(db), f"{game_id}-coaches")


def test_a_lost_worker_stops_that_game_until_a_move_is_asked_for(
    database, done, start, monkeypatch
):
    lost = Future()
    lost.set_exception(WorkerLostError("a worker process was killed"))
    coaching = start(Coaching(database))
    with monkeypatch.context() as broken:
        broken.setattr(InThread, "submit", lambda *_: lost)
        assert coaching.look_at(finished(coaching, database, SAVE)).has_failed
    assert played_out(coaching, database, SAVE, 1).grade(1).played_out


def test_a_play_out_that_fails_is_not_tried_for_ever(database, done, start, monkeypatch):
    monkeypatch.setattr(grades, "play_out", lambda *_: 1 / 0)
    coaching = start(Coaching(database))
    assert played_out(coaching, database, SAVE, 1).grade(1).played_out is None
    assert coaching.look_at(open_game(database, SAVE)).has_failed


def correct(database, _):
    retitled = UNSAVED.model_copy(update={"title": "Friday"})
    assert api.load(retitled, db=database.path, replace=True).replaced


CHANGES = {
    "setting": lambda database, _: edits.set_conventions(database, H_GROUP),
    "own conventions": lambda database, _: edits.set_own_conventions(database, SAVE, H_GROUP),
    "log": correct,
    "removal": lambda database, _: remove_games(database, [SAVE]),
    "version": lambda _, patch: patch.setattr(versions, "ANALYSIS_VERSION", 99),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.slow
def test_what_is_kept_goes_when_its_grounds_change(database, done, start, monkeypatch, change):
    played_out(start(Coaching(database)), database, SAVE, 1)
    edits.set_details(database, SAVE, ["Ann", "Ben"], None)
    assert kept(database) == (1, 1)
    CHANGES[change](database, monkeypatch)
    assert kept(open_up_to_date(database.path)) == (0, 0)


@pytest.mark.parametrize("change", ["setting", "log", "removal"])
def test_a_coaches_game_that_a_change_has_overtaken_is_not_kept(database, change):
    stored = open_game(database, SAVE)
    CHANGES[change](database, None)
    keep_coaches_game(database, SAVE, stored.inputs.raw, stored.inputs.asked, NOT_NOW)
    assert kept(database) == (0, 0)


def test_a_faulted_move_is_one_puzzle_for_its_mover_unless_it_is_dismissed(db):
    api.load(STRUCK_OUT, db=db)
    database = Database(db)

    def puzzles():
        with database.read() as con:
            found = open_puzzles(con, "Bob", list(REASONS), datetime.date.today(), 9)
        return [puzzle.turn for puzzle in found]

    assert puzzles() == [2]
    edits.set_dismissed(database, STRIKEOUT, 2, "misplay", True)
    assert puzzles() == []
