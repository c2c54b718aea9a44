"""Which moves a game's lost points are charged to.

Later events may excuse a loss or set its price. They never create one.
"""

from math import floor
from typing import NamedTuple

FAULTY_LOSS = 0.25  # points
ROUNDS_TO_SHOW = 2  # the harm of a move often shows on the teammate who trusted it
MOST_TIMES_ITS_LOSS = 3  # without visible harm, more of a fall than this is put down to luck


class Suspect(NamedTuple):
    """A move whose loss is large enough to be faulted."""

    move: int  # counted from 0
    loss: float
    did_harm: bool = False  # it led to a misplay, a lost last copy or a fall in the hindsight curve
    points_gone: float = 0  # those that went with that harm
    fuses: int = 0  # those that it burnt, if the game ended in a strikeout


def charged(suspects: list[Suspect], expected: list[float], seats: int, top: int) -> list[float]:
    """The cost of each move, in quarter points. Together they never exceed the points lost.

    `expected` is the final score to expect after each number of moves, and `top` is the most
    that the deal allowed.
    """
    moves, horizon = len(expected) - 1, ROUNDS_TO_SHOW * seats
    faulted = [each for each in suspects if _is_borne_out(each, expected, horizon)]
    ends = [*(each.move for each in faulted[1:]), moves]
    seen, foreseen, beyond = ([0.0] * moves for _ in range(3))
    for (move, loss, did_harm, points_gone, _), end in zip(faulted, ends, strict=False):
        fall = max(0, expected[move] - expected[min(end, move + horizon)])
        if not did_harm:
            fall = min(fall, MOST_TIMES_ITS_LOSS * loss)
        seen[move] = points_gone
        foreseen[move] = max(0, (loss if did_harm else min(loss, fall)) - points_gone)
        beyond[move] = max(0, fall - max(loss, points_gone))
    _share_a_strikeout(faulted, beyond)
    # Points that were seen to go are charged first, and those that no mover could foresee last.
    lost, costs = max(0, top - expected[-1]), [0.0] * moves
    for claims in (seen, foreseen, beyond):
        granted = _at_most(claims, max(0, lost - sum(costs)))
        costs = [cost + more for cost, more in zip(costs, granted, strict=True)]
    return _in_quarters(costs, lost)


def _share_a_strikeout(faulted: list[Suspect], beyond: list[float]) -> None:
    """It is the work of every fuse that was burnt, and not of the last alone."""
    if faulted and faulted[-1].fuses:
        fall, beyond[faulted[-1].move] = beyond[faulted[-1].move], 0
        fuses = sum(each.fuses for each in faulted)
        for each in faulted:
            beyond[each.move] += fall * each.fuses / fuses


def _is_borne_out(suspect: Suspect, expected: list[float], horizon: int) -> bool:
    before, *after = expected[suspect.move : suspect.move + 1 + horizon]
    return suspect.did_harm or max(after) < before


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
