import pytest

from analyzer import api
from analyzer.findings.analysis import analyse
from analyzer.replay.game import replay
from analyzer.rules.variant import UNKNOWN
from benchmarks.generator import game_log
from schemas import Clue
from tests.helpers import BASIC, only_game


def as_recorded(log, with_slots):
    """The log as a table would keep it: no deck, so only the cards that left a hand are named."""
    game, actions = replay(log), []
    for action, move, after in zip(log.actions, game.moves, game.positions[1:], strict=True):
        if isinstance(action, Clue) and with_slots:
            slots = tuple(after.slot_of(move.receiver, card) for card in after.pointed)
            action = action.model_copy(update={"slots": slots})
        actions.append(action)
    return log.model_copy(update={"deck": (), "actions": tuple(actions)})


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
    game = only_game("players: Alice, Bob\nAlice clues Bob 4 at 1\nBob discards 4 B5")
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
