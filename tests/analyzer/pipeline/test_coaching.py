from concurrent.futures import Future

import pytest
from analyzer.coach.verdict import Hindrance, PlayedOut
from analyzer.findings.played_out import costly_turns, play_out

from analyzer import api
from analyzer.pipeline import coaching as coaching_module
from analyzer.pipeline.coaching import Coaching, Outstanding
from analyzer.pipeline.opening import open_up_to_date
from analyzer.pipeline.workers import ThisProcess, WorkerLostError
from analyzer.practice.simulation import coaches_play
from analyzer.store import edits, queries, versions
from analyzer.store.coached import keep_play_out
from analyzer.store.database import Database
from analyzer.store.errors import NotPlayedYetError
from analyzer.store.games import open_game
from analyzer.store.removal import remove_games
from schemas import HanabiError
from tests.coaching import made_up, plant
from tests.helpers import H_GROUP, contents, rows, sample, sample_id, sample_log, wait_for

STRIKEOUT, SAVE = sample_id("strikeout"), sample_id("missed-save")


class InThread(ThisProcess):
    def __init__(self, *_, **__):
        pass

    def close(self):
        pass


@pytest.fixture
def start():
    started = []

    def start_it(coaching):
        coaching.start()
        started.append(coaching)

    yield start_it
    for coaching in started:
        coaching.stop()


@pytest.fixture
def played(monkeypatch):
    """Playing out takes no time, and this lists its turns."""
    turns = []

    def no_verdict(_, turn):
        turns.append(turn)
        return PlayedOut(turn, None, hindrance=Hindrance.FORCED)

    monkeypatch.setattr(coaching_module, "ProcessPool", InThread)
    monkeypatch.setattr(coaching_module, "play_out", no_verdict)
    return turns


def finished(coaching, database, name):
    wait_for(lambda: not coaching.look_at(open_game(database, name)).is_awaited)
    return open_game(database, name)


def kept(db):
    return rows("SELECT (SELECT count(*) FROM play_outs), count(*) FROM coach_games", db)[0]


@pytest.mark.slow
def test_a_worker_gives_the_coachs_own_answers_and_changes_no_count(samples, db, start):
    before, stored, coaching = contents(db), open_game(samples, STRIKEOUT), Coaching(samples)
    start(coaching)
    analysis = finished(coaching, samples, STRIKEOUT).analysis
    first, *_ = turns = costly_turns(analysis)
    assert analysis.played_out.keys() == set(turns)
    assert analysis.played_out[first] == play_out(stored.analysis, first)
    theirs = open_game(samples, f"{STRIKEOUT}-coaches").analysis
    assert theirs.game.moves == coaches_play(analysis.game, analysis.conventions).moves
    assert theirs.game.setup.players[0] == "Coach Alice" and theirs.curve.exact
    assert theirs.played_out == {}
    assert contents(db) == before


def test_a_request_comes_first_then_the_game_opened_last_costliest_first(samples, played, start):
    coaching, (save, strikeout) = (
        Coaching(samples),
        (open_game(samples, n) for n in (SAVE, STRIKEOUT)),
    )
    coaching.look_at(save)
    coaching.ask(strikeout, 3)
    start(coaching)
    expected = [3, *costly_turns(strikeout.analysis), *costly_turns(save.analysis)]
    wait_for(lambda: len(played) >= len(expected))
    assert played == expected
    done = finished(coaching, samples, STRIKEOUT)
    assert done.analysis.played_out[3].hindrance is Hindrance.FORCED
    assert Coaching(samples).look_at(done) == Outstanding()  # after a restart too


@pytest.mark.parametrize("turn", [0, 43])
def test_only_a_move_can_be_asked_for(samples, turn):
    with pytest.raises(HanabiError, match=f"no move on turn {turn}"):
        Coaching(samples).ask(open_game(samples, STRIKEOUT), turn)


def test_a_quick_game_waits_for_its_full_analysis(db):
    api.load(sample("strikeout"), db=db, hindsight=False)
    assert Coaching(Database(db)).look_at(open_game(Database(db), STRIKEOUT)) == Outstanding()


def test_a_deal_that_coaches_cannot_play_is_tried_once(db, played, start):
    log = sample_log("perfect")
    (game_id,) = api.load(
        log.model_copy(update={"deck": log.deck[:20], "actions": ()}), db=db
    ).game_ids
    coaching = Coaching(Database(db))
    start(coaching)
    assert "whole deck" in finished(coaching, Database(db), game_id).coaches.refusal
    with pytest.raises(NotPlayedYetError):
        open_game(Database(db), f"{game_id}-coaches")


def test_a_lost_worker_stops_that_game_until_a_move_is_asked_for(
    samples, played, start, monkeypatch
):
    lost = Future()
    lost.set_exception(WorkerLostError("a worker process was killed"))
    coaching = Coaching(samples)
    start(coaching)
    with monkeypatch.context() as broken:
        broken.setattr(InThread, "submit", lambda *_: lost)
        assert coaching.look_at(finished(coaching, samples, SAVE)).has_failed
    coaching.ask(open_game(samples, SAVE), 5)
    assert 5 in finished(coaching, samples, SAVE).analysis.played_out


def correct(database, _):
    retitled = sample_log("missed-save").model_copy(update={"title": "Friday"})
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
def test_what_is_kept_goes_when_its_grounds_change(db, played, start, monkeypatch, change):
    api.load(sample("missed-save"), db=db)
    database = Database(db)
    start(coaching := Coaching(database))
    finished(coaching, database, SAVE)
    edits.set_details(database, SAVE, ["Ann", "Ben", "Cy"], None)
    assert min(kept(db)) > 0
    CHANGES[change](database, monkeypatch)
    open_up_to_date(db)
    assert kept(db) == (0, 0)


@pytest.mark.parametrize("change", ["setting", "log", "removal"])
def test_a_result_that_a_change_has_overtaken_is_not_kept(samples, db, change):
    stored = open_game(samples, SAVE)
    CHANGES[change](samples, None)
    keep_play_out(samples, SAVE, stored.basis, made_up(stored, 22)[1])
    assert kept(db) == (0, 0)


def test_a_verdict_is_not_shown_under_other_conventions_even_before_the_game_is_judged(samples):
    result = plant(samples, SAVE, 22)
    assert open_game(samples, SAVE).analysis.played_out == {22: result}
    edits.set_conventions(samples, H_GROUP)
    assert open_game(samples, SAVE).analysis.played_out == {}


def test_an_avoidable_move_is_one_puzzle_for_its_mover_unless_it_is_dismissed(db):
    api.load(sample("missed-save"), db=db)
    database = Database(db)

    def puzzles():
        with database.read() as con:
            return {
                name: queries.open_puzzles(con, name, 0, 9)["turn"].to_list()
                for name in queries.puzzle_counts(con)["player"]
            }

    plant(database, SAVE, 22, puzzle=False)
    assert puzzles() == {"Bob": [20]}
    plant(database, SAVE, 20, puzzle=True)
    plant(database, SAVE, 22, puzzle=True)
    assert puzzles() == {"Alice": [22], "Bob": [20]}
    edits.set_dismissed(database, SAVE, 22, "blind_critical_discard", True)
    assert puzzles() == {}
