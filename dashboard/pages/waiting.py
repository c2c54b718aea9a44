"""How a page learns of a recording's entries that wait in the browser. See recorder/waiting.js."""

from dash import Dash, Input, Output, dcc

from dashboard.components.basics import Node, region
from dashboard.pages.scripts import in_browser

# Its data is a count for each recording that has had entries waiting, and changes as they arrive.
WAITING = Input("waiting", "data")


def register(app: Dash) -> None:
    in_browser(
        app,
        "countWaiting",
        Output("waiting", "data"),
        Input("follows-waiting", "id"),
        prevent_initial_call=False,
    )


def follower() -> Node:
    return region("follows-waiting", dcc.Store(id="waiting"))
