"""Recording a game at the table: setting it up, and the recorder itself."""

from dash import dcc, html

from analyzer.pipeline.recordings import open_recording, unfinished_recordings
from analyzer.replay.game import replay
from analyzer.rules.variant_names import BOXED
from analyzer.words.phrases import count, listed
from dashboard.pages.visit import Visit
from dashboard.recorder_data import recorder_data
from dashboard.ui import (
    Node,
    action,
    checkbox,
    form,
    game_address,
    panel,
    quiet,
    select,
    text_field,
    widget,
)
from schemas import Arrange

_VARIANT_HINTS = {
    "Standard": "five colours",
    "Sixth Suit": "multicolor is a colour of its own",
    "Short Sixth Suit": "the same, one of each card",
    "Multicolor": "it answers every colour clue",
    "Short Multicolor": "the same, one of each card",
    "Black Powder": "the expansion",
}
HOUSE_RULES = {
    "discard-at-max-clues": "Discarding is allowed with all tokens available",
    "empty-clues": "A clue may point at nothing",
    "open-hands": "Open hands, for a first game",
    "all-or-nothing": "Play on past the empty deck; only a perfect show counts",
}


def layout(visit: Visit) -> list[Node]:
    if not visit.subject:
        return [html.H1("Record a game"), _unfinished(visit), _setup()]
    recording = open_recording(visit.database, visit.subject)
    if recording.game_id:
        return [
            html.H1("This game is finished"),
            dcc.Link("Open the review", href=game_address(recording.game_id)),
        ]
    props = recorder_data(replay(recording.log)) | {"recording": recording.recording_id}
    return [widget("recorder", props, "panel narrow recorder")]


def _unfinished(visit: Visit) -> Node:
    rows = []
    for recording_id, log, _ in unfinished_recordings(visit.database):
        link = dcc.Link(f"Continue: {listed(log.players)}", href=f"/record/{recording_id}")
        turns = sum(not isinstance(entry, Arrange) for entry in log.actions)
        question = "Delete this recording for good?"
        delete = action("Delete", "recording/delete", question, recording=recording_id)
        rows.append(html.Li([link, f" ({log.date}, {count(turns, 'turn')}) ", delete]))
    return panel("In progress", html.Ul(rows, className="plain")) if rows else None


def _setup() -> Node:
    names = [
        text_field(
            "Player 1, who starts" if not seat else f"Player {seat + 1}",
            "names[]",
            required=seat < 2,
            placeholder="" if seat < 2 else "optional",
        )
        for seat in range(6)
    ]
    variants = {
        name: f"{name}: {_VARIANT_HINTS[name]}" if name in _VARIANT_HINTS else name
        for name in BOXED
    }
    rules = [
        *(checkbox(label, "rules[]", rule) for rule, label in HOUSE_RULES.items()),
        text_field("Clue tokens", "tokens", "8", inputMode="numeric"),
        text_field("Fuses", "fuses", "3", inputMode="numeric"),
        text_field("Or a hanab.live variant, by name", "other_variant"),
    ]
    more = html.Details(
        [html.Summary("House rules"), html.Div(rules, className="fields")], className="whole"
    )
    return panel(
        "New game",
        quiet(
            "List the players in turn order. A card is named only when it is played or "
            "discarded, so nobody has to see their own. Slot 1 is the newest card: put each "
            "drawn card there."
        ),
        form(
            "recording/start",
            *names,
            select("Variant", "variant", variants),
            more,
            submit="Start recording",
        ),
        quiet(
            "To record from a phone, start the dashboard with ",
            html.Code("hanabi-review serve --lan"),
            ".",
        ),
    )
