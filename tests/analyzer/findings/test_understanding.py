"""Under `h-group`, the reading of the clues has its say in the findings."""

import pytest

from analyzer import api
from analyzer.conventions import breaks
from analyzer.pipeline.stored_game import open_game
from analyzer.replay.game import replay
from analyzer.rules.moves import PlayMove
from analyzer.store import edits
from analyzer.store.database import Database
from benchmarks.generator import game_log
from tests.analyzer.reviews import graded, ungraded
from tests.claims.review import Audit
from tests.helpers import BASIC, H_GROUP, invoke, rows, story, story_log

FOURS, RED_ONE_NEWEST, RED_TWO = "R4 Y4 G4 B4 W4", "Y3 G3 B3 W3 R1", "Y4 G4 B4 R2 W4"
FINESSE = (FOURS, RED_ONE_NEWEST, RED_TWO)
ALICE, BOB, CATHY = range(3)


@pytest.fixture(autouse=True)
def good_fit(monkeypatch):
    """A story is too short to fit its profile well once a move of it goes wrong."""
    monkeypatch.setattr(breaks, "fit", lambda _: 1.0)


def told(*hands, under=H_GROUP, **details):
    analysis = ungraded(story(*hands, **details), under)
    assert Audit(analysis).untrue == []
    return [(f.turn, f.kind.name, f.reason and f.reason.name, f.fault) for f in analysis.findings]


def test_a_finesse_that_worked_is_praise_for_both_players():
    moves = "c Cathy red; p R1; p R2"
    assert told(*FINESSE, moves=moves) == [(1, "good_signal", None, ()), (2, "good_read", None, ())]
    assert told(*FINESSE, moves=moves, under=BASIC) == []


def test_a_misreading_is_the_readers_fault_where_basic_would_blame_the_giver():
    hands, moves = (FOURS, RED_TWO, RED_ONE_NEWEST), "c Bob red; p R2"
    assert told(*hands, moves=moves) == [(2, "misplay", "misread", (BOB,))]
    assert told(*hands, moves=moves, under=BASIC) == [(2, "misplay", "misleading_clue", (ALICE,))]


def test_a_clue_with_no_meaning_is_its_givers_fault():
    assert told(FOURS, RED_TWO, moves="c Bob red; p R2") == [
        (2, "misplay", "meaningless_clue", (ALICE,))
    ]


def test_a_missed_finesse_is_a_finding_even_if_it_loses_no_card():
    moves = "c Cathy red; d Y3"
    assert told(*FINESSE, moves=moves) == [(2, "missed_finesse", "missed_finesse", (BOB,))]
    assert graded(story(*FINESSE, moves=moves), H_GROUP).grade(2).better == PlayMove(9)


@pytest.mark.parametrize(
    ("chop", "twin", "under", "is_save"),
    [("R1", "R1 R1", H_GROUP, False), ("R1", "R1 R1", BASIC, True), ("R3", "R3 G2", H_GROUP, True)],
)
def test_a_play_clue_on_a_critical_chop_is_not_praised_as_a_save(chop, twin, under, is_save):
    first, second = twin.split()
    hands = (f"{first} Y4 G4 B4 W4", f"{second} {chop} G3 B3 W3")
    moves = f"d {first}; d {second} 5; c Bob red"
    found = told(*hands, under=under, moves=moves, draws="Y4 G4", discard_at_max_clues=True)
    assert ((3, "good_save", None, ()) in found) == is_save


def test_a_missed_finesse_and_the_misplay_that_follows_are_charged_once():
    assert told(*FINESSE, moves="c Cathy red; d Y3; p R2") == [
        (3, "misplay", "missed_finesse", (BOB,))
    ]


def test_a_chop_move_may_touch_trash():
    hands = ("R1 Y1 G1 B1 W1", "R4 Y4 R1 G4 B4")
    moves = (
        "p R1; c Alice 1; p Y1 5; c Alice yellow; p G1; c Alice blue; p B1; c Alice white; p "
        "W1; c Alice 2; c Bob 1"
    )
    details = {"moves": moves, "draws": "R2 Y3 G3 B3 W3"}
    assert (11, "bad_touch", None, ()) in told(*hands, under=BASIC, **details)
    assert [found for found in told(*hands, **details) if found[0] == 11] == []


def test_only_a_clue_that_means_nothing_can_be_wasted():
    meanings = {BASIC: set(), H_GROUP: set()}
    for game in (replay(game_log(seed, slips=0.2)) for seed in range(12)):
        reading = ungraded(game, H_GROUP).reading
        for under, kinds in meanings.items():
            wasted = [
                f.turn for f in ungraded(game, under).findings if f.kind.name == "wasted_clue"
            ]
            kinds |= {reading.intent(game.turn(turn)).kind for turn in wasted}
    assert meanings[H_GROUP] == {"unexplained"} < meanings[BASIC]


def test_a_scream_is_no_slip():
    hands, moves = ("G3 Y3 B3 W3 R1", "B5 Y4 G4 B4 W4"), "c Bob 4; c Alice 1; d G3"
    details = {"moves": moves, "clue_tokens": 2}
    assert (3, "ignored_play", None, ()) in told(*hands, under=BASIC, **details)
    assert [found for found in told(*hands, **details) if found[0] == 3] == []


@pytest.mark.slow
def test_a_game_keeps_the_conventions_that_it_was_loaded_with(db, tmp_path):
    log = story_log(*FINESSE, moves="c Cathy red; p R1; p R2")
    (tmp_path / "game.json").write_text(api.convert(log, "native").text)
    stored = (
        "SELECT profile, sum(good_signals + good_reads)::INT FROM games JOIN seats USING "
        "(game_id) GROUP BY 1"
    )
    (game_id,) = api.load(log, db=db, hindsight=False, grades=False).game_ids
    assert rows(stored, db) == [(None, 0)]
    api.load(log, db=db, grades=False)
    assert rows(stored, db) == [("h-group", 2)]
    assert (
        invoke(
            "load", tmp_path / "game.json", "--db", db, "--conventions", "basic", "--no-grades"
        ).exit_code
        == 0
    )
    edits.set_conventions(Database(db), H_GROUP)
    assert api.sql(stored, db=db).rows() == [("basic", 0)]
    assert open_game(Database(db), game_id).analysis.h_group is None
    edits.set_own_conventions(Database(db), game_id, None)
    assert api.sql(stored, db=db).rows() == [("h-group", 2)]
