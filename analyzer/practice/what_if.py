"""Other moves from a position of a game, and what they would have been worth."""

from analyzer.hindsight.solver import hindsight
from analyzer.replay.game import Replay
from analyzer.rules.moves import Move
from schemas import HanabiError

SOLVER_SECONDS = 2.0


def explore(game: Replay, turn: int, moves: list[Move]) -> Replay:
    if not 1 <= turn <= len(game.positions):
        raise HanabiError(f"this game has no turn {turn}")
    return game.branch(turn, moves)


def best_in_reach(branch: Replay, seconds: float = SOLVER_SECONDS) -> tuple[int, int] | None:
    """The bounds on hindsight's score from the branch's end, which are equal once proven."""
    curve = hindsight([branch.last], seconds)
    return None if curve is None else (curve.lower[0], curve.upper[0])
