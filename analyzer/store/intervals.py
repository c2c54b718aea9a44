"""Means and differences with their 95% intervals, and whether a player's accuracy has changed."""

from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

import polars as pl

from analyzer.store.database import Connection, query
from analyzer.store.points import run_length
from analyzer.store.queries import Filter
from analyzer.store.tables import COSTS

FEWEST_GAMES = 5  # on each side of a comparison; with fewer, one odd game decides it
FEWEST_FOR_A_RANGE = 3
STEADY_WITHIN = 3  # points of accuracy
RECENT_GAMES = 10
_NORMAL = 1.959964


def margin(spread: float, games: int) -> float:
    """Of a mean, from the standard deviation of single games."""
    return _student(games - 1) * spread / sqrt(games)


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its series. It is within 1% from 2 degrees up."""
    z = _NORMAL
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


class Difference(NamedTuple):
    first: float
    second: float
    margin: float | None  # None if there are too few games

    @property
    def gain(self) -> float:
        return self.second - self.first

    @property
    def is_clear(self) -> bool:
        return self.margin is not None and abs(self.gain) > self.margin + 1e-9


def difference(first: pl.Series, second: pl.Series) -> Difference:
    """Of two means. Values in one row are a pair, and null stands where a side has none.

    With every row paired this is the paired t interval, and with none it is Welch's, at the
    smaller side's degrees of freedom.
    """
    sides = (first, second)
    means = [float(side.sum()) / side.count() for side in sides]
    fewest = min(side.count() for side in sides)
    if fewest < FEWEST_GAMES:
        return Difference(means[0], means[1], None)
    pull, other_pull = (
        ((side - mean) / sqrt(side.count() * (side.count() - 1))).fill_null(0)
        for side, mean in zip(sides, means, strict=True)
    )
    error = sqrt(((pull - other_pull) ** 2).sum())
    return Difference(means[0], means[1], _student(fewest - 1) * error)


class Trend(Enum):
    BETTER = auto()
    WORSE = auto()
    STEADY = auto()
    TOO_FEW = auto()


class Change(NamedTuple):
    trend: Trend
    half: int  # the games on each side
    accuracy: Difference | None  # None if a half has too few games


def change(accuracy: pl.Series) -> Change:
    """From the earlier half of the games to the later. An odd game in the middle is in neither."""
    half = accuracy.len() // 2
    if half < FEWEST_GAMES:
        return Change(Trend.TOO_FEW, half, None)
    unpaired = accuracy.clear(half)
    found = difference(
        pl.concat([accuracy.head(half), unpaired]), pl.concat([unpaired, accuracy.tail(half)])
    )
    if found.is_clear:
        return Change(Trend.BETTER if found.gain > 0 else Trend.WORSE, half, found)
    is_steady = abs(found.gain) + (found.margin or 0) <= STEADY_WITHIN
    return Change(Trend.STEADY if is_steady else Trend.TOO_FEW, half, found)


def recent_window(games: int) -> int:
    return max(RECENT_GAMES, run_length(games))


def recent_accuracy(games: pl.DataFrame) -> pl.DataFrame:
    """The `mean` of the games up to each one, and its `margin`. Of many games it keeps a few."""
    window, step = recent_window(games.height), run_length(games.height)
    accuracy = pl.col("accuracy")
    kept = games.with_columns(
        mean=accuracy.rolling_mean(window, min_samples=FEWEST_FOR_A_RANGE),
        spread=accuracy.rolling_std(window, min_samples=FEWEST_FOR_A_RANGE),
        games=pl.int_range(1, pl.len() + 1).clip(upper_bound=window),
    ).gather_every(step, offset=(games.height - 1) % step)
    margins = [
        None if spread is None else margin(spread, count)
        for spread, count in kept.select("spread", "games").rows()
    ]
    return kept.with_columns(margin=pl.Series(margins, dtype=pl.Float64))


class Comparison(NamedTuple):
    games: tuple[int, int]
    shared_deals: int
    figures: dict[str, Difference]  # `accuracy`, `lost` and the costs. Empty if a side has no game


def compare(con: Connection, first: Filter, second: Filter) -> Comparison:
    """Of the graded games, with those on one deal counted as one. A player's costs are theirs."""
    figures = ("accuracy", "lost", *COSTS)
    sides = [_games(con, chosen) for chosen in (first, second)]
    games = (sides[0].height, sides[1].height)
    if not all(games):
        return Comparison(games, 0, {})
    ours, theirs = (side.group_by("deal").mean() for side in sides)
    deals = ours.join(theirs, on="deal", how="full", suffix="_second")
    found = {name: difference(deals[name], deals[f"{name}_second"]) for name in figures}
    return Comparison(games, ours.height + theirs.height - deals.height, found)


def _games(con: Connection, chosen: Filter) -> pl.DataFrame:
    source, values = chosen.games() if chosen.player is None else chosen.seats()
    return query(
        con,
        f"""SELECT hash(coalesce(deal_id, game_id)) AS deal, accuracy,
        (top_score - score)::DOUBLE AS lost, {", ".join(COSTS)}
        FROM {source} AND accuracy IS NOT NULL""",
        values,
    )
