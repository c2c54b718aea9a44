"""Setting up a game to record at the table, or picking one up again."""

import datetime
from collections.abc import Mapping
from typing import Any

from dash import ALL, MATCH, Dash, Input, Output, State, ctx, dcc, html, set_props

from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.native import build_log
from analyzer.pipeline import recordings
from analyzer.rules.variant_names import find_variant
from analyzer.words.glossary import SWITCHES
from analyzer.words.phrases import count, listed
from dashboard.components.basics import Node, panel, quiet, region
from dashboard.components.fields import (
    BOXED_VARIANTS,
    button,
    confirmed_button,
    dropdown,
    fields,
    options,
    text_field,
)
from dashboard.pages import waiting
from dashboard.pages.feedback import go, say
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError, Options

_COMMON_RULES = ("discard_at_max_clues", "empty_clues", "open_hands", "all_or_nothing")


def register(app: Dash) -> None:
    add_page(__name__, "/record", _page, live=False)
    waiting.register(app)

    @app.callback(Output("unfinished", "children"), waiting.WAITING)
    def recount(held: dict[str, int]) -> Node:
        return _unfinished(held)

    @app.callback(Input({"delete-recording": MATCH}, "submit_n_clicks"), State("waiting", "data"))
    def delete(_: int, held: dict[str, int] | None) -> None:
        recordings.delete_recording(database(), ctx.triggered_id["delete-recording"])
        say("The recording was deleted.")
        set_props("unfinished", {"children": _unfinished(held or {})})

    @app.callback(
        Input("start-recording", "n_clicks"),
        State({"seat-name": ALL}, "value"),
        State("boxed-variant", "value"),
        State("other-variant", "value"),
        State("house-rules", "value"),
        State("tokens", "value"),
        State("fuses", "value"),
        running=[(Output("start-recording", "disabled"), True, False)],
    )
    def start(
        _clicks: int,
        names: list[str],
        boxed: str,
        other: str,
        rules: list[str],
        tokens: str,
        fuses: str,
    ) -> None:
        players = [name.strip() for name in names if name.strip()]
        if len(players) < 2:
            raise HanabiError("name at least two players")
        numbers = {"tokens": tokens, "fuses": fuses}
        rules = [*rules, *(f"{name}={typed}" for name, typed in numbers.items() if typed.strip())]
        log: dict[str, Any] = {
            "players": players,
            "variant": find_variant(other.strip() or boxed).name,
            "options": with_house_rules(Options(), rules),
            "date": datetime.date.today(),
            "actions": [],
        }
        go(f"/record/{recordings.start_recording(database(), build_log(log))}")


def _page(_: Visit) -> Page:
    title = "Record a game"
    unfinished = region("unfinished", _unfinished({}))
    return Page(title, [html.H1(title), unfinished, _setup(), waiting.follower()])


def _unfinished(held: Mapping[str, int]) -> Node:
    """`held` counts the entries that wait in the browser."""
    rows = []
    for recording in recordings.unfinished_recordings(database()):
        recording_id, log = recording.recording_id, recording.log
        doing, question = "Continue", "Delete this recording for good?"
        if recording.is_reopened:
            doing, question = "Continue correcting", "Delete these corrections? The game stays."
        link = dcc.Link(f"{doing}: {listed(log.players)}", href=f"/record/{recording_id}")
        turns = count(len(recording.draft.turns), "turn")
        if more := held.get(recording_id):
            turns += f", and {more} more {'entry' if more == 1 else 'entries'} in this browser"
        delete = confirmed_button("Delete", {"delete-recording": recording_id}, question)
        facts = f"{log.date}, {turns}" if log.date else turns
        rows.append(html.Li([link, f" ({facts}) ", delete]))
    return panel("In progress", html.Ul(rows, className="plain")) if rows else None


def _setup() -> Node:
    names = [
        text_field(
            "Player 1, who starts" if not seat else f"Player {seat + 1}",
            {"seat-name": seat},
            placeholder="" if seat < 2 else "optional",
        )
        for seat in range(6)
    ]
    rules = [
        html.Summary("House rules"),
        dcc.Checklist(
            options({name: SWITCHES[name].capitalize() for name in _COMMON_RULES}),
            [],
            id="house-rules",
        ),
        fields(
            text_field("Clue tokens", "tokens", "8", placeholder="8", inputMode="numeric"),
            text_field("Fuses", "fuses", "3", placeholder="3", inputMode="numeric"),
            text_field("Or a hanab.live variant, by name", "other-variant"),
        ),
    ]
    return panel(
        "New game",
        quiet(
            "List the players in turn order. A card is named only when it is played or "
            "discarded, so nobody has to see their own. Slot 1 is the newest card: put each "
            "drawn card there."
        ),
        fields(*names, class_name="seat-names"),
        fields(dropdown("Variant", "boxed-variant", BOXED_VARIANTS, "Standard")),
        html.Details(rules),
        fields(button("Start recording", "start-recording")),
        quiet(
            "To record from a phone, start the dashboard with ",
            html.Code("hanabi-review serve --lan"),
            ".",
        ),
    )
