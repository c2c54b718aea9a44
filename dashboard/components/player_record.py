"""A player's record over many games, in words and in cells. What is missing never looks like 0."""

import datetime
from math import ceil
from typing import Any

import polars as pl
from dash import html

from analyzer.store.intervals import FEWEST_FOR_A_RANGE, margin
from analyzer.words import phrases
from analyzer.words.phrases import count, percent
from dashboard.components.basics import Node, with_tip
from dashboard.components.progress import no_grade

PRAISE_FROM = 0.9
PARTLY_JUDGED = "partly judged"
ACCURACY_TIP = (
    "From 0 to 100, by the points that a player's moves gave up on average, judged from their own "
    "seat. 100 means that no better move was found."
)
GOOD_DEEDS = {
    "good_signals": "Gave a clever clue that got another card played too",
    "good_reads": "Worked out from a teammate's clue which card to play",
    "good_saves": "Warned a teammate whose next discard was a last copy",
}


def strengths(games: pl.DataFrame) -> list[str]:
    """The better of their two shares is always named, and the other if it deserves praise."""

    def total(column: str) -> int:
        return int(games[column].sum())

    lines = [
        f"{words}, {how_often(total(column))}."
        for column, words in GOOD_DEEDS.items()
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
        lines.append("Was never at fault for the discard of a last copy.")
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


def how_often(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def quarters(points: float) -> str:
    """Costs come in quarter points: "6¼". A large total is rounded."""
    return phrases.quarters(points) if points < 100 else f"{round(points):,}"


def points_text(points: float) -> str:
    if 0 < points < 1:
        return f"{quarters(points)} of a point"
    return f"{quarters(points)} point{'' if points == 1 else 's'}"


def long_day(day: datetime.date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def short_day(day: datetime.date, with_year: bool = True) -> str:
    return f"{day.day} {day:%b}" + (f" {day.year}" if with_year else "")


def day_text(day: datetime.date, dated: bool) -> str:
    """A game with no date of its own has only the day on which it was loaded."""
    return short_day(day) if dated else f"added on {short_day(day)}"


def accuracy_heading() -> Node:
    return with_tip("Accuracy", ACCURACY_TIP)


def accuracy_cell(accuracy: float | None, is_graded: bool, is_waiting: bool) -> Node:
    if not is_graded:
        return html.Span(no_grade(is_waiting), className="quiet")
    return html.Strong("–" if accuracy is None else f"{accuracy:.0f}")  # nobody made a move


def mean_accuracy_cell(totals: dict[str, Any]) -> Node:
    cell = accuracy_cell(totals["accuracy"], bool(totals["graded"]), bool(totals["waiting"]))
    if totals["rated"] < FEWEST_FOR_A_RANGE:
        return cell
    give_or_take = margin(totals["spread"], totals["rated"])
    return [cell, html.Span(f"\N{NO-BREAK SPACE}±{ceil(give_or_take)}", className="quiet")]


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
