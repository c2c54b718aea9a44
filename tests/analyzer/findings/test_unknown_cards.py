import pytest

from analyzer import api
from analyzer.coach.candidate import Flaw
from analyzer.findings.analysis import analyse
from analyzer.replay.game import replay
from analyzer.replay.scoring import clue_efficiency
from analyzer.rules.moves import PlayMove
from analyzer.rules.variant import UNKNOWN
from analyzer.words.flaws import flaw_text
from analyzer.words.summary import efficiency_text
from benchmarks.generator import game_log
from tests.helpers import BASIC, as_recorded, only_game, story_log


@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_said_of_a_partly_known_game_is_true_of_the_real_one(seed):
    log = game_log(seed, 2 + seed % 3, slips=0.12)
    real, partial = analyse(replay(log), BASIC), analyse(replay(as_recorded(log, seed % 4)), BASIC)
    assert all(
        seen in (UNKNOWN, card)
        for seen, card in zip(partial.game.deck, real.game.deck, strict=True)
    )
    truths = set(real.findings)
    for finding in partial.findings:
        if finding.reason == "unjudged":
            assert finding.turn in partial.doubtful_turns
            assert not finding.fault
        else:
            assert finding in truths
    told = {finding.turn for finding in partial.counted()} | set(partial.doubtful_turns)
    assert {finding.turn for finding in real.counted()} <= told


def test_the_review_says_what_it_could_not_judge_and_names_no_guessed_card():
    # Alice is not at fault if Cathy's red card, which nobody named, needed the save.
    game = only_game("players: Alice, Bob, Cathy\nAlice clues Cathy red at 5\nBob discards 5 B5")
    review = api.review(game.log, hindsight=True).to_dict()
    assert [(f["card"], f["reason"], f["points_lost"]) for f in review["findings"]] == [
        ("B5", "unjudged", 1)
    ]
    assert "The verdict on turn 2 depends on those cards" in review["warnings"][0]
    assert review["hindsight"] == {"best": None, "exact": False, "unsupported": "unknown_cards"}


def test_a_card_that_can_be_only_one_thing_is_a_fact():
    game = only_game("players: Alice, Bob\nA c B 5 1\nB c A 1 1\nA c B red 1")
    assert game.setup.variant.card_names[game.deck[9]] == "R5"
    assert game.deck.count(UNKNOWN) == 49


def test_a_play_that_unrecorded_cards_ruled_out_is_not_called_a_guess():
    moves = "c Bob 1; p R1 1; c Bob 2; d Y3 5"
    log = story_log("R2 R2 G3 G4 B4", "Y3 Y4 W4 Y2 R1", moves=moves, draws="B3")
    game = replay(as_recorded(log, with_slots=True))
    play = analyse(game, BASIC).adviser.opinion(4).of(PlayMove(8))
    said = flaw_text(game.turn(4).before, play._replace(flaw=Flaw.CANNOT_FIT))
    assert said == "The recorded cards do not show that this card fits."


def test_clue_efficiency_is_a_range_until_the_clued_cards_are_named():
    notes = "players: Alice, Bob\nA c B 1 at 1 2\nB c A 5 at 1 2\n"
    unnamed, named = only_game(notes), only_game(notes + "hand Bob: R1 G1 ? ? ?")
    assert (clue_efficiency(unnamed), efficiency_text(unnamed)) == (None, "1.50 to 2.00")
    assert (clue_efficiency(named), efficiency_text(named)) == (2, "2.00")
