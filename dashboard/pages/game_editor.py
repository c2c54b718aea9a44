"""The game page's editors: names, date, tags, conventions, reopening a game and removing one."""

from dash import Dash, Input, State, html

from analyzer.conventions.profile_names import conventions_named
from analyzer.pipeline.stored_game import StoredGame
from analyzer.recording.entries import is_from_a_table
from analyzer.store import edits
from analyzer.store.removal import copies_folder, copy_kept, remove_games
from analyzer.store.settings import read_conventions
from analyzer.store.tags import read_tags, set_tags
from dashboard.components.basics import Node, link_button
from dashboard.components.fields import (
    PROFILES,
    button,
    confirmed_button,
    fields,
    profile_fields,
    text_field,
)
from dashboard.components.tags import TAGS_HINT
from dashboard.pages import game_names
from dashboard.pages.feedback import announce, go, redraw, say
from dashboard.pages.visit import Visit, database, services

_AS_IN_SETTINGS = "settings"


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

    @app.callback(
        Input("save-own-conventions", "n_clicks"),
        State("own-profile", "value"),
        State("own-level", "value"),
        State("visit", "data"),
    )
    def save_conventions(_: int, profile: str, level: str, query: dict[str, str]) -> None:
        game_id, own = Visit(query).subject, None
        if profile != _AS_IN_SETTINGS:
            with database().read() as con:
                own = conventions_named(read_conventions(con).chop_end, profile, int(level))
        edits.set_own_conventions(database(), game_id, own)
        services().queue.look_at(game_id)
        say("Saved. It applies to this game.")
        redraw()

    @app.callback(Input("remove-game", "submit_n_clicks"), State("visit", "data"))
    def remove(_: int, query: dict[str, str]) -> None:
        copy = remove_games(database(), [Visit(query).subject])
        announce(f"The game was removed. {copy_kept(copy, database().path)}")
        go("/")


def editors(stored: StoredGame) -> list[Node]:
    game = stored.analysis.game
    reopen = None
    if is_from_a_table(game.log):
        label = "Correct it, or name cards" if game.unknown_in_hands else "Correct this game"
        reopen = link_button(label, f"/record/{stored.game_id}")
    tools = [reopen, _details(stored), _tags(stored), game_names.not_counted(stored)]
    return [html.Div(tools, className="game-tools"), _conventions(stored)]


def _folded(label: str, *form: Node) -> Node:
    return html.Details([html.Summary(label, className="button small"), *form], className="editor")


def _tags(stored: StoredGame) -> Node:
    typed = ", ".join(stored.tags)
    field = text_field("Tags, with commas between them", "game-tags", typed, placeholder=TAGS_HINT)
    label = "Edit tags" if stored.tags else "Add tags"
    return _folded(label, fields(field, button("Save the tags", "save-tags")))


def _details(stored: StoredGame) -> Node:
    question = (
        "Remove this game, with its notes and practice progress? A copy is kept in "
        f"{copies_folder(database())}, and hanabi-review load brings it back."
    )
    remove = confirmed_button("Remove this game", "remove-game", question)
    return _folded("Edit names and date", game_names.details_form(stored), remove)


def _conventions(stored: StoredGame) -> Node:
    """For this game alone."""
    chosen = stored.own_conventions.profile if stored.own_conventions else _AS_IN_SETTINGS
    choices = {_AS_IN_SETTINGS: "As in Settings", **PROFILES}
    inputs = profile_fields("own", choices, chosen, stored.analysis.options.conventions.level)
    return _folded("Change conventions", fields(*inputs, button("Apply", "save-own-conventions")))
