"""The coach's opinions, the grades and the moves played out, as fields of the JSON review.

These fields are public.
"""

from typing import Any

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.grading.choice import coachs_moves
from analyzer.grading.grades import Grade
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.advice import suggestion
from analyzer.words.grades import grade_text, ungraded_text

NO_REAL_LOSS = 0.1  # points


def coach_data(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    if not analysis.fillings:
        return None
    choice, variant = analysis.choice(turn.number), analysis.game.setup.variant
    if analysis.grades:
        best, sound = choice.purpose(choice.best), choice.sound()
    else:
        near_equals = coachs_moves(choice)
        best, sound = near_equals[0], [candidate.move for candidate in near_equals]
    return {
        "best": move_data(variant, best.move),
        "sound": [move_data(variant, move) for move in sound],
        "text": suggestion(turn.before, best),
    }


def grade_data(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    grade = analysis.grade(turn.number)
    if grade is None:
        return None
    return {
        "loss": grade.loss,
        "better": grade.better and move_data(analysis.game.setup.variant, grade.better),
        "cost": grade.cost,
        "expected": grade.expected,
        "mark": grade.mark.value,
        "text": grade_text(analysis, turn),
    }


def move_data(variant: Variant, move: Move) -> dict[str, Any]:
    if not isinstance(move, ClueMove):
        return {"action": move.kind.value, "index": move.card}
    clue = variant.clues[move.clue]
    said = clue.name if clue.is_color else clue.number
    return {"action": move.kind.value, "to": move.receiver, "clue": said}


def played_out_data(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    """About the finding's own move, with that of a teammate who is blamed under `blamed`."""
    data = _played_out(analysis, finding.turn)
    if finding.deciding_turn != finding.turn:
        data["blamed"] = _played_out(analysis, finding.deciding_turn)
    return data


def _played_out(analysis: Analysis, turn: int) -> dict[str, Any]:
    grade = analysis.grade(turn)
    result = grade.played_out if grade else None
    text = grade_text(analysis, analysis.game.turn(turn))
    if grade is None or result is None or result.rival is None:
        return dict.fromkeys(("verdict", "better", "gain", "error")) | {
            "turn": turn,
            "deals": 0,
            "costly_deals": 0,
            "hindrance": "unknown_rules" if analysis.ungraded else "forced",
            "text": ungraded_text(analysis.ungraded) if analysis.ungraded else text,
        }
    return {
        "turn": turn,
        "verdict": _verdict(grade),
        "better": move_data(analysis.game.setup.variant, result.rival),
        "gain": result.gain,
        "error": result.error,
        "deals": result.deals,
        "costly_deals": result.costly_deals,
        "hindrance": None,
        "text": text,
    }


def _verdict(grade: Grade) -> str:
    if not grade.is_sound:
        return "avoidable"
    return "luck" if grade.loss < NO_REAL_LOSS else "close"
