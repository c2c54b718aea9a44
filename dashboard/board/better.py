"""The better move on a turn, as the board draws it."""

from analyzer.findings.analysis import Analysis
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.flaws import backfire
from dashboard.board.frames import Data


def better_moves(analysis: Analysis) -> dict[int, Data]:
    """By turn, for the moves that count as mistakes."""
    blamed = {analysis.game.turn(n) for found in analysis.counted() for n in found.blamed_turns}
    return {
        turn.number: _drawn(turn.before, *_advised(turn, grade.better))
        for turn in blamed
        if (grade := analysis.grade(turn.number)) and grade.better
    }


def _advised(turn: Turn, move: Move) -> tuple[Move, str]:
    """What is right from the seat may be no better with these very cards."""
    return move, "coach" if backfire(turn, move) else "better"


def _drawn(position: Position, move: Move, source: str) -> Data:
    if isinstance(move, ClueMove):
        cards = position.after_unchecked(move).pointed
        action = f"say {position.setup.variant.clues[move.clue].name}"
    else:
        cards, action = (move.card,), move.kind
    return {"cards": cards, "action": action, "source": source}
