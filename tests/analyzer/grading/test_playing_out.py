"""Playing a move out, and what that does to its grade and to the review."""

import json
from functools import cache
from random import Random

import pytest

from analyzer import api
from analyzer.coach.redeal import Redealer
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.grading import grades, playing_out
from analyzer.grading.grades import grades_json, read_grades
from analyzer.grading.playing_out import PlayedOut, play_out
from analyzer.output.as_data import review_data
from analyzer.practice.puzzles import own_mistake
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.review.explanation import blame, explain
from analyzer.rules.moves import DiscardMove, PlayMove
from tests.analyzer.reviews import clue, made_up, read_again, ungraded, worse
from tests.claims.review import Audit
from tests.helpers import BASIC, NAMES, invoke, only_game, story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")
MISSED_SAVE = story(*HANDS, moves="c Bob 4; d B5")
SAVE = clue(MISSED_SAVE, "5")
FIELDS = {
    "turn",
    "verdict",
    "better",
    "gain",
    "error",
    "deals",
    "costly_deals",
    "hindrance",
    "text",
}


@cache
def last_sure_play():
    """A late turn of a coaches' game, and its mover's reader."""
    game = coaches_play(shuffled_deal(NAMES[:2], "Standard", 0, 0), BASIC)
    turn = next(
        turn
        for turn in game.turns[::-1]
        if turn.card in turn.view().known_playable()
        and turn.before.is_critical(turn.card)
        and not turn.before.tokens_full
    )
    return turn, follow_from_seat(game, turn.seat, BASIC)[turn.number - 1]


def test_throwing_away_a_sure_point_loses_it_and_playing_it_does_not():
    turn, reader = last_sure_play()
    thrown = play_out([reader], DiscardMove(turn.card), turn.move)
    assert (thrown.is_clear, thrown.costly_deals) == (True, thrown.deals)
    assert thrown.gain >= 0.9
    assert play_out([reader], turn.move, DiscardMove(turn.card)).gain == -thrown.gain


def test_a_result_rests_on_nothing_that_the_mover_cannot_see():
    turn, reader = last_sure_play()
    other = read_again(reader, Redealer(turn.view()).deal(Random(1))).mover
    moves = turn.move, DiscardMove(turn.card)
    assert play_out([other], *moves) == play_out([reader], *moves)


def test_unnamed_cards_in_sight_are_dealt_anew(monkeypatch):
    monkeypatch.setattr(playing_out, "BATCH", 2)
    monkeypatch.setattr(playing_out, "FEWEST_DEALS", 4)
    game = only_game("players: Alice, Bob\nrules: fuses=1\nA c B 5 at 1\nB p 1 R5")
    readers = ungraded(game).choice(2).readers
    assert len(readers) > 1
    assert play_out(readers, game.moves[1], DiscardMove(5)).gain > 5


@pytest.fixture
def gains(monkeypatch):
    """Playing out takes seconds, so these stand for its gain and error on each turn."""
    by_turn = {}

    def quickly(readers, _move, rival):
        figures = by_turn.get(len(readers[0].moves) + 1, (-0.2, 0.05))
        return PlayedOut(rival, *figures, deals=40, costly_deals=30)

    monkeypatch.setattr(grades, "play_out", quickly)
    return by_turn


@pytest.mark.parametrize(
    ("gain", "error", "loss", "fault"),
    [
        (0.9, 0.1, 0.9, (0,)),
        (0.9, 0.5, 0.5, (0,)),  # a gain that is not clear raises no loss
        (0.15, 0.1, 0.15, ()),
        (-0.2, 0.1, 0, ()),
    ],
)
def test_a_play_out_changes_the_one_grade(gains, gain, error, loss, fault):
    gains[1] = gain, error
    analysis = made_up(MISSED_SAVE, {1: worse(0.5, SAVE)}, play_out=True)
    grade = review_data(analysis, ())["turns"][0]["grade"]
    assert (grade["loss"], analysis.findings[0].fault) == (loss, fault)
    assert analysis.is_puzzle(1) == bool(fault)
    assert "That estimate is from 40 deals that coaches played out." in grade["text"]
    assert Audit(analysis).untrue == []
    assert analysis.with_grades(read_grades(grades_json(analysis.grades))) == analysis


def test_a_move_that_seemed_the_best_can_become_a_fault_and_a_puzzle(gains):
    gains[2] = 0.9, 0.1
    before = made_up(MISSED_SAVE, {})
    after = before.with_played_out(2)
    assert [blame(each, *each.findings) for each in (before, after)] == [
        "nobody blamed",
        "fault: Bob",
    ]
    assert "could not tell" not in explain(after, *after.findings).text
    assert own_mistake(after, 2).answer(after.grade(2).better).is_right
    assert not own_mistake(after, 2).answer(MISSED_SAVE.moves[1]).is_right
    assert not after.with_dismissed(frozenset({(2, "blind_critical_discard")})).is_puzzle(2)


def test_a_better_move_that_fails_on_the_real_card_says_so(gains):
    gains[2] = 0.9, 0.1
    analysis = made_up(MISSED_SAVE, {2: worse(0.1, PlayMove(9))}).with_played_out(2)
    assert "would have misplayed the white 2" in explain(analysis, *analysis.findings).text


@pytest.mark.parametrize(("gain", "verdict"), [(0.15, "close"), (0.05, "luck")])
def test_a_finding_that_cost_points_has_the_documented_fields(gains, gain, verdict):
    gains |= {1: (0.9, 0.1), 2: (gain, 0.01)}
    analysis = made_up(MISSED_SAVE, {1: worse(0.5, SAVE)}, play_out=True)
    own = review_data(analysis, ())["findings"][0]["played_out"]
    blamed = own.pop("blamed")
    assert set(own) == set(blamed) == FIELDS
    assert (own["turn"], own["verdict"], own["gain"]) == (2, verdict, gain)
    assert blamed | {"text": ""} == {
        "turn": 1,
        "verdict": "avoidable",
        "better": {"action": "clue", "to": 1, "clue": 5},
        "gain": 0.9,
        "error": 0.1,
        "deals": 40,
        "costly_deals": 30,
        "hindrance": None,
        "text": "",
    }


def test_a_game_without_grades_has_them_too_and_says_why_there_is_no_verdict():
    log = story_log(*HANDS, moves="c Bob 4; d B5", card_cycle=True)
    own = api.review(log, play_out=True).to_dict()["findings"][0]["played_out"]
    assert (set(own), own["hindrance"], own["deals"]) == (FIELDS, "unknown_rules", 0)
    assert [own[key] for key in ("verdict", "better", "gain", "error")] == [None] * 4
    assert "not graded" in own["text"]


def test_a_forced_move_has_no_verdict(monkeypatch):
    monkeypatch.setattr(grades.Choice, "best_but", lambda *_: None)
    own = review_data(made_up(MISSED_SAVE, {}, play_out=True), ())["findings"][0]["played_out"]
    assert (set(own), own["hindrance"], own["verdict"]) == (FIELDS, "forced", None)


def test_the_command_plays_out_as_the_api_does_and_adds_hindsight(gains, tmp_path):
    gains[1], path = (0.9, 0.1), tmp_path / "game.json"
    log = story_log(*HANDS, moves="c Bob 4; d B5", clue_tokens=1)  # so Bob has to discard
    path.write_text(api.convert(log, "native").text)
    data = json.loads(invoke("review", path, "--play-out", "--json").stdout)
    assert data == api.review(log, play_out=True).to_dict()
    assert data["hindsight"]["exact"]
    assert data["findings"][0]["played_out"]["blamed"]["gain"] == 0.9
