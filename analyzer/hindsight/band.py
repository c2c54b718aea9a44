"""The curve of a game whose deck is not fully known, estimated from deals that fit its log."""

import math
from statistics import median_high
from typing import NamedTuple

from analyzer.hindsight.budget import Budget
from analyzer.hindsight.problem import why_unsolvable
from analyzer.hindsight.solver import Solver
from analyzer.replay.game import Replay

DEALS = 40


class Band(NamedTuple):
    """Index n is the position after turn n. The real curve may lie outside it."""

    low: list[int]
    middle: list[int]
    high: list[int]


def estimate_band(game: Replay) -> Band | None:
    """None if the deck is known, or the solver does not model the game. Its steps are fixed."""
    if game.fully_known:
        return None
    unknown, source = game.unknown_cards(), game.chance()
    deals = [game.with_deck(unknown.deal(source)).positions for _ in range(DEALS)]
    if why_unsolvable(deals[0][0]):
        return None
    curves = [Solver(positions, Budget(math.inf)).glance() for positions in deals]
    lowers = list(zip(*(curve.lower for curve in curves), strict=True))
    uppers = zip(*(curve.upper for curve in curves), strict=True)
    return Band([*map(min, lowers)], [*map(median_high, lowers)], [*map(max, uppers)])
