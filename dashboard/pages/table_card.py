"""A group's conventions on one printed page, to lie on the table."""

import re

from dash import Dash, Input, html

from analyzer.conventions.profile import Conventions, Profile, Rule
from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.store.settings import read_conventions
from analyzer.words.glossary import TERM_OF, TERMS
from analyzer.words.switches import SWITCHES_BY_TOPIC, conventions_text
from dashboard.components.addresses import address
from dashboard.components.basics import Node
from dashboard.components.fields import button, dropdown, fields
from dashboard.pages.conventions_form import named_choices
from dashboard.pages.feedback import go
from dashboard.pages.scripts import in_browser
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError

_HARD_WORDS = ("trash", "blind", "finesse", "bluff")


def register(app: Dash) -> None:
    add_page(__name__, "/card", _page, live=False)
    in_browser(app, "printPage", Input("print-card", "n_clicks"))

    @app.callback(Input("card-conventions", "value"))
    def choose(key: str) -> None:
        go(address("/card", conventions=key))


def _page(visit: Visit) -> Page:
    with database().read() as con:
        usual, named = read_conventions(con), named_choices(con)
    labels = {conventions_key(one): label for label, one in named.items()}
    if usual.profile is not Profile.AUTO:
        labels = {conventions_key(usual): conventions_text(usual)} | labels
    key = visit.text("conventions") or next(iter(labels))
    if key not in labels:
        raise HanabiError("there are no such conventions; choose them again under Practice")
    choice = dropdown("Conventions", "card-conventions", labels, key, searchable=False)
    tools = fields(choice, button("Print", "print-card"), class_name="tools")
    return Page("How we play", [html.Div([tools, _card(from_key(key))], id="table-card")])


def _card(conventions: Conventions) -> Node:
    sections = {"On every turn": _basics(conventions)}
    for topic, switches in SWITCHES_BY_TOPIC.items():
        sections[topic] = dict(each for rule, each in switches.items() if rule in conventions.rules)
    text = " ".join(meaning for lines in sections.values() for meaning in lines.values())
    used = {TERM_OF.get(word) for word in re.findall(r"\w+", text)}
    sections["Words"] = {word.capitalize(): TERMS[word] for word in _HARD_WORDS if word in used}
    parts = [_section(title, lines) for title, lines in sections.items() if lines]
    heading = [html.H1("How we play Hanabi"), html.P(conventions_text(conventions))]
    return html.Article([html.Header(heading), *parts], className="panel")


def _basics(conventions: Conventions) -> dict[str, str]:
    is_newest = Rule.NEWEST_FOCUS in conventions.rules
    about = "the newest" if is_newest else "the chop if that is among them, or else the newest"
    return {
        "Keep your cards in order": "A new card always goes to the same end of your hand.",
        "Look at the next player's chop": (
            f"The chop is a player's {conventions.chop_end} card without a clue. If it is a 5 or "
            "another last copy, save it with a clue."
        ),
        "A clue means “play this”": (
            f"Of several new cards, it is usually about {about}. On the chop, it may mean "
            "“keep this”."
        ),
        "Clue only useful cards": "Avoid one that is played already, or whose twin has a clue.",
        "Do not guess": "Play a card when a clue has asked for it, or when it is sure to fit.",
        "Discard your chop": "If you know that another card is useless, discard that one first.",
    }


def _section(title: str, lines: dict[str, str]) -> Node:
    items = [html.Li([html.B(f"{name}."), " ", meaning]) for name, meaning in lines.items()]
    return html.Section([html.H2(title), html.Ul(items, className="plain")])
