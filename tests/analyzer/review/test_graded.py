"""With grades, the grade alone says whose fault a move was, what it cost and what was better."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer import api
from analyzer.findings.discards import BLIND_DISCARD
from analyzer.grading.grades import grades_json, read_grades
from analyzer.output.as_data import review_data
from analyzer.practice.puzzles import own_mistake
from analyzer.replay.game import replay
from analyzer.review.account import account
from analyzer.review.stories import fates, stops
from tests.analyzer.reviews import graded, ungraded
from tests.claims.review import Audit
from tests.helpers import BASIC, H_GROUP, as_recorded, invoke, sample_log, story_log
from tests.strategies import games

HANDS = "R1 G3 B4 Y4 W4", "R5 B3 G4 Y3 W3"


@pytest.fixture(scope="module")
def missed_save():
    """Bob could have saved the green 2 on turn 20, and Alice discarded it on turn 22."""
    return graded(replay(sample_log("missed-save")).branch(27, []), BASIC)


def test_the_missed_save_is_the_costliest_move_and_the_discard_is_not_faulted(missed_save):
    costliest, grades = missed_save.counted()[0], missed_save.grades
    assert (costliest.kind, costliest.turn, costliest.fault) == (BLIND_DISCARD, 22, (1,))
    assert costliest.cost == grades.of(20).cost >= 2
    assert (grades.of(20).mark, grades.of(22).cost) == ("blunder", 0)
    assert costliest.card in missed_save.game.branch(20, [grades.of(20).better]).last.pointed
    assert min(range(3), key=lambda seat: grades.accuracy(missed_save.game, seat)) == 1
    (stop, *_) = stops(missed_save, fates(missed_save.game)[2])
    assert stop.text == "Alice, unwarned, discarded the 2, after Bob's move on turn 20"


def test_findings_account_and_puzzles_give_the_grades_own_figures_and_moves(missed_save):
    data = review_data(missed_save, ())
    grades = [turn["grade"] for turn in data["turns"]]
    assert sum(f["cost"] for f in data["findings"]) == sum(grade["cost"] for grade in grades) > 0
    assert sum(entry.points for entry in account(missed_save)) == 25 - data["score"]
    for better in (better for finding in data["findings"] for better in finding["better"]):
        assert better["move"] == grades[better["turn"] - 1]["better"]
    assert own_mistake(missed_save, 20).answer(missed_save.grades.of(20).better).is_right
    assert not own_mistake(missed_save, 20).answer(missed_save.game.turn(20).move).is_right


def test_a_blind_play_that_a_finesse_asked_for_is_no_fault():
    analysis = graded(replay(sample_log("11-finesse")).branch(16, []), H_GROUP)
    blind = [t for t in analysis.game.turns if t.stacked and not t.before.is_touched(t.card)]
    assert blind
    assert [analysis.grades.of(turn.number).mark for turn in blind] == ["sound"] * len(blind)


@pytest.mark.slow
def test_a_table_game_is_graded_without_its_unnamed_cards():
    log = sample_log("missed-save")
    analysis = graded(replay(as_recorded(log, with_slots=True)), BASIC)
    assert analysis.game.unknown_in_hands
    assert analysis.counted()[0].blamed_turns == (20,)
    assert Audit(analysis, truth=replay(log)).untrue == []


def test_a_log_without_moves_has_no_accuracy():
    assert api.review(story_log(*HANDS)).to_dict()["accuracy"] == [None, None]


def test_where_the_coach_cannot_play_it_names_nobody_for_a_convention():
    log = story_log(
        "R1 G3 B4 Y4 P4",
        "R5 B3 G4 Y3 P3",
        moves="c Bob green; d R5",
        variant="Number Mute (5 Suits)",
    )
    assert [f.fault for f in ungraded(replay(log)).findings if f.points_lost] == [(0,)]
    data = api.review(log).to_dict()
    assert [(f["turn"], f["reason"], f["fault"]) for f in data["findings"]] == [(2, "unjudged", [])]
    assert ([turn["grade"] for turn in data["turns"]], data["accuracy"]) == ([None, None], None)
    assert "not graded" in data["warnings"][0]
    assert "No mistakes" not in api.review(log).to_text()


def test_the_command_the_api_and_the_report_agree(tmp_path):
    log, path = story_log(*HANDS, moves="c Bob 5; d R5", draws="Y1"), tmp_path / "game.json"
    path.write_text(api.convert(log, "native").text)
    data = json.loads(invoke("review", path, "--json").stdout)
    assert data == api.review(log).to_dict()
    assert invoke("report", path, "-o", tmp_path / "report.html").exit_code == 0
    cost = data["turns"][1]["grade"]["cost"]
    assert f"By estimate, this move cost {cost:g} point" in (tmp_path / "report.html").read_text()


def test_grades_are_kept_whole_but_for_their_costs_which_are_charged_anew(missed_save):
    kept = read_grades(grades_json(missed_save.grades))
    assert kept == missed_save.grades.with_costs([0] * len(kept.moves)) != missed_save.grades
    assert missed_save.with_grades(kept).grades == missed_save.grades
    assert read_grades(grades_json(None)) is None


def test_every_claim_of_a_graded_review_is_true(missed_save):
    assert Audit(missed_save).untrue == []


@pytest.mark.slow
@settings(max_examples=8)
@given(
    games(
        variants=st.sampled_from(["Standard", "Multicolor", "Black Powder"]),
        options=st.sampled_from([{}, {"all_or_nothing": True}, {"open_hands": True}]),
        slips=st.sampled_from([0.03, 0.2]),
    ),
    st.sampled_from([BASIC, H_GROUP]),
)
def test_every_claim_about_a_generated_graded_game_is_true(game, conventions):
    assert Audit(graded(game, conventions)).untrue == []
