"""Whatever a review says, its own board bears out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.hindsight.solver import hindsight
from analyzer.replay.game import replay
from analyzer.review.explanation import Explanation
from tests.analyzer.reviews import clue, made_up, ungraded, worse
from tests.claims import review
from tests.claims.review import Audit
from tests.helpers import BASIC, H_GROUP, NEWEST_CHOP, sample_log, story
from tests.strategies import games

VARIANTS = st.sampled_from(["Standard", "Multicolor", "Short Sixth Suit", "Black Powder"])
OPTIONS = st.sampled_from(
    [
        {},
        {"fuses": 9},
        {"fuses": 9, "clue_tokens": 2},
        {"deck_plays": True, "card_cycle": True},
        {"all_or_nothing": True},
        {"open_hands": True},
    ]
)
SLIPS = st.sampled_from([0.03, 0.1, 0.3])


def some_turns(game):
    return range(len(game.turns), 0, -17)


@settings(max_examples=120)
@given(
    games(variants=VARIANTS, options=OPTIONS, slips=SLIPS),
    st.sampled_from([BASIC, NEWEST_CHOP, H_GROUP]),
    st.booleans(),
)
@pytest.mark.slow
def test_every_claim_about_a_generated_game_is_true(game, conventions, with_curve):
    curve = hindsight(game.positions, 0.2) if with_curve else None
    analysis = ungraded(game, conventions, curve)
    assert Audit(analysis, weighed_turns=some_turns(game)).untrue == []


def test_a_false_or_unknown_sentence_is_caught(monkeypatch):
    honest = review.explain

    def lying(analysis, finding):
        words = honest(analysis, finding)
        return words._replace(known=words.known.replace("turn 20", "turn 17"), cost="Oh dear.")

    monkeypatch.setattr(review, "explain", lying)
    untrue = Audit(ungraded(replay(sample_log("missed-save")), BASIC)).untrue
    assert any("on turn 17 and had a token" in line for line in untrue)
    assert any("Oh dear (unchecked)" in line for line in untrue)


@pytest.mark.parametrize(
    ("true", "false"),
    [("'5' to Bob", "'2' to Bob"), ("cost 1 point", "cost 2 points"), ("0.9 points", "2 points")],
)
def test_so_is_one_that_misquotes_a_grade(monkeypatch, true, false):
    game = story("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5")
    analysis, honest = made_up(game, {1: worse(0.9, clue(game, "5"))}), review.explain
    assert Audit(analysis).untrue == []

    def lying(*about):
        return Explanation(*(part.replace(true, false) for part in honest(*about)))

    monkeypatch.setattr(review, "explain", lying)
    (untrue,) = Audit(analysis).untrue
    assert false in untrue
