"""A move beside a rival, measured by coaches who finish the same deals after each.

Work is counted in moves, so that every machine gives the same answer.
"""

from statistics import fmean, stdev
from typing import Final, NamedTuple

from analyzer.conventions.reader import SeatReader
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.imagining import Imagining
from analyzer.hindsight.solver import quick_fall
from analyzer.rules.moves import Move
from analyzer.rules.position import Position

BATCH: Final = 8  # deals between two looks at the figures
FEWEST_DEALS: Final = 24
MOST_DEALS: Final = 200
MOST_WORK: Final = 24000  # moves, times the seats that read each


class PlayedOut(NamedTuple):
    rival: Move | None  # None if the move was forced
    gain: float = 0.0  # the rival's mean lead over the move made, in points
    error: float = 0.0  # the standard error of that
    deals: int = 0
    costly_deals: int = 0  # those in which the move lowers the best score in reach

    @property
    def is_clear(self) -> bool:
        return self.gain >= 2 * self.error


def play_out(readers: list[SeatReader], move: Move, rival: Move | None) -> PlayedOut:
    """`readers` are those that the mover may have been, just before the move."""
    if rival is None:
        return PlayedOut(None)
    views = [Imagining(reader) for reader in readers]
    gains: list[int] = []
    costly = work = 0
    while len(gains) < FEWEST_DEALS or not _is_settled(gains, work):
        view = views[len(gains) // BATCH % len(views)]
        for team in view.teams(BATCH, f"played out {len(gains)}", None):
            (moves, end), (others, rivals_end) = (team.after(m).finish() for m in (move, rival))
            gains.append(rivals_end.score - end.score)
            costly += _costs_points(team.position, move)
            work += len(team.readers) * (len(moves) + len(others) + 2)
    return PlayedOut(rival, round(fmean(gains), 3), round(_error(gains), 3), len(gains), costly)


def _error(gains: list[int]) -> float:
    return float(stdev(gains) / len(gains) ** 0.5)


def _is_settled(gains: list[int], work: int) -> bool:
    """The gain is plainly on one side of a fault, or the budget is spent."""
    is_plain = abs(fmean(gains) - FAULTY_LOSS) > 3 * _error(gains)
    return is_plain or len(gains) >= MOST_DEALS or work >= MOST_WORK


def _costs_points(before: Position, move: Move) -> bool:
    after = before.after_unchecked(move)
    fall = quick_fall(before, after)
    return after.max_score < before.max_score if fall is None else fall > 0
