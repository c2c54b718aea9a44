"""Other moves from a position of a game, and what they would have been worth."""

from analyzer.analysis import Analysis
from analyzer.findings.table import Table
from analyzer.hindsight.solver import solve
from analyzer.rules.moves import Move
from analyzer.rules.replay import play_out
from analyzer.words.phrases import told
from dashboard.frames import Data, choices, frame
from dashboard.replay_data import best_text
from schemas import HanabiError

SOLVER_SECONDS = 2.0


def explore(analysis: Analysis, turn: int, moves: list[Move]) -> Data:
    table, t = analysis.table, turn - 1
    if not 0 <= t < len(table.positions):
        raise HanabiError(f"this game has no turn {turn}")
    positions = play_out(table.positions[t], moves, turn)
    branch = Table(table.positions[:t] + positions, table.moves[:t] + moves, table.newest_chop)
    shown = frame(branch, len(branch.moves))
    if analysis.curve:
        shown["best"] = (
            best_text(solve(positions[-1:], SOLVER_SECONDS), 0)
            if moves
            else best_text(analysis.curve, t)
        )
    return {
        "frame": shown,
        "choices": choices(positions[-1]),
        "story": list(map(told, positions, moves)),
    }
