"""What Games offers while it is empty, and the way back from its example games."""

from dash import Dash, Input, dcc, html, set_props

from analyzer.pipeline.loading import QUICKLY
from analyzer.store.database import Connection
from analyzer.store.removal import remove_games
from dashboard import examples
from dashboard.components.basics import Node, notice
from dashboard.components.fields import button
from dashboard.components.small_fireworks import bursts
from dashboard.pages.feedback import go, redraw, say
from dashboard.pages.visit import database, services

_DEMO = (
    "This is the demo, with example games. Games that you add here stay in the demo; "
    "hanabi-review serve opens your own collection."
)


def register(app: Dash) -> None:
    @app.callback(Input("show-examples", "n_clicks"))
    def show(_: int) -> None:
        examples.load_examples(database(), QUICKLY._replace(tags=[examples.TAG]))
        services().queue.wake()
        set_props("add-games", {"open": False})
        set_props("uploaded", {"data": examples.TAG})
        redraw()

    @app.callback(Input("remove-examples", "n_clicks"))
    def remove(_: int) -> None:
        with database().read() as con:
            game_ids = examples.borrowed_examples(con)
        if game_ids:
            remove_games(database(), game_ids)
        say("The examples were removed.")
        set_props("add-games", {"open": True})
        set_props("uploaded", {"data": None})
        go("/")
        redraw()


def welcome() -> Node:
    buttons = [
        button("Show the examples", "show-examples"),
        dcc.Link("Open on a phone", href="/phone", className="button"),
    ]
    return html.Section(
        [
            bursts("Standard", [5, 3, 5, 4, 5], labelled=False),
            html.P(
                "Add a game of Hanabi, and see where the points went and what would have been "
                "better.",
                className="headline",
            ),
            html.Div(buttons, className="tools"),
        ],
        className="night welcome",
    )


def other_ways() -> Node:
    ways: list[Node] = [
        ["Played on hanab.live? Drop its JSON export here, or paste a link to the replay."],
        [
            "Playing with real cards? ",
            dcc.Link("Record the game as you play", href="/record"),
            ", here or ",
            dcc.Link("on a phone", href="/phone"),
            ".",
        ],
        ["Thousands of games? Run ", html.Code("hanabi-review load FOLDER"), " and reload."],
    ]
    return html.Ul([html.Li(way) for way in ways], className="quiet")


def examples_note(con: Connection) -> Node:
    if services().demo:
        return notice(_DEMO)
    if not examples.borrowed_examples(con):
        return None
    remove = button("Remove the examples", "remove-examples", "small")
    return notice("The example games count in every figure until you remove them. ", remove)
