"""Small pieces that pages are made of. Text goes in as text, never as markup."""

import json
import re
from collections.abc import Iterable, Mapping
from secrets import token_hex
from typing import Any
from urllib.parse import urlencode

from dash import dcc, html

from analyzer.words.glossary import TERMS

Node = Any  # a Dash component, a string, or None

_TERM = re.compile(rf"\b({'|'.join(TERMS)})\b", re.IGNORECASE)
_OBVIOUS_IN_PROSE = {"firework", "hindsight"}


def data(**values: object) -> dict[str, Any]:
    """`data-*` attributes, which the scripts in assets/ act on."""
    return {
        f"data-{name}": v if isinstance(v, str) else json.dumps(v, separators=(",", ":"))
        for name, v in values.items()
    }


def term(word: str) -> Node:
    """A word that explains itself when it is pointed at, tapped or tabbed to."""
    return html.Span(word, className="term", tabIndex=0, **data(tip=TERMS[word.lower()]))


def prose(text: str) -> list[Node]:
    """The text, with each of the game's terms explained where it first appears."""
    seen, parts = set(_OBVIOUS_IN_PROSE), []
    for n, part in enumerate(_TERM.split(text)):
        is_term = n % 2 and part.lower() in TERMS.keys() - seen
        parts.append(term(part) if is_term else part)
        seen.add(part.lower())
    return parts


def widget(name: str, props: object, class_name: str = "") -> Node:
    """An empty box that the script of that name fills in the browser."""
    # A new id each time keeps Dash from reusing the element, and the script's children with it.
    return html.Div(
        id=f"widget-{token_hex(6)}", className=class_name, **data(widget=name, props=props)
    )


def panel(title: Node, *children: Node, **attributes: Any) -> Node:
    return html.Section([html.H2(title), *children], className="panel", **attributes)


def notice(text: str) -> Node:
    return html.P(text, className="notice", role="note")


def quiet(*text: Node) -> Node:
    return html.P(list(text), className="quiet")


def stat(value: Node, label: Node) -> Node:
    return html.Div([html.Strong(value), html.Span(label)], className="stat")


def address(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def game_address(game_id: str, turn: int | None = None, seat: int | None = None) -> str:
    place = address("", turn=turn, seat=seat).replace("?", "#")
    return f"/game/{game_id}{place}"


def jump(label: Node, class_name: str = "", **place: object) -> Node:
    """A link that shows a position on the board."""
    return html.A(
        label,
        href="#" + "&".join(f"{k}={v}" for k, v in place.items()),
        className=f"jump {class_name}",
    )


def player_link(name: str) -> Node:
    return dcc.Link(name, href=address("/player", name=name))


def action(label: str, route: str, confirm: str = "", **body: object) -> Node:
    """A button that posts the body to a route, and then shows the page afresh."""
    return html.Button(
        label, type="button", className="small", **data(post=route, body=body, confirm=confirm)
    )


def form(route: str, *fields: Node, submit: str, **body: object) -> Node:
    return html.Form(
        [*fields, html.Button(submit, type="submit", className="primary")],
        className="fields",
        **data(post=route, body=body),
    )


def filter_form(path: str, *fields: Node, **kept: object) -> Node:
    """Its fields go into the address as soon as one changes."""
    return html.Form(list(fields), className="fields filters", **data(filter=path, body=kept))


def select(label: str, name: str, choices: Mapping[Any, str], chosen: object = None) -> Node:
    options = [
        html.Option(text, value=str(value), selected=str(value) == str(chosen))
        for value, text in choices.items()
    ]
    return html.Label([label, html.Select(options, name=name, id=f"field-{name}")])


def _input(label: str, class_name: str, **attributes: object) -> Node:
    # Dash has no plain <input>, and its own needs a callback; assets/3-forms.js makes one.
    return html.Label([html.Span(label), widget("input", attributes)], className=class_name)


def text_field(label: str, name: str, value: str = "", **attributes: object) -> Node:
    return _input(label, "", name=name, value=value, **attributes)


def checkbox(label: str, name: str, value: str) -> Node:
    return _input(label, "check whole", name=name, value=value, type="checkbox")


def table(headings: Iterable[Node], rows: Iterable[Iterable[Node]], class_name: str = "") -> Node:
    head = html.Thead(html.Tr([html.Th(heading, scope="col") for heading in headings]))
    body = html.Tbody([html.Tr([html.Td(cell) for cell in row]) for row in rows])
    return html.Div(html.Table([head, body], className=class_name), className="scrolls")
