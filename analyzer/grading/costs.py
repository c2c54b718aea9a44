"""Which moves a game's lost points are charged to.

Later events may excuse a loss or set its price. They never create one.
"""

from math import floor
from typing import NamedTuple

FAULTY_LOSS = 0.25  # points
ROUNDS_TO_SHOW = 2  # the harm of a move often shows on the teammate who trusted it


class Suspect(NamedTuple):
    """A move whose loss is large enough to be faulted."""

    move: int  # counted from 0
    loss: float
    max_score_fall: int = 0
    proven_fall: int = 0  # of the hindsight curve


def charged(suspects: list[Suspect], expected: list[float], seats: int, top: int) -> list[float]:
    """The cost of each move, in quarter points. Together they never exceed the points lost.

    `expected` is the final score to expect after each number of moves, and `top` is the most
    that the deal allowed.
    """
    moves, horizon = len(expected) - 1, ROUNDS_TO_SHOW * seats
    faulted = [each for each in suspects if _is_borne_out(each, expected, horizon)]
    ends = [*(each.move for each in faulted[1:]), moves]
    foreseen, beyond = [0.0] * moves, [0.0] * moves
    for (move, loss, max_score_fall, proven_fall), end in zip(faulted, ends, strict=False):
        fall = max(proven_fall, expected[move] - expected[min(end, move + horizon)])
        foreseen[move] = min(loss, max(fall, max_score_fall))
        beyond[move] = max(0, fall - loss)
    # If that is too much, what no mover could foresee is the first to go.
    lost = max(0, top - expected[-1])
    foreseen = _at_most(foreseen, lost)
    beyond = _at_most(beyond, max(0, lost - sum(foreseen)))
    return _in_quarters([a + b for a, b in zip(foreseen, beyond, strict=True)], lost)


def _is_borne_out(suspect: Suspect, expected: list[float], horizon: int) -> bool:
    """No lucky draw excuses a move that threw away a last copy, or is proven to lose points."""
    before, *after = expected[suspect.move : suspect.move + 1 + horizon]
    return bool(suspect.max_score_fall or suspect.proven_fall) or max(after) < before


def _at_most(amounts: list[float], most: float) -> list[float]:
    total = sum(amounts)
    return [amount * most / total for amount in amounts] if total > most else amounts


def _in_quarters(amounts: list[float], most: float) -> list[float]:
    """The quarters that rounding down leaves over go to the largest remainders."""
    quarters = [floor(4 * amount) for amount in amounts]
    spare = min(round(4 * sum(amounts)), floor(4 * most)) - sum(quarters)
    for move in sorted(range(len(amounts)), key=lambda n: quarters[n] - 4 * amounts[n])[:spare]:
        quarters[move] += 1
    return [count / 4 for count in quarters]
