"""The move list's entries: each move in short, with its meaning and its mark."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.habits import Theme
from analyzer.findings.marks import Mark, Marked, marks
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
    marked = marks(analysis)
    return [
        _move(turn) | {"gist": gist(analysis, turn), "mark": _mark(marked.get(turn.number))}
        for turn in analysis.game.turns
    ]


def _move(turn: Turn) -> Data:
    move = turn.move
    if isinstance(move, ClueMove):
        return {"clue": move.clue, "to": move.receiver}
    face = turn.before.deck[move.card] if turn.before.is_known(move.card) else None
    return {"verb": used(turn), "face": face}


def _mark(marked: Marked | None) -> Data | None:
    if marked is None:
        return None
    label = _UNSEEN_FAULTS.get(marked.theme) or _label(marked.mark)
    return {"name": marked.mark, "label": f"{label} −{marked.cost:g}" if marked.cost else label}


def _label(mark: Mark) -> str:
    match mark:
        case Mark.MISTAKE:
            return "✗ mistake"
        case Mark.AVOIDABLE:
            return "? avoidable"
        case Mark.BAD_LUCK:
            return "~ bad luck"
        case Mark.LOSS:
            return "↓ lost"
        case Mark.FINE:
            return "✓ fine move"
    assert_never(mark)
