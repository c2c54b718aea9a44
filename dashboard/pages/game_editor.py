"""The game page's editor: the players' names, the date, and removing the game."""

import datetime

from dash import ALL, Dash, Input, State, html
from pydantic import BaseModel

from analyzer.store import edits
from analyzer.store.games import StoredGame, remove_games
from dashboard.components.basics import Node
from dashboard.components.fields import button, confirmed_button, fields, text_field
from dashboard.pages.feedback import go, redraw, say
from dashboard.pages.scripts import checked
from dashboard.pages.services import database
from dashboard.pages.visit import Visit


class Details(BaseModel):
    names: list[str]
    date: datetime.date | None


def register(app: Dash) -> None:
    @app.callback(
        Input("save-details", "n_clicks"),
        Input({"rename": ALL}, "n_submit"),
        State({"rename": ALL}, "value"),
        State("played-on", "value"),
        State("visit", "data"),
    )
    def save(
        _clicks: int, _enters: object, names: list[str], date: str | None, query: dict[str, str]
    ) -> None:
        details = checked(Details, {"names": [name or "" for name in names], "date": date or None})
        edits.set_details(database(), Visit(query).subject, details.names, details.date)
        say("Saved.")
        redraw()

    @app.callback(Input("remove-game", "submit_n_clicks"), State("visit", "data"))
    def remove(_: int, query: dict[str, str]) -> None:
        remove_games(database(), [Visit(query).subject])
        say("The game was removed.")
        go("/")


def editor(stored: StoredGame) -> Node:
    names = [
        text_field(f"Player {seat + 1}", {"rename": seat}, name)
        for seat, name in enumerate(stored.analysis.game.setup.players)
    ]
    day = str(stored.played_on) if stored.dated else ""
    date = text_field("Date played", "played-on", day, type="date")
    question = "Remove this game, with its notes and practice progress? This cannot be undone."
    return html.Details(
        [
            html.Summary("Edit names and date", className="button small"),
            fields(*names, date, button("Save", "save-details")),
            confirmed_button("Remove this game", "remove-game", question),
        ],
        className="editor",
    )
