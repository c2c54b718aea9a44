"""A move's grade, its better move and its rivals, as the board shows them."""

from analyzer.grading.grades import Grade, Mark
from analyzer.grading.rivals import with_rivals
from analyzer.review.analysis import Analysis
from analyzer.review.moves import grade_text
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.turn import Turn
from analyzer.words.advice import backfire
from analyzer.words.phrases import in_tenths, quarters
from dashboard.board.frames import move_label
from dashboard.payloads import MarkChip, MoveGrade, Rivals, Suggestion
from schemas import HanabiError

_SIGNS = {
    Mark.BLUNDER: "??",
    Mark.MISTAKE: "?",
    Mark.INACCURACY: "?!",
    Mark.EXCUSED: "≈",
    Mark.SOUND: "✓",
}
_DISMISSED: MarkChip = {"name": "dismissed", "label": "dismissed"}


def mark_data(grade: Grade) -> MarkChip:
    cost = f" −{quarters(grade.cost)}" if grade.cost else ""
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
        "suggestion": _suggestion(turn, better) if better and grade.cost else None,
        "playedOut": grade.played_out is not None,
    }


def rivals_data(analysis: Analysis, number: int) -> Rivals:
    """It takes about a twentieth of a second."""
    if analysis.grades is None or not 1 <= number <= len(analysis.game.turns):
        raise HanabiError(f"this game has no graded move on turn {number}")
    turn = analysis.game.turn(number)
    priced = with_rivals(turn.move, analysis.grades.of(number), analysis.choice(number))
    return {
        "moves": [
            {
                "move": as_numbers(move),
                "label": move_label(turn.before, move),
                "loss": in_tenths(loss),
                "isMade": move == turn.move,
            }
            for move, loss in priced
        ]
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
