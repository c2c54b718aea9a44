"""Pasted text: kept until its game is added, and numbered if refused. See upload/pasted.js."""

from collections.abc import Sequence

from dash import Dash, Input, Output, State, dcc, html

from dashboard.components.basics import Node, region
from dashboard.pages.scripts import in_browser
from dashboard.payloads import PastedError
from schemas import LogError


def register(app: Dash) -> None:
    in_browser(
        app,
        "showPasted",
        Output("pasted-lines", "data-drawn"),
        Input("pasted-error", "data"),
        State("offer", "data"),
        prevent_initial_call=False,
    )
    in_browser(
        app,
        "restorePasted",
        Output("pasted", "value"),
        Output("paste-box", "open"),
        Input("paste-box", "id"),
        prevent_initial_call=False,
    )
    in_browser(app, "forgetPasted", Input("all-added", "data"), State("offer", "data"))


def listing(errors: Sequence[LogError]) -> Node:
    """For the first error. The text itself is still in the browser."""
    if not errors:
        return None
    error = PastedError(message=str(errors[0]), rewrites=errors[0].rewrites)
    return html.Div([region("pasted-lines"), dcc.Store(id="pasted-error", data=dict(error))])
