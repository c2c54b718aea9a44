"""The better move for a finding: the coach's, chosen from what the player could see."""

from typing import NamedTuple

from analyzer.coach.candidate import Candidate, Purpose
from analyzer.findings.adviser import GradedAdviser
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import BreakReason, DiscardReason, Finding, MisplayReason, TempoReason
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position


class Advice(NamedTuple):
    turn: int
    better: Candidate | None  # None where the coach agrees, or no other move was sound
    coach_agrees: bool = False


def sound_alternatives(analysis: Analysis, number: int) -> list[Candidate]:
    """The sound moves other than the one made, best first."""
    made = analysis.game.turn(number).move
    return [sound for sound in analysis.adviser.opinion(number).sound if sound.move != made]


def advise(analysis: Analysis, finding: Finding) -> list[Advice]:
    """One piece of advice for each move at fault."""
    return [_advice(analysis, finding, turn) for turn in finding.blamed_turns]


def _advice(analysis: Analysis, finding: Finding, number: int) -> Advice:
    if analysis.adviser.agrees(number):
        return Advice(number, None, coach_agrees=True)
    if isinstance(analysis.adviser, GradedAdviser):
        return Advice(number, analysis.adviser.beside_best(number)[1])
    before, sound = analysis.game.turn(number).before, sound_alternatives(analysis, number)
    missed = (_as_missed(analysis, finding, before, other) for other in sound)
    return Advice(number, next(filter(None, (*missed, *sound)), None))


def _as_missed(
    analysis: Analysis, finding: Finding, before: Position, candidate: Candidate
) -> Candidate | None:
    """The candidate, if it is the very save or play that the finding says was missed."""
    move, card, reason = candidate.move, finding.card, finding.reason
    if isinstance(reason, DiscardReason) and card is not None:
        saves = points_at(before, move, card)
        return candidate._replace(purpose=Purpose.SAVE, cards=(card,)) if saves else None
    if not isinstance(move, PlayMove):
        return None
    if reason is BreakReason.MISSED_FINESSE:
        is_asked = candidate.purpose is Purpose.PLAY_AS_ASKED and not before.is_touched(move.card)
        return candidate if is_asked else None
    if reason in (TempoReason.MISSED_PLAY, MisplayReason.MISSED_PLAY) and analysis.curve:
        return candidate if move.card == analysis.curve.sure_play(finding.turn) else None
    return None


def points_at(position: Position, move: Move, card: int) -> bool:
    if not isinstance(move, ClueMove) or card not in position.hands[move.receiver]:
        return False
    return position.setup.variant.clues[move.clue].touches & position.bit(card) != 0
