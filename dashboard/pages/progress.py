"""Following the queue: how far it has got, and telling a page's live parts when to draw again."""

from typing import NamedTuple

from dash import Dash, Input, Output, State, dcc, html, no_update

from analyzer.pipeline.queue import RETRY_SECONDS
from analyzer.store.progress import Need, Progress, in_need, progress
from analyzer.words.phrases import count
from dashboard.components.basics import Node, region
from dashboard.pages.visit import database

# The inputs of a callback that keeps part of a page up to date. That part must hold no typed text.
LIVE = (Input("revision", "data"), State("visit", "data"))

_BUSY_MILLISECONDS, _RETRYING_MILLISECONDS = 1500, 10_000
_RETRYING = "Giving unproven hindsight more time"


class Standing(NamedTuple):
    counts: Progress
    retrying: bool  # an unproven curve is still to be given more time

    def revision(self, edited: str | None) -> str:
        return f"{self} {edited}"

    def bar(self) -> Node:
        counts = self.counts
        if counts.is_done:
            return html.Div(_RETRYING, className="queue") if self.retrying else None
        done = counts.games - (counts.outdated or counts.quick or counts.ungraded)
        analysing = "Analysing" if counts.quick else "Grading"
        work = "Applying the setting" if counts.outdated else analysing
        text = f"{work}: {done:,} of {count(counts.games, 'game')} done"
        return html.Div([text, html.Progress(value=str(done), max=counts.games)], className="queue")

    def pause(self) -> int:
        return _RETRYING_MILLISECONDS if self.counts.is_done else _BUSY_MILLISECONDS

    def polls(self, so_far: int) -> int:
        """One more is allowed only by an answer, so they cannot pile up at a busy server."""
        return so_far + 1 if self.retrying or not self.counts.is_done else so_far


def register(app: Dash) -> None:
    @app.callback(
        Output("revision", "data"),
        Output("queue", "children"),
        Output("poll", "interval"),
        Output("poll", "max_intervals"),
        Input("poll", "n_intervals"),
        Input("edited", "data"),
        State("revision", "data"),
    )
    def poll(polls: int, edited: str | None, shown: str) -> tuple[object, Node, int, int]:
        now = _standing()
        revision = now.revision(edited)
        return (
            no_update if revision == shown else revision,
            now.bar(),
            now.pause(),
            now.polls(polls),
        )


def follower() -> list[Node]:
    """Make it before the page's content, so that no change in between can be missed."""
    now = _standing()
    return [
        dcc.Store(id="edited"),
        dcc.Store(id="revision", data=now.revision(None)),
        dcc.Interval(id="poll", interval=now.pause(), n_intervals=0, max_intervals=now.polls(0)),
        region("queue", now.bar()),
    ]


def _standing() -> Standing:
    with database().read() as con:
        counts = progress(con)
        waiting = counts.unproven and in_need(con, Need.PROOF, 1, tried_under=RETRY_SECONDS[-1])
    return Standing(counts, bool(waiting))
