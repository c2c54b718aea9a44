"""How a review tells what came of playing its moves out."""

import json

import pytest
from analyzer.coach.verdict import Hindrance, PlayedOut, Verdict
from analyzer.words.played_out import played_out_text

from analyzer import api
from analyzer.coach import playing_out
from analyzer.findings.account import account
from analyzer.findings.analysis import analyse
from analyzer.output.chat import chat_summary
from analyzer.practice.puzzles import attempt, is_puzzle
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.words.findings import blame, explain
from analyzer.words.puzzles import in_the_game, your_move
from analyzer.words.summary import entry_line
from tests.claims.review import Audit
from tests.helpers import BASIC, invoke, sample, sample_log, story

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")
MISSED_SAVE = analyse(story(*HANDS, moves="c Bob 4; d B5"), BASIC)
# Alice spends the only token on Cathy's chop, so nobody is blamed for Bob's.
UNLUCKY = analyse(story(*HANDS, "G5 G2 G3 G4 W3", moves="c Cathy 5; d B5", clue_tokens=1), BASIC)
SAVE = ClueMove(1, MISSED_SAVE.game.setup.variant.clue_by_name["5"])


def luck(turn, gain=-0.2, costly=6):
    return PlayedOut(turn, Verdict.LUCK, DiscardMove(9), gain, 0.05, 100, costly)


def avoidable(turn, better):
    return PlayedOut(turn, Verdict.AVOIDABLE, better, 0.88, 0.1, 40, 30)


def told(analysis, *results):
    """The words for the lost card, which must be true and leave counts and blame alone."""
    played = analysis.with_played_out(results)
    assert Audit(played).untrue == []
    assert played.counted() == analysis.counted()
    return explain(played, played.findings[-1])


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (luck(2), "Bad luck: this was the right move, and it costs points in 6 deals of 100"),
        (luck(2, gain=0.05), "Bad luck: no other move does clearly better, and this one costs"),
        (luck(2, costly=0), "Bad luck: this was the right move, and it costs points in none of"),
        (luck(2, costly=90), "Hard to avoid: this was the right move, though it costs points in"),
        (luck(2)._replace(verdict=Verdict.CLOSE, gain=0.15), "Too close to call"),
        (
            avoidable(2, DiscardMove(9)),
            "Avoidable: discarding the card in slot 1 here is worth 0.9",
        ),
        *((PlayedOut(2, None, hindrance=hindrance), "The") for hindrance in Hindrance),
    ],
)
def test_a_loss_that_nobody_is_blamed_for(result, said):
    words = told(UNLUCKY, result)
    assert words.played_out.startswith(said) and words.played_out in words.text
    assert ("estimate" in words.played_out) == (result.verdict is not None)


def test_a_move_that_cost_nothing_is_fine_and_not_unlucky():
    assert played_out_text(UNLUCKY, luck(1)).startswith("Fine: this was the right move")


def test_for_a_missed_save_the_blamed_moves_verdict_is_told():
    assert told(MISSED_SAVE, luck(2)).played_out == ""
    assert told(MISSED_SAVE, luck(2), avoidable(1, SAVE)).played_out == (
        "Avoidable: saying '5' to Bob in place of Alice's move on turn 1 is worth 0.9 points more "
        "(estimated from 40 deals)."
    )
    assert told(MISSED_SAVE, luck(2), luck(1)).played_out.startswith(
        "A slip, but other moves would have done no better than Alice's move on turn 1"
    )


def test_no_excuse_stands_beside_an_avoidable_move():
    finding, played = UNLUCKY.findings[-1], UNLUCKY.with_played_out([avoidable(2, DiscardMove(9))])
    assert "could not tell" in explain(UNLUCKY, finding).text
    assert "could not tell" not in explain(played, finding).text
    assert (blame(UNLUCKY, finding), blame(played, finding)) == ("nobody's fault", "nobody blamed")


def test_a_played_out_move_that_fails_on_the_real_card_says_so():
    assert "would have misplayed the white 2" in told(UNLUCKY, avoidable(2, PlayMove(9))).text


def test_the_account_and_the_summary_give_the_verdict():
    played = MISSED_SAVE.with_played_out([avoidable(1, SAVE), luck(2)])
    assert entry_line(played, account(played)[0]).endswith("(fault: Alice; avoidable)")
    assert "by the coach's estimate: avoidable (1 point)." in chat_summary(played)
    assert "estimate" not in chat_summary(MISSED_SAVE)


def test_an_avoidable_move_is_a_puzzle_that_the_better_move_solves():
    better, made = DiscardMove(9), UNLUCKY.game.moves[1]
    played = UNLUCKY.with_played_out([avoidable(2, better)])
    assert is_puzzle(played, 2)
    assert not is_puzzle(UNLUCKY, 2) and not is_puzzle(UNLUCKY.with_played_out([luck(2)]), 2)
    right, wrong = attempt(played, 2, better), attempt(played, 2, made)
    assert (right.solved, wrong.solved) == (True, False)
    assert "that one did best" in your_move(right)
    assert [other.move for other in wrong.others] == [better]
    assert "Avoidable" in in_the_game(played, wrong)
    assert not is_puzzle(played.with_dismissed(frozenset({(2, "blind_critical_discard")})), 2)


def test_an_avoidable_move_needs_no_finding_to_be_a_puzzle():
    played = UNLUCKY.with_played_out([avoidable(1, SAVE)])
    answer = attempt(played, 1, SAVE)
    assert answer.solved and answer.finding is None
    assert in_the_game(played, answer).startswith("Alice said '5' to Cathy. Avoidable: ")


@pytest.fixture
def quick_verdicts(monkeypatch):
    """Playing out takes seconds, and tests/analyzer/coach holds it."""

    def close(reader, move):
        return PlayedOut(len(reader.moves) + 1, Verdict.CLOSE, PlayMove(3), 0.15, 0.08, 64, 5)

    monkeypatch.setattr(playing_out, "play_out", close)


@pytest.mark.usefixtures("quick_verdicts")
def test_play_out_adds_hindsight_and_a_result_to_each_finding_that_cost_points():
    data = json.loads(invoke("review", sample("missed-save"), "--play-out", "--json").stdout)
    assert data == api.review(sample_log("missed-save"), play_out=True).to_dict()
    assert data["hindsight"]["exact"]
    assert all(("played_out" in f) == (f["cost"] > 0) for f in data["findings"])
    own = next(f["played_out"] for f in data["findings"] if f["turn"] == 22 and f["cost"])
    assert (own["turn"], own["blamed"]["turn"]) == (22, 20)
    figures = [own[key] for key in ("verdict", "better", "gain", "error", "deals")]
    assert figures == ["close", {"action": "play", "index": 3}, 0.15, 0.08, 64]
    assert "Too close to call" in invoke("review", sample("missed-save"), "--play-out").stdout
