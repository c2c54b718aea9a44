"""Other moves from a position of a game, and what they would have been worth."""

from analyzer.coach.candidate import Candidate
from analyzer.coach.ranking import ranked
from analyzer.coach.soundness import worth_suggesting
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.conventions.profile import Conventions
from analyzer.findings.judge import why_not_judged
from analyzer.hindsight.solver import hindsight
from analyzer.replay.game import Replay
from analyzer.rules.moves import Move
from schemas import HanabiError

SOLVER_SECONDS = 2.0


def explore(game: Replay, turn: int, moves: list[Move]) -> Replay:
    if not 1 <= turn <= len(game.positions):
        raise HanabiError(f"this game has no turn {turn}")
    return game.branch(turn, moves)


def hints(branch: Replay, conventions: Conventions) -> list[Candidate]:
    """The best moves at the branch's end, best first. `conventions` are not `auto`."""
    if branch.last.ended or branch.unknown_in_hands or why_not_judged(branch.setup):
        return []
    reader = follow_from_seat(branch, branch.last.seat, conventions)[-1]
    return worth_suggesting([candidate for candidate in ranked(reader) if candidate.is_sound])


def best_in_reach(branch: Replay, seconds: float = SOLVER_SECONDS) -> tuple[int, int] | None:
    """The bounds on hindsight's score from the branch's end, which are equal once proven."""
    curve = hindsight([branch.last], seconds)
    return None if curve is None else (curve.lower[0], curve.upper[0])
