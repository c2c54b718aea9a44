"""The coach's opinions, the grades and the moves played out, as fields of the JSON review.

These fields are public.
"""

from typing import Any

from analyzer.coach.verdict import PlayedOut
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.advice import suggestion
from analyzer.words.grades import grade_text
from analyzer.words.played_out import played_out_text


def coach_data(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    opinion, variant = analysis.adviser.opinion(turn.number), analysis.game.setup.variant
    if not opinion.candidates:
        return None
    best = opinion.candidates[0]
    return {
        "best": move_data(variant, best.move),
        "sound": [move_data(variant, candidate.move) for candidate in opinion.sound],
        "text": suggestion(turn.before, best),
    }


def grade_data(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    if analysis.grades is None:
        return None
    grade = analysis.grades.of(turn.number)
    return {
        "loss": grade.loss,
        "better": grade.better and move_data(analysis.game.setup.variant, grade.better),
        "cost": grade.cost,
        "expected": grade.expected,
        "mark": grade.mark.value,
        "text": grade_text(analysis, analysis.grades, turn),
    }


def move_data(variant: Variant, move: Move) -> dict[str, Any]:
    if not isinstance(move, ClueMove):
        return {"action": move.kind.value, "index": move.card}
    clue = variant.clues[move.clue]
    said = clue.name if clue.is_color else clue.number
    return {"action": move.kind.value, "to": move.receiver, "clue": said}


def played_out_data(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    """About the finding's own move, with that of a teammate who is blamed under `blamed`."""
    data = _result(analysis, analysis.played_out[finding.turn])
    blamed = analysis.played_out.get(finding.deciding_turn)
    if blamed is not None and blamed.turn != finding.turn:
        data["blamed"] = _result(analysis, blamed)
    return data


def _result(analysis: Analysis, result: PlayedOut) -> dict[str, Any]:
    is_judged = result.verdict is not None
    return {
        "turn": result.turn,
        "verdict": result.verdict and result.verdict.value,
        "better": result.better and move_data(analysis.game.setup.variant, result.better),
        "gain": round(result.gain, 3) if is_judged else None,
        "error": round(result.error, 3) if is_judged else None,
        "deals": result.deals,
        "costly_deals": result.costly_deals,
        "hindrance": result.hindrance and result.hindrance.value,
        "text": played_out_text(analysis, result),
    }
