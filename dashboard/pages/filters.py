"""The dropdowns that narrow a page down. Each choice goes into the address."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from dash import ALL, Dash, Input, Output, State, ctx

from analyzer.rules.variant_names import twin_names
from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.people import player_called
from analyzer.store.queries import Filter
from analyzer.store.tags import tag_called
from dashboard.components.basics import Node
from dashboard.components.fields import dropdown, options
from dashboard.pages.feedback import go
from dashboard.pages.visit import Visit, database

_ANY = {"": "Any"}


def register(app: Dash) -> None:
    @app.callback(
        Input({"filter": ALL}, "value"), State("address", "pathname"), State("visit", "data")
    )
    def narrow(_: object, path: str, query: dict[str, str]) -> None:
        chosen = {field["id"]["filter"]: field.get("value") for field in ctx.inputs_list[0]}
        go(Visit(query).address(path, page=None, **chosen))

    @app.callback(
        Output({"filter": "player"}, "options"),
        Output({"filter": "variant"}, "options"),
        Output({"filter": "tag"}, "options"),
        Input("uploaded", "data"),
        State("visit", "data"),
    )
    def offer_new_choices(_: object, query: dict[str, str]) -> list[object]:
        with database().read() as con:
            visit = as_stored(Visit(query), con)
            offered: dict[str, Iterable[str]] = {
                "player": queries.player_names(con),
                "variant": queries.variants(con),
                "tag": queries.tag_names(con),
            }
        return [options(_choices(visit, name, offered[name])) for name in offered]


def as_stored(visit: Visit, con: Connection) -> Visit:
    """With the player, tag and variant that it asks for under the names that they have here."""
    readers: dict[str, Callable[[str], str]] = {
        "player": partial(player_called, con),
        "name": partial(player_called, con),
        "tag": partial(tag_called, con),
        "variant": _first_name,
    }
    asked = {key: read(text) for key, read in readers.items() if (text := visit.text(key))}
    return Visit(visit.query | asked)


def _first_name(variant: str) -> str:
    return twin_names(variant)[0]


def filter_field(
    visit: Visit, label: str, name: str, choices: Mapping[str, str] | Iterable[str]
) -> Node:
    return dropdown(label, {"filter": name}, _choices(visit, name, choices), visit.text(name) or "")


def _choices(visit: Visit, name: str, choices: Mapping[str, str] | Iterable[str]) -> dict[str, str]:
    """Whatever the address asks for is among them."""
    labels = _ANY | {option["value"]: option["label"] for option in options(choices)}
    asked = visit.text(name) or ""
    return labels | {asked: labels.get(asked, asked)}


def common_fields(visit: Visit, con: Connection) -> list[Node]:
    """Those that Games, Players and a player's page all have."""
    counts = {str(seats): f"{seats} players" for seats in range(2, 7)}
    return [
        filter_field(visit, "Tag", "tag", queries.tag_names(con)),
        filter_field(visit, "Variant", "variant", queries.variants(con)),
        filter_field(visit, "Table size", "seats", counts),
    ]


def common_filter(visit: Visit) -> Filter:
    return Filter(
        variant=visit.text("variant"), player_count=visit.number("seats"), tag=visit.text("tag")
    )
