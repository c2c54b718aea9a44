"""Dash's inputs, with their labels."""

from collections.abc import Iterable, Mapping
from typing import Any

from dash import dcc, html, stringify_id

from analyzer.rules.variant_names import BOXED
from dashboard.components.basics import Node

_HINTS = {
    "Standard": "five colours",
    "Sixth Suit": "multicolor is a colour of its own",
    "Short Sixth Suit": "the same, one of each card",
    "Multicolor": "it answers every colour clue",
    "Short Multicolor": "the same, one of each card",
    "Black Powder": "the expansion",
}
BOXED_VARIANTS = {name: f"{name}: {_HINTS[name]}" if name in _HINTS else name for name in BOXED}


Id = str | dict[str, Any]

_SEARCHABLE_FROM = 12


def fields(*children: Node, class_name: str = "") -> Node:
    return html.Div(list(children), className=f"fields {class_name}")


def labelled(label: str, control: Node) -> Node:
    caption = html.Label(label, htmlFor=stringify_id(control.id))
    return html.Div([caption, control], className="field")


def text_field(label: str, name: Id, value: str = "", **attributes: Any) -> Node:
    return labelled(label, dcc.Input(id=name, value=value, autoComplete="off", **attributes))


def options(choices: Mapping[str, str] | Iterable[str]) -> list[Any]:
    """From labels by value, or from values that are their own labels."""
    labels = choices if isinstance(choices, Mapping) else {choice: choice for choice in choices}
    return [{"value": value, "label": label} for value, label in labels.items()]


def dropdown(
    label: str,
    name: Id,
    choices: Mapping[str, str] | Iterable[str],
    chosen: str | list[str] | None = None,
    **attributes: Any,
) -> Node:
    offered = options(choices)
    defaults: dict[str, Any] = {"clearable": False, "searchable": len(offered) >= _SEARCHABLE_FROM}
    return labelled(label, dcc.Dropdown(offered, chosen, id=name, **defaults | attributes))


def button(label: str, name: Id, class_name: str = "primary") -> Node:
    return html.Button(label, id=name, type="button", className=class_name)


def confirmed_button(label: str, name: Id, question: str) -> Node:
    """Its `submit_n_clicks` counts the times that the answer was yes."""
    trigger = html.Button(label, type="button", className="small")
    return html.Div(
        dcc.ConfirmDialogProvider(trigger, id=name, message=question), className="confirmed"
    )
