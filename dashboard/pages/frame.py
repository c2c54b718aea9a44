"""What stays on the screen from page to page."""

import dash
from dash import Dash, Input, Output, dcc, html

from dashboard.components.basics import Node

# Each entry's address, its label, and the other pages that belong under it.
_MENU = (
    ("/", "Games", "game"),
    ("/play", "Play", None),
    ("/players", "Players", "player"),
    ("/practice", "Practice", None),
    ("/record", "Record", None),
    ("/settings", "Settings", None),
)


def register(app: Dash) -> None:
    brand = dcc.Link("✺ Hanabi Review", href="/", className="brand")
    app.layout = [
        dcc.Location(id="address", refresh="callback-nav"),
        dcc.Store(id="destination"),
        dcc.Store(id="toast"),
        html.Header([brand, html.Nav(_menu(None), id="menu")], className="top"),
        html.Main(dash.page_container),
    ]

    @app.callback(Output("menu", "children"), Input("address", "pathname"))
    def mark_menu(path: str | None) -> list[Node]:
        return _menu((path or "").strip("/").partition("/")[0])


def _menu(section: str | None) -> list[Node]:
    def is_here(href: str, other: str | None) -> bool:
        return section is not None and section in (href.strip("/"), other)

    return [
        dcc.Link(label, href=href, className="here" if is_here(href, other) else "")
        for href, label, other in _MENU
    ]
