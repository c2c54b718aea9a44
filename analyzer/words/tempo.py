"""A point lost to time, in sentences."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.costs import copy_near_the_bottom
from analyzer.findings.model import TempoReason
from analyzer.rules.turn import Turn
from analyzer.words.phrases import joined, mover, ordinal, sentence, slot


def why_time_was_lost(analysis: Analysis, turn: Turn, reason: TempoReason) -> str:
    before, buried = turn.before, buried_copy(turn)
    match reason:
        case TempoReason.PACE_ZERO:
            way = "a clue token" if before.has_token else "a card that was sure to fit"
            return (
                f"Pace was {before.pace}, so there was no turn to spare for a discard, and "
                f"{mover(turn)} had {way}."
            )
        case TempoReason.MISSED_PLAY:
            return joined(missed_play(analysis, turn.number), buried and sentence(buried))
        case TempoReason.HINDSIGHT:
            return buried and sentence(buried)
    assert_never(reason)


def missed_play(analysis: Analysis, number: int) -> str:
    turn, card = analysis.game.turn(number), analysis.curve and analysis.curve.sure_play(number)
    assert isinstance(card, int)
    which = "this very card" if card == turn.card else slot(turn.before, card)
    return (
        f"{mover(turn)} could tell that {which} was sure to fit, and playing it would have kept "
        "more."
    )


def buried_copy(turn: Turn) -> str:
    """A clause, or nothing if the next copy of the card was not near the bottom."""
    place = copy_near_the_bottom(turn)
    if place is None:
        return ""
    where = "the last card" if place == 1 else f"the {ordinal(place)} card from the bottom"
    return f"its next copy was {where} of the deck"
