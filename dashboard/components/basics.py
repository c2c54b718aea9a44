"""Small pieces that pages are made of. Text goes in as text, never as markup."""

import re
from collections.abc import Iterable
from typing import Any

from dash import dcc, html

from analyzer.words.glossary import TERM_OF, TERMS
from dashboard.components.addresses import player_address

Node = Any  # a Dash component, a string, or None

_TERM = re.compile(rf"\b({'|'.join(TERM_OF)})\b", re.IGNORECASE)
_OBVIOUS_IN_PROSE = {"firework", "hindsight"}


def data(**values: object) -> dict[str, Any]:
    """`data-*` attributes, which the scripts in assets/ act on."""
    return {f"data-{name}": str(value) for name, value in values.items()}


def with_tip(text: str, tip: str) -> Node:
    """It explains itself when it is pointed at, tapped or tabbed to."""
    return html.Span(text, className="term", tabIndex=0, **data(tip=tip))


def term(word: str) -> Node:
    return with_tip(word, TERMS[TERM_OF[word.lower()]])


def prose(text: str) -> list[Node]:
    """The text, with each of the game's terms explained where it first appears."""
    seen, parts = set(_OBVIOUS_IN_PROSE), []
    for n, part in enumerate(_TERM.split(text)):
        entry = TERM_OF.get(part.lower()) if n % 2 else None
        parts.append(term(part) if entry and entry not in seen else part)
        seen.add(entry or "")
    return parts


def with_meanings(text: str) -> str:
    """For a tip, in which no word can be pointed at: the text, and then what its terms mean."""
    entries = dict.fromkeys(TERM_OF.get(word.lower(), "") for word in _TERM.findall(text))
    unclear = (entry for entry in entries if entry in TERMS.keys() - _OBVIOUS_IN_PROSE)
    return "\n".join([text, *(f"{entry.capitalize()}: {TERMS[entry]}" for entry in unclear)])


def region(name: str, children: Node = None, class_name: str = "") -> Node:
    """A box that a callback or a script fills."""
    return html.Div(children, id=name, className=class_name, disable_n_clicks=True)


def panel(title: Node, *children: Node, **attributes: Any) -> Node:
    return html.Section([html.H2(title), *children], className="panel", **attributes)


def notice(text: str, *links: Node) -> Node:
    """Nothing, if there is nothing to say."""
    return html.P([text, *links], className="notice", role="note") if text else None


def quiet(*text: Node) -> Node:
    return html.P(list(text), className="quiet")


def tag(text: str) -> Node:
    return html.Span(text, className="tag")


def stat(value: Node, label: Node, class_name: str = "") -> Node:
    return html.Div([html.Strong(value), html.Span(label)], className=f"stat {class_name}".strip())


def jump(label: Node, class_name: str = "", **place: object) -> Node:
    """A link that shows a position on the board."""
    return html.A(
        label,
        href="#" + "&".join(f"{k}={v}" for k, v in place.items()),
        className=f"jump {class_name}",
    )


def link_button(label: str, href: str) -> Node:
    return dcc.Link(label, href=href, className="button small")


def player_link(name: str) -> Node:
    return dcc.Link(name, href=player_address(name))


def table(headings: Iterable[Node], rows: Iterable[Iterable[Node]], class_name: str = "") -> Node:
    head = html.Thead(html.Tr([html.Th(heading, scope="col") for heading in headings]))
    body = html.Tbody([html.Tr([html.Td(cell) for cell in row]) for row in rows])
    return html.Div(html.Table([head, body], className=class_name), className="scrolls")
