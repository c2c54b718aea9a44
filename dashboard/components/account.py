"""The account of a game's missing points."""

from dash import html

from analyzer.findings.account import Entry, account
from analyzer.findings.analysis import Analysis
from analyzer.words import summary
from dashboard.components.basics import Node, jump, panel, quiet, tag


def account_panel(analysis: Analysis) -> Node:
    rows = [_row(analysis, entry) for entry in account(analysis)]
    body = [
        html.Ul(rows, className="account"),
        quiet(caution) if (caution := summary.account_caution(analysis)) else None,
    ]
    if not rows:
        body = [html.P("Nowhere: every point was scored. Well played!")]
    return panel("Where the points went", *body, id="account")


def _row(analysis: Analysis, entry: Entry) -> Node:
    text, fault = summary.entry_text(analysis, entry), summary.entry_blame(analysis, entry)
    words: list[Node] = [text]
    if entry.turn:
        words = [jump(text, turn=entry.turn)]
    if entry.finding:
        words = [jump(f"Turn {entry.finding.turn}", turn=entry.finding.turn), f": {text}"]
    return html.Li(
        [
            html.Strong(f"−{entry.points:g}", className="points"),
            html.Span([*words, " ", tag(fault) if fault else None]),
        ]
    )
