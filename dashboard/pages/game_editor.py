"""The game page's editor: names, date and tags, reopening a table's game, and removing one."""

from dash import Dash, Input, State, html

from analyzer.pipeline.stored_game import StoredGame
from analyzer.recording.entries import is_from_a_table
from analyzer.store.removal import copies_folder, copy_kept, remove_games
from analyzer.store.tags import read_tags, set_tags
from dashboard.components.basics import Node, link_button
from dashboard.components.fields import button, confirmed_button, fields, text_field
from dashboard.components.tags import TAGS_HINT
from dashboard.pages import game_names
from dashboard.pages.feedback import announce, go, redraw, say
from dashboard.pages.visit import Visit, database


def register(app: Dash) -> None:
    game_names.register(app)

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
    return html.Div(
        [reopen, _details(stored), _tags(stored), game_names.not_counted(stored)],
        className="game-tools",
    )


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
    question = (
        "Remove this game, with its notes and practice progress? A copy is kept in "
        f"{copies_folder(database())}, and hanabi-review load brings it back."
    )
    return html.Details(
        [
            html.Summary("Edit names and date", className="button small"),
            game_names.details_form(stored),
            confirmed_button("Remove this game", "remove-game", question),
        ],
        className="editor",
    )
