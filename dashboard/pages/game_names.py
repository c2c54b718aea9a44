"""A game's names and date, and which of its seats count for nobody."""

import datetime

from dash import ALL, Dash, Input, Output, State, dcc, html
from pydantic import BaseModel

from analyzer.pipeline.stored_game import StoredGame, open_game
from analyzer.replay.seats import is_coach, is_copied, take_backs
from analyzer.store import edits
from analyzer.words.phrases import listed
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, notice, quiet, region
from dashboard.components.fields import button, fields, text_field
from dashboard.pages.feedback import redraw, say
from dashboard.pages.scripts import checked
from dashboard.pages.visit import Visit, database

_PLAYED_ON = "This game begins with another game's moves, so it counts for nobody."
_TOOK_BACK = "Moves were taken back in this game, so it counts for nobody in Players and Practice."
_IS_REPEAT = (
    "This game is stored twice, and this copy counts for nobody. What was entered here stays here."
)
_HAS_REPEAT = "This game is stored more than once, and only this copy counts."


class Details(BaseModel):
    names: list[str]
    date: datetime.date | None


def register(app: Dash) -> None:
    @app.callback(
        Output("not-counted", "children"),
        Input("save-details", "n_clicks"),
        Input({"rename": ALL}, "n_submit"),
        State({"rename": ALL}, "value"),
        State("played-on", "value"),
        State("visit", "data"),
    )
    def save(
        _clicks: int, _enters: object, names: list[str], date: str | None, query: dict[str, str]
    ) -> list[Node]:
        details = checked(Details, {"names": [name or "" for name in names], "date": date or None})
        game_id = Visit(query).subject
        edits.set_details(database(), game_id, details.names, details.date)
        say("Saved.")
        redraw()
        return _reasons(open_game(database(), game_id))


def not_counted(stored: StoredGame) -> Node:
    return region("not-counted", _reasons(stored))


def _reasons(stored: StoredGame) -> list[Node]:
    names = stored.analysis.game.setup.players
    if stored.repeat_of:
        return [_linking(_IS_REPEAT, "Open the copy that counts", [stored.repeat_of])]
    unnamed = [names[seat] for seat in sorted(stored.unnamed)]
    reasons = [
        notice(_unnamed_text(unnamed)) if unnamed else None,
        _linking(_HAS_REPEAT, "Open the other copy", stored.repeats),
    ]
    return [reason for reason in reasons if reason is not None]


def _unnamed_text(names: list[str]) -> str:
    seats = "is a made-up name, and counts" if len(names) == 1 else "are made-up names, and count"
    return (
        f"This log does not say who played. {listed(names)} {seats} for nobody in Players and "
        "Practice. Give the real names under “Edit names and date”, or add a log that has them."
    )


def _coaches_text(names: list[str]) -> str:
    if not names:
        return ""
    seats = "is a coach, and counts" if len(names) == 1 else "are coaches, and count"
    return f"{listed(names)} {seats} for nobody in Players and Practice."


def _linking(text: str, label: str, game_ids: list[str]) -> Node:
    links = [part for other in game_ids for part in (" ", dcc.Link(label, game_address(other)))]
    return notice(text, *links) if links else None


def details_form(stored: StoredGame) -> Node:
    """A seat with a made-up name has an empty field, so that typing even that name counts."""
    game = stored.analysis.game
    names = [
        text_field(f"Player {seat + 1}", {"rename": seat}, placeholder=f"{name} (made up)")
        if seat in stored.unnamed
        else text_field(f"Player {seat + 1}", {"rename": seat}, name)
        for seat, name in enumerate(game.setup.players)
    ]
    day = str(stored.played_on) if stored.dated else ""
    date = text_field("Date played", "played-on", day, type="date")
    coaches = [name for seat, name in enumerate(game.setup.players) if is_coach(game.log, seat)]
    why = _PLAYED_ON if is_copied(game.log, 1) else _coaches_text(coaches)
    why = _TOOK_BACK if take_backs(game.log) else why
    return html.Div(
        [fields(*names, date, button("Save", "save-details")), quiet(why) if why else None]
    )
