"""What is around every page's own content: the menu, its address, its title and its refusal."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import dash
from dash import Dash, Input, Output, dcc, html
from flask import g

from analyzer.words.phrases import sentence
from dashboard.components.basics import Node, notice, region
from dashboard.pages import progress
from dashboard.pages.visit import Visit
from schemas import HanabiError


class Page(NamedTuple):
    title: str
    content: list[Node]


def add_page(module: str, path: str, draw: Callable[[Visit], Page], live: bool = True) -> None:
    def layout(**given: str | list[str]) -> Node:
        query = {name: v if isinstance(v, str) else v[-1] for name, v in given.items()}
        try:
            follower = progress.follower() if live else []
            page = draw(Visit(query))
        except HanabiError as error:
            follower, page = [], _refusal(sentence(error))
        g.title = page.title
        # By its id another path is drawn afresh, while a new filter leaves the focus where it is.
        place = zlib.crc32(ascii((path, query.get("subject"))).encode())
        return region(
            f"page-{place}", [dcc.Store(id="visit", data=query), *page.content, *follower]
        )

    def title(**_: str) -> str:
        """Dash asks for it after the layout, in the same request."""
        return f"{g.title} · Hanabi Review"

    where = {"path_template": path} if "<" in path else {"path": path}
    dash.register_page(module, layout=layout, title=title, **where)  # type: ignore[no-untyped-call]


def _refusal(reason: str) -> Page:
    title = "This page cannot be shown"
    return Page(title, [html.H1(title), notice(reason), dcc.Link("Back to the games", href="/")])


# Each entry's address, its label, and the other pages that belong under it.
_MENU = (
    ("/", "Games", ("game", "evening")),
    ("/play", "Play", ()),
    ("/players", "Players", ("player", "compare")),
    ("/practice", "Practice", ("lesson", "homework", "card")),
    ("/record", "Record", ()),
    ("/settings", "Settings", ()),
)


def register(app: Dash) -> None:
    not_found = _refusal("There is no page at this address.")
    add_page("not_found_404", "/404", lambda _: not_found, live=False)  # Dash knows it by this name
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
    def is_here(href: str, others: tuple[str, ...]) -> bool:
        return section in (href.strip("/"), *others)

    return [
        dcc.Link(label, href=href, className="here" if is_here(href, others) else "")
        for href, label, others in _MENU
    ]
