"""The better move for a finding, chosen from what the player could see."""

from typing import NamedTuple

from analyzer.coach.sound import Candidate, Purpose, candidates, preference
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.moves import Move
from analyzer.rules.referee import followable_moves


class Advice(NamedTuple):
    turn: int
    better: Candidate | None  # None where there was no sound move
    flawed_save: Candidate | None = None  # then, a save that would have left another card in danger


def weigh_moves(analysis: Analysis, turn: int) -> dict[Move, Candidate]:
    """Every legal move of a turn. With unknown cards, each is taken at its worst."""
    weighings = [
        {candidate.move: candidate for candidate in candidates(view, analysis.conventions)}
        for view in analysis.views(turn)
    ]
    return {
        move: max((weighed[move] for weighed in weighings), key=preference)
        for move in followable_moves(analysis.game.turn(turn).before)
        if weighings and all(move in weighed for weighed in weighings)
    }


def _alternatives(analysis: Analysis, turn: int) -> list[Candidate]:
    made, weighed = analysis.game.turn(turn).move, weigh_moves(analysis, turn).values()
    return sorted((candidate for candidate in weighed if candidate.move != made), key=preference)


def sound_alternatives(analysis: Analysis, turn: int) -> list[Candidate]:
    """The sound moves other than the one made, best first."""
    return [candidate for candidate in _alternatives(analysis, turn) if candidate.is_sound]


def advise(analysis: Analysis, finding: Finding) -> list[Advice]:
    """One piece of advice for each move at fault."""
    return [_advice(analysis, turn) for turn in finding.blamed_turns]


def _advice(analysis: Analysis, turn: int) -> Advice:
    others = _alternatives(analysis, turn)
    if others and others[0].is_sound:
        return Advice(turn, others[0])
    return Advice(turn, None, next((o for o in others if o.purpose is Purpose.SAVE), None))
