"""The game page's editor: names, date and tags, reopening a table's game, and removing one."""

import datetime

from dash import ALL, Dash, Input, State, html
from pydantic import BaseModel

from analyzer.replay.entries import is_from_a_table
from analyzer.store import edits
from analyzer.store.games import StoredGame
from analyzer.store.removal import copies_folder, remove_games
from analyzer.store.tags import read_tags, set_tags
from analyzer.words.removal import copy_kept
from dashboard.components.basics import Node, link_button
from dashboard.components.fields import button, confirmed_button, fields, text_field
from dashboard.components.tags import TAGS_HINT
from dashboard.pages.feedback import announce, go, redraw, say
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

    @app.callback(
        Input("save-tags", "n_clicks"),
        Input("game-tags", "n_submit"),
        State("game-tags", "value"),
        State("visit", "data"),
    )
    def save_tags(_clicks: int, _enters: int, typed: str, query: dict[str, str]) -> None:
        set_tags(database(), Visit(query).subject, read_tags(typed))
        say("The tags were saved.")
        redraw()

    @app.callback(Input("remove-game", "submit_n_clicks"), State("visit", "data"))
    def remove(_: int, query: dict[str, str]) -> None:
        copy = remove_games(database(), [Visit(query).subject])
        announce(f"The game was removed. {copy_kept(copy, database().path)}")
        go("/")


def editor(stored: StoredGame) -> Node:
    game = stored.analysis.game
    reopen = None
    if is_from_a_table(game.log):
        label = "Correct it, or name cards" if game.unknown_in_hands else "Correct this game"
        reopen = link_button(label, f"/record/{stored.game_id}")
    return html.Div([reopen, _details(stored), _tags(stored)], className="game-tools")


def _tags(stored: StoredGame) -> Node:
    typed = ", ".join(stored.tags)
    field = text_field("Tags, with commas between them", "game-tags", typed, placeholder=TAGS_HINT)
    return html.Details(
        [
            html.Summary("Edit tags" if stored.tags else "Add tags", className="button small"),
            fields(field, button("Save the tags", "save-tags")),
        ],
        className="editor",
    )


def _details(stored: StoredGame) -> Node:
    names = [
        text_field(f"Player {seat + 1}", {"rename": seat}, name)
        for seat, name in enumerate(stored.analysis.game.setup.players)
    ]
    day = str(stored.played_on) if stored.dated else ""
    date = text_field("Date played", "played-on", day, type="date")
    question = (
        "Remove this game, with its notes and practice progress? A copy is kept in "
        f"{copies_folder(database())}, and hanabi-review load brings it back."
    )
    return html.Details(
        [
            html.Summary("Edit names and date", className="button small"),
            fields(*names, date, button("Save", "save-details")),
            confirmed_button("Remove this game", "remove-game", question),
        ],
        className="editor",
    )
