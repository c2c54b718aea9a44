"""How the scripts in assets/ and the server talk: through Dash's stores and callbacks."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from dash import ClientsideFunction, Dash, Input, Output, State, dcc
from pydantic import BaseModel, Field, ValidationError

from analyzer.formats.native import explain
from analyzer.words.phrases import sentence
from dashboard.components.basics import Node
from dashboard.pages.visit import Visit
from dashboard.payloads import Answered, Asked
from schemas import HanabiError
from schemas.log import MAX_ACTIONS

Small = Annotated[int, Field(ge=0, le=MAX_ACTIONS + 1)]
MoveNumbers = tuple[Literal[0, 1, 2], Small, Small]
Model = TypeVar("Model", bound=BaseModel)


class AtTurn(BaseModel):
    turn: Small


@dataclass(frozen=True)
class Question(Generic[Model]):
    """What a script may `ask(name, ...)`. tsc holds it to the model and to the reply's type."""

    name: str
    model: type[Model]
    reply: Callable[[Visit, Model], object]


def in_browser(app: Dash, function: str, *dependencies: Any, **options: Any) -> None:
    """A clientside callback. The functions are listed in assets/dashboard.js."""
    app.clientside_callback(  # type: ignore[no-untyped-call]
        ClientsideFunction("hanabi", function), *dependencies, **options
    )


@dataclass(frozen=True)
class Screen:
    """The script of that name draws its store's data, in the element of that name."""

    name: str
    questions: Sequence[Question[Any]] = ()

    def register(self, app: Dash) -> None:
        in_browser(
            app,
            "showBoard",
            Output(self.name, "data-drawn"),
            Input(f"{self.name}-data", "data"),
            State(self.name, "id"),
            prevent_initial_call=False,
        )
        for question in self.questions:
            _answer(app, question)

    def store(self, data: Mapping[str, object]) -> Node:
        return dcc.Store(id=f"{self.name}-data", data=dict(data))

    def question_stores(self) -> list[Node]:
        ends = ("asked", "answered")
        return [dcc.Store(id=f"{q.name}-{end}") for q in self.questions for end in ends]


def _answer(app: Dash, question: Question[Model]) -> None:
    """A refusal is an answer too: the script waits for one."""
    name = question.name

    @app.callback(
        Output(f"{name}-answered", "data"), Input(f"{name}-asked", "data"), State("visit", "data")
    )
    def answered(asked: Asked, query: dict[str, str]) -> Answered:
        heading = Answered(name=name, ticket=asked["ticket"])
        try:
            sent = checked(question.model, asked["question"])
            return heading | {"answer": question.reply(Visit(query), sent)}
        except HanabiError as error:
            return heading | {"refusal": sentence(error)}

    in_browser(app, "takeAnswer", Input(f"{name}-answered", "data"))


def checked(model: type[Model], sent: object) -> Model:
    try:
        return model.model_validate_json(json.dumps(sent))
    except ValidationError as error:
        raise explain(error) from None
