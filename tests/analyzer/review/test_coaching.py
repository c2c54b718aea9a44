"""The coach's say in a review: blame, reasons and `--coach`."""

import json

import pytest

from analyzer import api
from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.grading.appraisal import Appraisal
from analyzer.replay.game import replay
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.words.advice import backfire, flaw_text, suggestion
from benchmarks.generator import game_log
from tests.analyzer.reviews import graded, made_up, ungraded
from tests.claims.board import Board
from tests.claims.reasons import is_true
from tests.claims.review import Audit
from tests.helpers import as_recorded, invoke, sample, story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def misplay(analysis):
    assert Audit(analysis).untrue == []
    (finding,) = (finding for finding in analysis.findings if finding.kind.name == "misplay")
    return finding.reason.name, finding.fault


def test_a_clue_on_two_copies_is_its_givers_fault_once_the_game_is_graded():
    moves = "c Bob 1; p Y1 1; c Bob 5; p Y1"
    game = story(HANDS[0], "B5 Y3 Y4 Y1 Y1", moves=moves, draws="W4 W4")
    assert misplay(ungraded(game)) == ("guess", (1,))
    assert misplay(graded(game))[1] == (0,)


def test_a_clue_that_was_overtaken_is_nobodys_fault():
    hands = ("W3 R2 R3 R4 Y1", "B3 Y3 Y4 G4 Y1")
    game = story(*hands, moves="c Bob 1; c Alice yellow; p Y1; p Y1", draws="W4 W4")
    analysis = made_up(game, {})
    assert misplay(analysis) == ("fair_gamble", ())
    assert not analysis.is_puzzle(4)


def test_a_play_that_nothing_asked_for_stays_a_guess():
    assert misplay(ungraded(story(*HANDS, moves="p R2"))) == ("guess", (0,))


def test_with_unknown_cards_a_move_loses_only_what_it_loses_whatever_they_are():
    log = story_log(*HANDS, moves="c Bob 4; c Alice 1; p R1 5", draws="W4")
    analysis = ungraded(replay(as_recorded(log, with_slots=True)))
    choice, thrown = analysis.choice(3), DiscardMove(0)
    in_each = [Appraisal(reader).loss(thrown, choice.best) for reader in choice.readers]
    assert choice.loss(thrown) == min(in_each) < max(in_each)
    assert Audit(analysis, truth=replay(log), weighed_turns=[1, 2, 3]).untrue == []


def test_the_json_names_the_coachs_move_before_each_turn():
    log = story_log("R3 R2 G3 R4 G4", "Y3 W3 B4 Y4 B1", moves="c Bob 1; p B1")
    first, second = (turn["coach"] for turn in api.review(log, coach=True).to_dict()["turns"])
    assert first["best"] == first["sound"][0]
    assert {"action": "clue", "to": 1, "clue": 1} in first["sound"]
    assert second["best"] == {"action": "play", "index": 9}
    assert second["text"] == "Play the card in slot 1, which is sure to fit."
    assert "coach" not in api.review(log, grades=False).to_dict()["turns"][0]


def test_the_coach_has_no_opinion_where_the_game_is_not_judged():
    review = api.review(game_log(0, 3, "Duck (5 Suits)"), coach=True, grades=False)
    assert {turn["coach"] for turn in review.to_dict()["turns"]} == {None}
    assert "The coach" not in review.to_text()


def test_where_the_coach_does_not_know_the_rules_its_best_move_is_among_the_sound_ones():
    log = game_log(0, 3, card_cycle=True)
    review = api.review(log.model_copy(update={"actions": log.actions[:30]}), coach=True)
    opinions = [turn["coach"] for turn in review.to_dict()["turns"]]
    assert all(opinion["best"] == opinion["sound"][0] for opinion in opinions)


def test_the_command_gives_the_coachs_view_of_every_turn():
    turns = json.loads(
        invoke("review", sample("strikeout"), "--coach", "--no-grades", "--json").stdout
    )["turns"]
    text = invoke("review", sample("strikeout"), "--coach", "--no-grades").stdout
    lines = text.partition("The coach, from each player's seat")[2].splitlines()
    assert sum(line.startswith("  Turn ") for line in lines) == len(turns)


# Alice is to move, and cards 5 to 9 are Bob's, oldest first.
BOARD = story("R1 R2 R3 R4 G1", "B5 Y5 W2 Y2 Y1", moves="c Bob 1")


def clue(said):
    return ClueMove(1, BOARD.setup.variant.clue_by_name[said])


@pytest.mark.parametrize(
    ("move", "purpose", "cards", "said"),
    [
        (clue("5"), Purpose.SAVE, (5,), "saving the only blue 5"),
        (clue("2"), Purpose.SAVE, (7,), "saving the white 2, which is still needed"),
        (clue("1"), Purpose.PLAY_CLUE, (9,), "pointing at the yellow 1, which is playable"),
        (clue("2"), Purpose.PLAY_CLUE, (8,), "pointing at the yellow 2, to be played in its turn"),
        (
            clue("2"),
            Purpose.PLAY_CLUE,
            (9,),
            "asking Bob for the yellow 1, which is playable, without pointing at it",
        ),
        (
            clue("yellow"),
            Purpose.SEVERAL_PLAYS,
            (9, 8),
            "getting two cards for one clue: the yellow 1 and the yellow 2",
        ),
        (clue("5"), Purpose.BUY_TIME, (5, 6), "as a stall, to leave Bob time for both 5s"),
        (clue("5"), Purpose.BUY_TIME, (), "as a stall, to keep the deck from running out too soon"),
        (clue("5"), Purpose.CHOP_MOVE, (7,), "as a signal for Bob to keep the white 2"),
        (
            DiscardMove(4),
            Purpose.ASK_FOR_SLOT,
            (9,),
            "as a signal for Bob to play the yellow 1 from slot 1",
        ),
    ],
)
def test_a_reason_says_what_the_board_shows(move, purpose, cards, said):
    assert suggestion(BOARD.positions[0], Candidate(move, purpose, None, cards)).endswith(
        f", {said}."
    )
    assert is_true(Board(BOARD, 1), move, said)


def test_a_false_reason_is_caught():
    assert not is_true(Board(BOARD, 1), clue("2"), "saving the last white 2")
    assert not is_true(Board(BOARD, 1), PlayMove(0), "which is sure to fit")


@pytest.mark.parametrize("reason", [*Purpose, *Flaw])
def test_no_reason_names_a_card_of_the_movers_own(reason):
    position, move = BOARD.positions[0], clue("5") if reason is Purpose.INFORM else DiscardMove(1)
    if isinstance(reason, Flaw):
        text = flaw_text(position, Candidate(move, flaw=reason, cards=(0,)))
    else:
        text = suggestion(position, Candidate(move, reason, cards=(0,)))
    assert text and "the red" not in text and "Alice" not in text


def test_advice_that_goes_wrong_on_the_real_card_says_so():
    turn = story(*HANDS, moves="c Bob 4; c Alice 1").turn(2)
    assert backfire(turn, DiscardMove(5)) == (
        "That would have lost the only blue 5, which Bob could not see."
    )
    assert "would have misplayed the yellow 2" in backfire(turn, PlayMove(6))
    assert backfire(turn, DiscardMove(6)) == ""
