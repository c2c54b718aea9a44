"""The move list's entries: each move in short, with its meaning and its mark."""

from analyzer.findings.clues import WASTED_CLUE
from analyzer.review.analysis import Analysis
from analyzer.review.lesson import fine_moves
from analyzer.review.moves import gist
from analyzer.rules.moves import ClueMove
from analyzer.rules.turn import Turn
from analyzer.words.phrases import used
from dashboard.board.grade_data import blamed_turns, mark_data
from dashboard.payloads import ListedMove, MarkChip

LOSS = "loss"  # the mark of a move that lost a last copy, and is not blamed


def move_list(analysis: Analysis) -> list[ListedMove]:
    marks = marks_by_turn(analysis)
    return [
        _move(turn) | {"gist": gist(analysis, turn), "mark": marks.get(turn.number)}
        for turn in analysis.game.turns
    ]


def _move(turn: Turn) -> ListedMove:
    move = turn.move
    if isinstance(move, ClueMove):
        return {"clue": move.clue, "to": move.receiver}
    face = turn.before.deck[move.card] if turn.before.is_known(move.card) else None
    return {"verb": used(turn), "face": face}


def marks_by_turn(analysis: Analysis) -> dict[int, MarkChip]:
    """Each step overrules those before it."""
    marks = {f.turn: MarkChip(name="fine", label="✓ fine move") for f in fine_moves(analysis)}
    for finding in analysis.findings:
        if finding.points_lost:
            marks[finding.turn] = {"name": LOSS, "label": "↓ lost"}
        elif finding.kind is WASTED_CLUE and not analysis.is_dismissed(finding):
            marks[finding.turn] = {"name": "wasted", "label": "wasted clue"}
    for turn in blamed_turns(analysis):
        if (grade := analysis.grade(turn)) is None:
            marks[turn] = {"name": "mistake", "label": "? mistake"}
        elif grade.cost:
            marks[turn] = mark_data(grade)
    return marks
