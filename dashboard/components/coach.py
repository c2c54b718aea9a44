"""The coach's part of a review: its verdicts, and its own game on the same deal."""

from typing import NamedTuple

from dash import html

from analyzer.findings.analysis import Analysis
from analyzer.findings.estimates import estimate, estimate_for
from analyzer.findings.model import Finding
from analyzer.findings.played_out import costly_turns
from analyzer.pipeline.coaching import Outstanding
from analyzer.words.phrases import count, sentence
from analyzer.words.played_out import played_out_text
from dashboard.board.verdicts import WAITING, Badge, badge
from dashboard.components.basics import Node, jump, link_button, panel, quiet


class CoachesScore(NamedTuple):
    score: int
    address: str  # of their game


class CoachWork(NamedTuple):
    """How far coaches have got with a stored game."""

    outstanding: Outstanding = Outstanding()
    score: CoachesScore | None = None
    refusal: str | None = None  # why they cannot play the deal


def finding_badge(analysis: Analysis, finding: Finding, work: CoachWork) -> Badge | None:
    """Its verdict, or the sign that one is coming."""
    if found := estimate_for(analysis, finding):
        return badge(found)
    is_coming = {finding.deciding_turn, finding.turn} & set(work.outstanding.turns)
    return WAITING if is_coming else None


def chip(shown: Badge | None) -> Node:
    return shown and html.Span(f"{shown.sign} {shown.label}", className=f"estimate {shown.tone}")


def marked(shown: Badge | None, text: str) -> Node:
    """A verdict's sentence names it, and so needs only its sign."""
    if not text:
        return chip(shown)
    sign = shown and html.Span(shown.sign, className=f"estimate sign {shown.tone}")
    return html.P([sign, text])


def coach_panel(analysis: Analysis, work: CoachWork, served: bool) -> Node:
    parts = [_their_game(analysis, work, served), _other_moves(analysis), _status(work.outstanding)]
    return panel("The coach", *parts, id="coach") if any(p is not None for p in parts) else None


def _their_game(analysis: Analysis, work: CoachWork, served: bool) -> Node:
    if work.outstanding.coaches_game:
        return html.Div(quiet("Coaches are playing this deal…"), className="tools their-game")
    if work.refusal:
        return quiet(sentence(work.refusal))
    if work.score is None:
        return None
    scored = html.P(
        [
            "Coaches scored ",
            html.Strong(f"{work.score.score}/{analysis.game.setup.variant.top_score}"),
            " on this deal.",
        ]
    )
    link = link_button("See their game", work.score.address) if served else None
    return html.Div([scored, link], className="tools spread their-game")


def _other_moves(analysis: Analysis) -> Node:
    """Those that were played out on request. A lost point's verdict is told with its finding."""
    costly = costly_turns(analysis)
    rows = [
        html.Li(
            [
                jump(f"Turn {turn}", turn=turn),
                marked(badge(estimate(analysis, result)), played_out_text(analysis, result)),
            ]
        )
        for turn, result in sorted(analysis.played_out.items())
        if turn not in costly
    ]
    return (
        html.Div([html.H3("Played out on request"), html.Ul(rows, className="plain")])
        if rows
        else None
    )


def _status(outstanding: Outstanding) -> Node:
    if outstanding.has_failed:
        return quiet(
            "The coaches had to stop; the server's terminal says why. Play a move out to try again."
        )
    if not outstanding.turns:
        return None
    first, *more = outstanding.turns
    then = f", then {count(len(more), 'other move')}" if more else ""
    return html.P(f"Playing out turn {first}{then}…", className="quiet working")
