"""What is around every page's own content: its address, its title, and its refusal."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import dash
from dash import dcc, html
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
            follower, page = [], refusal(sentence(error))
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


def refusal(reason: str) -> Page:
    title = "This page cannot be shown"
    return Page(title, [html.H1(title), notice(reason), dcc.Link("Back to the games", href="/")])
