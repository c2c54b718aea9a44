"""The recorder: one game, entered tap by tap at the table, or reopened to be corrected.

Its script sends plain requests, not Dash's, since it must give up on one and send it again.
"""

from collections.abc import Callable
from functools import partial

from dash import Dash
from flask import Response, request
from pydantic import BaseModel, ConfigDict

from analyzer.pipeline import recordings
from analyzer.pipeline.recordings import RecordingError
from analyzer.recording.changes import Change
from analyzer.rules.setup import HAND_SIZES
from analyzer.words.glossary import SWITCHES
from analyzer.words.phrases import listed, sentence
from dashboard.board.recorder_data import recorder_data
from dashboard.components.addresses import game_address
from dashboard.components.basics import region
from dashboard.components.fields import BOXED_VARIANTS
from dashboard.pages.scripts import Model, Screen, checked
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import RecorderPage, RecorderReply, SetupChoices
from schemas import HanabiError, LogError

SCREEN = Screen("recorder")
_CHOICES: SetupChoices = {"handSizes": HAND_SIZES, "variants": BOXED_VARIANTS, "switches": SWITCHES}


class Revision(BaseModel):
    revision: str  # that the page shows


class Unread(BaseModel):
    """A change that is still to be checked, so that a bad one holds up no other."""

    model_config = ConfigDict(extra="allow")

    id: str


class Sent(BaseModel):
    changes: list[Unread]


def register(app: Dash) -> None:
    add_page(__name__, "/record/<subject>", _page, live=False)
    SCREEN.register(app)
    for name, reply in {"look": _look, "save": _save, "finish": _finish, "drop": _drop}.items():
        app.server.add_url_rule(
            f"/_api/recording/<recording_id>/{name}",
            f"recording-{name}",
            partial(_answer, reply),
            methods=["POST"],
        )


def _page(visit: Visit) -> Page:
    recording = recordings.open_recording(database(), visit.subject)
    data = RecorderPage(state=recorder_data(recording), choices=_CHOICES)
    content = [region("recorder", class_name="recorder"), SCREEN.store(data)]
    doing = "Correcting" if recording.is_reopened else "Recording"
    return Page(f"{doing} {listed(recording.log.players)}", content)


def _answer(reply: Callable[[str], RecorderReply], recording_id: str) -> RecorderReply | Response:
    """A refusal comes with the game as it stands. After any status but 200, the script retries."""
    try:
        try:
            return reply(recording_id)
        except (RecordingError, LogError) as error:
            return _state(recording_id) | {"refusal": sentence(error)}
    except HanabiError as error:
        return Response(sentence(error), 503, mimetype="text/plain")


def _state(recording_id: str) -> RecorderReply:
    return {"state": recorder_data(recordings.open_recording(database(), recording_id))}


def _sent(model: type[Model]) -> Model:
    return checked(model, request.get_json(silent=True))


def _look(recording_id: str) -> RecorderReply:
    recording = recordings.open_recording(database(), recording_id)
    is_current = recording.revision == _sent(Revision).revision and not recording.game_id
    return {} if is_current else {"state": recorder_data(recording)}


def _save(recording_id: str) -> RecorderReply:
    """The script forgets each change that is not among the refusals."""
    try:
        sent = _sent(Sent)
    except LogError:
        raise HanabiError("this page is out of date; reload it, and its entries follow") from None
    changes, refusals = [], {}
    for unread in sent.changes:
        try:
            changes.append(checked(Change, unread.model_dump()))
        except LogError as error:
            refusals[unread.id] = sentence(error)
    try:
        saved = recordings.save_changes(database(), recording_id, changes)
    except RecordingError as error:  # the recording is gone
        return {"refusals": refusals | {change.id: sentence(error) for change in changes}}
    refusals |= {change: sentence(error) for change, error in saved.refusals.items()}
    return {"state": recorder_data(saved.recording), "refusals": refusals}


def _finish(recording_id: str) -> RecorderReply:
    game_id = recordings.finish_recording(database(), recording_id, _sent(Revision).revision)
    services().queue.wake()
    return {"leaveFor": game_address(game_id)}


def _drop(recording_id: str) -> RecorderReply:
    recordings.drop_corrections(database(), recording_id, _sent(Revision).revision)
    return {"leaveFor": game_address(recording_id)}
