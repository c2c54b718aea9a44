"""A player's record over many games, in words and in cells. What is missing never looks like 0."""

import datetime
from typing import Any

import polars as pl
from dash import html

from analyzer.words.phrases import count, percent
from dashboard.components.basics import Node, with_tip
from dashboard.components.progress import no_grade

PRAISE_FROM = 0.9
PARTLY_JUDGED = "partly judged"
ACCURACY_TIP = (
    "From 0 to 100, by the points that a player's moves gave up on average, judged from their own "
    "seat. 100 means that no better move was found."
)
_GOOD_DEEDS = {
    "good_saves": "Saved a critical card on a teammate's chop {}.",
    "good_signals": "Gave a finesse, bluff or prompt that worked {}.",
    "good_reads": "Answered a teammate's finesse, bluff or prompt {}.",
}


def strengths(games: pl.DataFrame) -> list[str]:
    """The better of their two shares is always named, and the other if it deserves praise."""

    def total(column: str) -> int:
        return int(games[column].sum())

    lines = [
        words.format(count(total(column), "time"))
        for column, words in _GOOD_DEEDS.items()
        if total(column)
    ]
    moves = [
        (total("clues"), total("wasted_clue"), "of their clues were useful, or a fair way to pass"),
        (total("plays"), total("failed_plays"), "of their plays fitted"),
    ]
    shares = sorted(((1 - bad / made, words) for made, bad, words in moves if made), reverse=True)
    lines += [
        f"{percent(share)} {words}."
        for place, (share, words) in enumerate(shares)
        if share >= PRAISE_FROM or (share and place == 0)
    ]
    if not (total("blind_critical_discard") or total("clued_critical_discard")):
        lines.append("Was never at fault for a critical discard.")
    if clean := games.filter(mistakes=0).height:
        lines.append(f"Played {clean:,} of {count(games.height, 'game')} without a mistake.")
    return lines


def partly_judged_note(partly: int, games: int) -> str:
    if not partly:
        return ""
    return (
        f"In {partly:,} of {count(games, 'game')} some moves depend on cards that nobody recorded, "
        "and are not judged. The real numbers of mistakes may be higher."
    )


def points_text(points: float) -> str:
    return count(int(points) if points % 1 == 0 else round(points, 2), "point")


def day_text(day: datetime.date, dated: bool) -> str:
    """A game with no date of its own has only the day on which it was loaded."""
    return str(day) if dated else f"added on {day}"


def accuracy_heading() -> Node:
    return with_tip("Accuracy", ACCURACY_TIP)


def accuracy_cell(accuracy: float | None, is_graded: bool, is_waiting: bool) -> Node:
    if not is_graded:
        return html.Span(no_grade(is_waiting), className="quiet")
    return html.Strong("–" if accuracy is None else f"{accuracy:.0f}")  # nobody made a move


def mean_accuracy_cell(totals: dict[str, Any]) -> Node:
    return accuracy_cell(totals["accuracy"], bool(totals["graded"]), bool(totals["waiting"]))


def games_cell(totals: dict[str, Any]) -> list[Node]:
    """Their number, and how many the row's averages rest on, if that is only some."""
    games, graded, partly = totals["games"], totals["graded"], totals["partly_judged"]
    return [
        f"{games:,}",
        html.Div(f"{graded:,}\N{NO-BREAK SPACE}graded", className="quiet")
        if 0 < graded < games
        else None,
        html.Div(f"{partly:,} {PARTLY_JUDGED}", className="quiet") if partly else None,
    ]
