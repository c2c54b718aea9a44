"""Figures that rest on grades, in a table's cells. What is missing never looks like a zero."""

from typing import Any

from dash import html

from analyzer.words.players import ACCURACY_TIP, PARTLY_JUDGED
from analyzer.words.progress import no_grade
from dashboard.components.basics import Node, with_tip


def accuracy_heading() -> Node:
    return with_tip("Accuracy", ACCURACY_TIP)


def accuracy_cell(accuracy: float | None, is_graded: bool, is_waiting: bool) -> Node:
    if not is_graded:
        return html.Span(no_grade(is_waiting), className="quiet")
    return html.Strong("–" if accuracy is None else f"{accuracy:.0f}")  # nobody made a move


def mean_accuracy_cell(totals: dict[str, Any]) -> Node:
    return accuracy_cell(totals["accuracy"], bool(totals["graded"]), bool(totals["waiting"]))


def per_game(average: float | None) -> str:
    return "–" if average is None else f"{average:.2f}"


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
