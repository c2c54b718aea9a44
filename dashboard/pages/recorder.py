"""The recorder: one game, entered tap by tap at the table."""

from dash import Dash, dcc, html
from pydantic import BaseModel

from analyzer.pipeline import recordings
from analyzer.replay.game import replay
from analyzer.replay.recording import Tap, apply_tap
from analyzer.words.phrases import listed, sentence
from dashboard.board.frames import Data
from dashboard.board.recorder_data import recorder_data
from dashboard.components.addresses import game_address
from dashboard.components.basics import region
from dashboard.pages.scripts import answer, board_store, mount_board, question_stores
from dashboard.pages.services import database
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit
from schemas import HanabiError


class Finish(BaseModel):
    recording: str


def register(app: Dash) -> None:
    add_page(__name__, "/record/<subject>", _page, live=False)
    mount_board(app, "recorder")
    answer(app, "tap", Tap, _tap)
    answer(app, "finish", Finish, _finish)


def _page(visit: Visit) -> Page:
    recording = recordings.open_recording(database(), visit.subject)
    if recording.game_id:
        title = "This game is finished"
        review = dcc.Link("Open the review", href=game_address(recording.game_id))
        return Page(title, [html.H1(title), review])
    data = recorder_data(replay(recording.log)) | {"recording": recording.recording_id}
    content = [
        region("recorder", class_name="panel narrow recorder"),
        board_store("recorder", data),
        *question_stores("tap", "finish"),
    ]
    return Page(f"Recording {listed(recording.log.players)}", content)


def _tap(_: Visit, tap: Tap) -> Data:
    """A refused tap is answered with the game as it stands."""
    try:
        game = recordings.change_recording(
            database(), tap.recording, lambda log: apply_tap(log, tap)
        )
    except HanabiError as error:
        game = replay(recordings.open_recording(database(), tap.recording).log)
        return recorder_data(game) | {"refused": sentence(error)}
    return recorder_data(game)


def _finish(_: Visit, finish: Finish) -> Data:
    return {"review": game_address(recordings.finish_recording(database(), finish.recording))}
