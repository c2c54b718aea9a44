"""The better move for a finding, chosen from what the player could see."""

from typing import NamedTuple

from analyzer.coach.by_convention import by_convention
from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.simple_rules import candidates, preference
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import BreakReason, Finding, MisplayReason, TempoReason
from analyzer.rules.moves import DiscardMove, Move, PlayMove
from analyzer.rules.referee import followable_moves


class Advice(NamedTuple):
    turn: int
    better: Candidate | None  # None where there was no sound move
    flawed_save: Candidate | None = None  # then, a save that would have left another card in danger
    backfires: bool = False  # on a card that its player cannot see


def weigh_moves(analysis: Analysis, turn: int) -> dict[Move, Candidate]:
    """Every legal move of a turn. With unknown cards, each is taken at its worst."""
    weighings = [
        {candidate.move: candidate for candidate in candidates(view, analysis.conventions)}
        for view in analysis.views(turn)
    ]
    weighed = {
        move: max((weighing[move] for weighing in weighings), key=preference)
        for move in followable_moves(analysis.game.turn(turn).before)
        if weighings and all(move in weighing for weighing in weighings)
    }
    if analysis.h_group is None:
        return weighed
    reader = analysis.h_group.readers[analysis.game.turn(turn).seat][turn - 1]
    return {move: by_convention(candidate, reader) for move, candidate in weighed.items()}


def _alternatives(analysis: Analysis, turn: int) -> list[Candidate]:
    made, weighed = analysis.game.turn(turn).move, weigh_moves(analysis, turn).values()
    return sorted((candidate for candidate in weighed if candidate.move != made), key=preference)


def sound_alternatives(analysis: Analysis, turn: int) -> list[Candidate]:
    """The sound moves other than the one made, best first."""
    return [candidate for candidate in _alternatives(analysis, turn) if candidate.is_sound]


def advise(analysis: Analysis, finding: Finding) -> list[Advice]:
    """One piece of advice for each move at fault."""
    return [_advice(analysis, finding, turn) for turn in finding.blamed_turns]


def _advice(analysis: Analysis, finding: Finding, number: int) -> Advice:
    before, others = analysis.game.turn(number).before, _alternatives(analysis, number)
    sound = [other for other in others if other.is_sound]
    if not sound:
        saves = (o for o in others if o.purpose is Purpose.SAVE and o.flaw is Flaw.LEAVES_CHOP)
        return Advice(number, None, next(saves, None))
    better = next((other for other in sound if _mends(analysis, finding, other)), sound[0])
    move = better.move
    backfires = isinstance(move, DiscardMove) and before.is_critical(move.card)
    if isinstance(move, PlayMove):
        backfires = not before.is_playable(move.card)
    return Advice(number, better, backfires=backfires)


def _mends(analysis: Analysis, finding: Finding, candidate: Candidate) -> bool:
    """It is the very save, or the very play, that the finding says was missed."""
    if finding.reason is BreakReason.MISSED_FINESSE:
        return candidate.purpose is Purpose.PLAY_AS_ASKED
    if candidate.purpose is Purpose.SAVE:
        return candidate.card == finding.card
    missed = finding.reason in (TempoReason.MISSED_PLAY, MisplayReason.MISSED_PLAY)
    card = analysis.curve.sure_play(finding.turn) if missed and analysis.curve else None
    return card is not None and candidate.move == PlayMove(card)
