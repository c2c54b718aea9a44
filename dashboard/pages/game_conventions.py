"""The game page's choice of conventions for that game alone."""

from dash import Dash, Input, State, html

from analyzer.conventions.profile_names import conventions_named
from analyzer.pipeline.stored_game import StoredGame
from analyzer.store import edits
from analyzer.store.settings import read_conventions
from dashboard.components.basics import Node
from dashboard.components.fields import PROFILES, button, fields, profile_fields
from dashboard.pages.feedback import redraw, say
from dashboard.pages.visit import Visit, database, services

_AS_IN_SETTINGS = "settings"


def register(app: Dash) -> None:
    @app.callback(
        Input("save-own-conventions", "n_clicks"),
        State("own-profile", "value"),
        State("own-level", "value"),
        State("visit", "data"),
    )
    def save(_: int, profile: str, level: str, query: dict[str, str]) -> None:
        game_id, own = Visit(query).subject, None
        if profile != _AS_IN_SETTINGS:
            with database().read() as con:
                own = conventions_named(read_conventions(con).chop_end, profile, int(level))
        edits.set_own_conventions(database(), game_id, own)
        services().queue.look_at(game_id)
        say("Saved. It applies to this game.")
        redraw()


def chooser(stored: StoredGame) -> Node:
    chosen = stored.own_conventions.profile if stored.own_conventions else _AS_IN_SETTINGS
    choices = {_AS_IN_SETTINGS: "As in Settings", **PROFILES}
    inputs = profile_fields("own", choices, chosen, stored.analysis.options.conventions.level)
    return html.Details(
        [
            html.Summary("Change conventions", className="button small"),
            fields(*inputs, button("Apply", "save-own-conventions")),
        ],
        className="editor",
    )
