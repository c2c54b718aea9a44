"""The game page's editors: names, date, tags, conventions, reopening a game and removing one."""

from dash import Dash, Input, State, html

from analyzer.conventions.profile_names import conventions_key, conventions_named, from_key
from analyzer.pipeline.stored_game import StoredGame
from analyzer.recording.entries import is_from_a_table
from analyzer.store import edits
from analyzer.store.removal import copies_folder, copy_kept, remove_games
from analyzer.store.tags import read_tags, set_tags
from analyzer.words.switches import conventions_text
from dashboard.components.basics import Node, link_button
from dashboard.components.fields import (
    button,
    confirmed_button,
    dropdown,
    fields,
    text_field,
)
from dashboard.components.tags import TAGS_HINT
from dashboard.pages import conventions_form, game_names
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
        State("own-conventions", "value"),
        State("visit", "data"),
    )
    def save_conventions(_: int, key: str, query: dict[str, str]) -> None:
        game_id, own = Visit(query).subject, None if key == _AS_IN_SETTINGS else from_key(key)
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
    auto = conventions_named(stored.setting.chop_end)
    named = conventions_form.choices_with(stored.setting, stored.saved_sets)
    offered = {conventions_text(auto): auto, **named}
    usual = f"As in your set {stored.saved_set}" if stored.saved_set else "As in Settings"
    choices = {_AS_IN_SETTINGS: usual}
    for label, conventions in offered.items():
        choices.setdefault(conventions_key(conventions), label)
    chosen = _AS_IN_SETTINGS
    if own := stored.own_conventions:
        chosen, label = conventions_key(own), conventions_text(own)
        choices = {key: text for key, text in choices.items() if text != label or key == chosen}
        choices.setdefault(chosen, label)
    choice = dropdown("Read clues as", "own-conventions", choices, chosen, searchable=False)
    return _folded("Change conventions", fields(choice, button("Apply", "save-own-conventions")))
