"""The head of a player's page: whether they are getting better, in a sentence and a chart."""

from typing import assert_never

import polars as pl
from dash import html

from analyzer.store import intervals
from analyzer.store.intervals import FEWEST_FOR_A_RANGE, FEWEST_GAMES, Change, Difference, Trend
from analyzer.words.phrases import count, joined
from dashboard.components.basics import Node, quiet
from dashboard.components.charts import accuracy_chart

ACCURACY_IS = "Accuracy, out of 100, says how close the moves came to the best ones in sight."


def improvement(games: pl.DataFrame) -> Node:
    """`games` are the player's graded ones, oldest first."""
    games = games.drop_nulls("accuracy")
    change, recent = intervals.change(games["accuracy"]), intervals.recent_accuracy(games)
    with_games = recent.height == games.height
    window = min(games.height, intervals.recent_window(games.height))
    line = (
        f"The line is the average of up to {window:,} games at a time, and the true level is "
        "very likely within its band."
    )
    key = joined(
        ACCURACY_IS,
        "Each dot is a game." if with_games and games.height else "",
        line if games.height >= FEWEST_FOR_A_RANGE else "",
        "" if games["dated"].all() else "A game without a date stands where it was added.",
    )
    return html.Section(
        [
            html.H2("Am I getting better?"),
            html.P(answer(change, games.height), className="headline"),
            accuracy_chart(recent, with_games) if games.height else None,
            quiet(key),
        ],
        className="night",
        id="improvement",
    )


def answer(change: Change, games: int) -> str:
    found = change.accuracy
    if found is None:
        return (
            f"Too few games to tell: it takes at least {2 * FEWEST_GAMES} graded games, and "
            f"there {'is' if games == 1 else 'are'} {games or 'none'}."
        )
    first, second, gap, margin = figures(found)
    half = count(change.half, "game")
    course = f"from {first} in the first {half} to {second} in the last {change.half:,}"
    match change.trend:
        case Trend.BETTER:
            return f"Yes: accuracy rose {course}, a gain of {gap}, give or take {margin}."
        case Trend.WORSE:
            return f"Not lately: accuracy fell {course}, a drop of {gap}, give or take {margin}."
        case Trend.STEADY:
            return f"Holding steady: accuracy went {course}, give or take {margin}."
        case Trend.TOO_FEW:
            return (
                f"Too few games to tell: accuracy went {course}, but chance alone could move it "
                f"by {margin}."
            )
    assert_never(change.trend)


def figures(found: Difference, digits: int = 0) -> tuple[str, str, str, str]:
    """Both means, the gap between them as shown, and its margin.

    They get more digits where rounding would hide whether the gap exceeds the margin.
    """
    first, second, margin = (round(value or 0, digits) for value in found)
    gap = round(abs(second - first), digits)
    is_blurred = (gap > margin) != found.is_clear or (found.margin and not margin)
    if found.margin is not None and is_blurred and digits < 3:
        return figures(found, digits + 1)
    return (
        f"{first:.{digits}f}",
        f"{second:.{digits}f}",
        f"{gap:.{digits}f}",
        f"{margin:.{digits}f}",
    )
