"""The account of a game's missing points."""

from dash import html

from analyzer.grading.grades import LEAST_COST, Mark
from analyzer.review.account import Entry, account, account_caution, entry_blame, entry_text
from analyzer.review.analysis import Analysis
from analyzer.words.phrases import quarters
from dashboard.components.basics import Node, jump, panel, quiet, tag


def account_panel(analysis: Analysis) -> Node:
    rows = _rows(analysis, account(analysis))
    body = [
        html.Ul(rows, className="account"),
        quiet(caution) if (caution := account_caution(analysis)) else None,
    ]
    if not rows:
        body = [html.P("Nowhere: every point was scored. Well played!")]
    return panel("Where the points went", *body, id="account")


def _rows(analysis: Analysis, entries: list[Entry]) -> list[Node]:
    """Several small charges are one row, which unfolds."""
    small = [e for e in entries if e.finding and e.points < LEAST_COST[Mark.MISTAKE]]
    if len(small) < 2:
        return [_row(analysis, entry) for entry in entries]
    folded = [
        html.Summary(f"{len(small)} inaccuracies"),
        html.Ul([_row(analysis, entry) for entry in small], className="account"),
    ]
    return [
        *(_row(analysis, entry) for entry in entries if entry not in small),
        html.Li([_points(sum(entry.points for entry in small)), html.Details(folded)]),
    ]


def _row(analysis: Analysis, entry: Entry) -> Node:
    text, fault = entry_text(analysis, entry), entry_blame(analysis, entry)
    words: list[Node] = [text]
    if entry.turn:
        words = [jump(text, turn=entry.turn)]
    if entry.finding:
        words = [jump(f"Turn {entry.finding.turn}", turn=entry.finding.turn), f": {text}"]
    return html.Li([_points(entry.points), html.Span([*words, " ", tag(fault) if fault else None])])


def _points(points: float) -> Node:
    return html.Strong(f"−{quarters(points)}", className="points")
