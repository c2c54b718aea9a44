"""A move's grade and its better move, as the board shows them."""

from analyzer.grading.grades import Grade, Mark
from analyzer.review.analysis import Analysis
from analyzer.review.moves import grade_text
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.turn import Turn
from analyzer.words.advice import backfire
from dashboard.payloads import MarkChip, MoveGrade, Suggestion

_SIGNS = {
    Mark.BLUNDER: "??",
    Mark.MISTAKE: "?",
    Mark.INACCURACY: "?!",
    Mark.EXCUSED: "≈",
    Mark.SOUND: "✓",
}
_DISMISSED: MarkChip = {"name": "dismissed", "label": "dismissed"}


def mark_data(grade: Grade) -> MarkChip:
    cost = f" −{grade.cost:g}" if grade.cost else ""
    return {"name": grade.mark, "label": f"{_SIGNS[grade.mark]} {grade.mark}{cost}"}


def blamed_turns(analysis: Analysis) -> set[int]:
    """Those of the mistakes that count."""
    return {turn for finding in analysis.counted() for turn in finding.blamed_turns}


def grade_data(analysis: Analysis) -> list[MoveGrade]:
    """One for each move, or none in a game without grades."""
    if analysis.grades is None:
        return []
    blamed = blamed_turns(analysis)
    return [
        _grade(analysis, turn, grade, is_dismissed=bool(grade.cost) and turn.number not in blamed)
        for turn, grade in zip(analysis.game.turns, analysis.grades.moves, strict=True)
    ]


def _grade(analysis: Analysis, turn: Turn, grade: Grade, is_dismissed: bool) -> MoveGrade:
    better = None if grade.is_sound or is_dismissed else grade.better
    return {
        "mark": _DISMISSED if is_dismissed else mark_data(grade),
        "text": grade_text(analysis, turn),
        "better": as_numbers(better) if better else None,
        "suggestion": _suggestion(turn, better) if better and grade.cost else None,
        "playedOut": grade.played_out is not None,
    }


def _suggestion(turn: Turn, move: Move) -> Suggestion:
    """The better move, drawn on its cards."""
    if isinstance(move, ClueMove):
        cards = turn.before.after_unchecked(move).pointed
        action = f"say {turn.before.setup.variant.clues[move.clue].name}"
    else:
        cards, action = (move.card,), move.kind
    # What is right from the seat may be no better with these very cards.
    source = "coach" if backfire(turn, move) else "better"
    return {"cards": cards, "label": f"{source}: {action}"}
