"""How the scripts in assets/ and the server talk: through Dash's stores and callbacks."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dash import ClientsideFunction, Dash, Input, Output, State, dcc
from pydantic import BaseModel, ValidationError

from analyzer.formats.native import explain
from analyzer.words.phrases import sentence
from dashboard.components.basics import Node
from dashboard.pages.visit import Visit
from dashboard.payloads import Answered, Asked
from schemas import HanabiError

Question = TypeVar("Question", bound=BaseModel)


def in_browser(app: Dash, function: str, *dependencies: Any, **options: Any) -> None:
    """A clientside callback. The functions are listed in assets/dashboard.js."""
    app.clientside_callback(  # type: ignore[no-untyped-call]
        ClientsideFunction("hanabi", function), *dependencies, **options
    )


def board_store(name: str, data: Mapping[str, object]) -> Node:
    return dcc.Store(id=f"{name}-data", data=dict(data))


def mount_board(app: Dash, name: str) -> None:
    """The script of that name draws its store's data, in the element of that name."""
    in_browser(
        app,
        "showBoard",
        Output(name, "data-drawn"),
        Input(f"{name}-data", "data"),
        State(name, "id"),
        prevent_initial_call=False,
    )


def question_stores(*names: str) -> list[Node]:
    return [dcc.Store(id=f"{name}-{end}") for name in names for end in ("asked", "answered")]


def answer(
    app: Dash, name: str, model: type[Question], reply: Callable[[Visit, Question], object]
) -> None:
    """Answers a script's `ask(name, question)`. A refusal is an answer too: the script waits."""

    @app.callback(
        Output(f"{name}-answered", "data"), Input(f"{name}-asked", "data"), State("visit", "data")
    )
    def answered(asked: Asked, query: dict[str, str]) -> Answered:
        heading = Answered(name=name, ticket=asked["ticket"])
        try:
            return heading | {"answer": reply(Visit(query), checked(model, asked["question"]))}
        except HanabiError as error:
            return heading | {"refusal": sentence(error)}

    in_browser(app, "takeAnswer", Input(f"{name}-answered", "data"))


def checked(model: type[Question], sent: object) -> Question:
    try:
        return model.model_validate_json(json.dumps(sent))
    except ValidationError as error:
        raise explain(error) from None
