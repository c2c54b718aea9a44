"""The Dash app: the frame around every page, and which address shows which page."""

import zlib
from collections.abc import Callable
from urllib.parse import parse_qsl

from dash import ALL, ClientsideFunction, Dash, Input, Output, dcc, html

from analyzer.store.database import Database
from analyzer.words.phrases import sentence
from dashboard import guard, routes
from dashboard.pages import game, games, player, players, practice, record, settings
from dashboard.pages.visit import Visit
from dashboard.ui import Node, notice
from schemas import HanabiError

# The first part of the path, the page, and the menu entry that it belongs under.
PAGES: dict[str, tuple[Callable[[Visit], list[Node]], str]] = {
    "": (games.layout, "/"),
    "game": (game.layout, "/"),
    "players": (players.layout, "/players"),
    "player": (player.layout, "/players"),
    "practice": (practice.layout, "/practice"),
    "record": (record.layout, "/record"),
    "settings": (settings.layout, "/settings"),
}
MENU = {
    "/": "Games",
    "/players": "Players",
    "/practice": "Practice",
    "/record": "Record",
    "/settings": "Settings",
}
_INDEX = """<!DOCTYPE html>
<html lang="en"><head>{%metas%}<title>{%title%}</title>
<link rel="icon" href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>
<text y='8' font-size='10' fill='orange'>✺</text></svg>">{%css%}</head>
<body>{%app_entry%}{%config%}{%scripts%}{%renderer%}</body></html>"""


def create_app(
    database: Database, secret: str | None = None, host: str = "127.0.0.1", demo: bool = False
) -> Dash:
    app = Dash(
        __name__,
        title="Hanabi Review",
        update_title=None,
        enable_mcp=False,
        index_string=_INDEX,
        suppress_callback_exceptions=True,
    )
    app.layout = html.Div([
        dcc.Location(id="url", refresh=False),
        dcc.Store(id="refresh"),
        html.Header(
            [dcc.Link("✺ Hanabi Review", href="/", className="brand"), html.Nav(id="menu")],
            className="top",
        ),
        html.Main(html.P("Loading…", className="quiet"), id="page"),
    ])  # fmt: skip

    @app.callback(
        Output("page", "children"),
        Output("menu", "children"),
        Input("url", "pathname"),
        Input("url", "search"),
        Input("refresh", "data"),
    )
    def show(path: str | None, search: str | None, _: object) -> tuple[Node, list[Node]]:
        name, _, rest = (path or "").strip("/").partition("/")
        visit = Visit(database, rest, dict(parse_qsl((search or "").lstrip("?"))), demo)
        layout, section = PAGES.get(name, (_not_found, ""))
        menu: list[Node] = [
            dcc.Link(label, href=href, className="here" if href == section else "")
            for href, label in MENU.items()
        ]
        # By its id, another address is drawn afresh, and the same one is updated in place.
        place = zlib.crc32(ascii((path, search)).encode())
        return html.Div(_page(layout, visit), id=f"page-{place}"), menu

    app.clientside_callback(  # type: ignore[no-untyped-call]
        ClientsideFunction("hanabi", "followPoint"), Input({"figure": ALL}, "clickData")
    )
    routes.register(app.server, database)
    guard.protect(app.server, secret, host, list(app.csp_hashes()))
    return app


def _page(layout: Callable[[Visit], list[Node]], visit: Visit) -> list[Node]:
    try:
        return layout(visit)
    except HanabiError as error:
        text = sentence(error)
        return [
            html.H1("This page cannot be shown"),
            notice(text),
            dcc.Link("Back to the games", href="/"),
        ]


def _not_found(_: Visit) -> list[Node]:
    raise HanabiError("there is no page at this address")
