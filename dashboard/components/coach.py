"""The coach's part of a review: its own game on the same deal, and the moves being played out."""

from typing import NamedTuple

from dash import html

from analyzer.pipeline.coaching import PendingWork
from analyzer.review.analysis import Analysis
from analyzer.words.phrases import count, sentence
from dashboard.components.basics import Node, link_button, panel, quiet


class CoachesScore(NamedTuple):
    score: int
    address: str  # of their game


class CoachWork(NamedTuple):
    """How far coaches have got with a stored game."""

    outstanding: PendingWork = PendingWork()
    score: CoachesScore | None = None
    refusal: str | None = None  # why they cannot play the deal


def coach_panel(analysis: Analysis, work: CoachWork, served: bool) -> Node:
    parts = [_their_game(analysis, work, served), _status(work.outstanding)]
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


def _status(outstanding: PendingWork) -> Node:
    if outstanding.has_failed:
        return quiet(
            "The coaches had to stop; the server's terminal says why. Play a move out to try again."
        )
    if not outstanding.turns:
        return None
    first, *more = outstanding.turns
    then = f", then {count(len(more), 'other move')}" if more else ""
    return html.P(f"Playing out turn {first}{then}…", className="quiet working")
