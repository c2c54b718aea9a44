"""The folded dropdowns that narrow a page down. Each choice goes into the address."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from dash import ALL, Dash, Input, State, ctx, dcc, html

from analyzer.rules.variant_names import twin_names
from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.people import player_called
from analyzer.store.queries import Filter, Variety
from analyzer.store.tags import tag_called
from dashboard.components.basics import Node
from dashboard.components.fields import dropdown, fields, options
from dashboard.components.player_record import short_day
from dashboard.pages.feedback import go
from dashboard.pages.visit import Visit


class Choice(NamedTuple):
    label: str
    name: str  # in the address
    offered: Mapping[str, str] | Iterable[str]  # nothing, if no choice would narrow the games


def register(app: Dash) -> None:
    @app.callback(
        Input({"filter": ALL}, "value"), State("address", "pathname"), State("visit", "data")
    )
    def narrow(_: object, path: str, query: dict[str, str]) -> None:
        chosen = {field["id"]["filter"]: field.get("value") for field in ctx.inputs_list[0]}
        go(Visit(query).address(path, page=None, **chosen))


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


def choice_field(visit: Visit, choice: Choice, unchosen: str = "Any") -> Node:
    labels = {"": unchosen} | _labels(visit, choice)
    return dropdown(choice.label, {"filter": choice.name}, labels, visit.text(choice.name) or "")


def _labels(visit: Visit, choice: Choice) -> dict[str, str]:
    """Whatever the address asks for is among them."""
    labels = {option["value"]: option["label"] for option in options(choice.offered)}
    if asked := visit.text(choice.name):
        labels.setdefault(asked, asked)
    return labels


def filter_fold(visit: Visit, path: str, choices: Iterable[Choice]) -> Node:
    """Folded, it still says what is chosen. It is nothing if there is nothing to choose."""
    useful = [choice for choice in choices if choice.offered or visit.text(choice.name)]
    if not useful:
        return None
    chosen = [choice for choice in useful if visit.text(choice.name)]
    said = " · ".join(f"{c.label}: {_labels(visit, c)[visit.query[c.name]]}" for c in chosen)
    cleared = visit.address(path, page=None, **{choice.name: None for choice in chosen})
    return html.Details(
        [
            html.Summary(said or "Filter"),
            fields(*(choice_field(visit, choice) for choice in useful), class_name="filters"),
            dcc.Link("Clear the filters", href=cleared) if chosen else None,
        ],
        id="filter-fold",
        className="fold",
    )


def if_several(offered: Mapping[str, str]) -> Mapping[str, str]:
    return offered if len(offered) > 1 else {}


def common_choices(con: Connection, variety: Variety) -> list[Choice]:
    """Those that every page of many games has."""
    days = if_several({str(day): short_day(day) for day in reversed(variety.days)})
    sizes = {str(seats): f"{seats} players" for seats in variety.table_sizes}
    return [
        Choice("From", "from", days),
        Choice("Until", "to", days),
        Choice("Tag", "tag", queries.tag_names(con)),
        Choice("Variant", "variant", if_several(queries.variants(con))),
        Choice("Table size", "seats", if_several(sizes)),
    ]


def common_filter(visit: Visit) -> Filter:
    return Filter(
        variant=visit.text("variant"),
        player_count=visit.number("seats"),
        tag=visit.text("tag"),
        first_day=visit.day("from"),
        last_day=visit.day("to"),
    )
