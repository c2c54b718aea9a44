"""The move list's entries: each move in short, with its meaning and its mark."""

from analyzer.findings.analysis import Analysis
from analyzer.findings.habits import THEMES, Theme
from analyzer.findings.lesson import fine_moves
from analyzer.rules.moves import ClueMove
from analyzer.rules.turn import Turn
from analyzer.words.gists import gist
from analyzer.words.phrases import used
from dashboard.board.frames import Data

# Where the move itself looks innocent, the mark says what was wrong with it.
_UNSEEN_FAULTS: dict[Theme | None, str] = {
    Theme.UNSAVED: "✗ missed save",
    Theme.MISSED_FINESSE: "✗ missed finesse",
    Theme.MISSED_PLAY: "✗ missed play",
    Theme.MISLEADING_CLUE: "✗ misleading",
    Theme.WASTED_CLUE: "✗ wasted",
    Theme.LATE_DISCARD: "✗ too late",
}


def move_list(analysis: Analysis) -> list[Data]:
    marks = _marks(analysis)
    return [
        _move(turn) | {"gist": gist(analysis, turn), "mark": marks.get(turn.number)}
        for turn in analysis.game.turns
    ]


def _move(turn: Turn) -> Data:
    move = turn.move
    if isinstance(move, ClueMove):
        return {"clue": move.clue, "to": move.receiver}
    face = turn.before.deck[move.card] if turn.before.is_known(move.card) else None
    return {"verb": used(turn), "face": face}


def _marks(analysis: Analysis) -> dict[int, Data]:
    """By turn. Each step overrules those before it."""
    marks = {f.turn: {"name": "fine", "label": "✓ fine move"} for f in fine_moves(analysis)}
    for finding in analysis.findings:
        if finding.points_lost:
            marks[finding.turn] = {"name": "loss", "label": "↓ lost"}
    for finding in reversed(analysis.counted()):
        for turn in finding.blamed_turns:
            grade = analysis.grade(turn)
            label = _UNSEEN_FAULTS.get(THEMES[finding.reason], "✗ mistake")
            if grade and grade.cost:
                label = f"✗ {grade.mark} −{grade.cost:g}"
            marks[turn] = {"name": "mistake", "label": label}
    return marks
