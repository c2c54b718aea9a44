"""What the pages' scripts post to. These routes are private to the dashboard."""

import datetime
from typing import Annotated, Any, Literal, TypeVar

from flask import Blueprint, Flask, Response, current_app, request
from pydantic import BaseModel, Field, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.limits import MAX_UPLOAD_BYTES, size_text
from analyzer.formats.native import build_log, explain
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.pipeline import recordings
from analyzer.pipeline.loading import load
from analyzer.pipeline.reanalysis import judge_outdated
from analyzer.replay.game import replay
from analyzer.replay.recording import Tap, apply_tap
from analyzer.rules.moves import from_numbers
from analyzer.rules.variant_names import find_variant
from analyzer.sources.reader import Reader
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.games import open_game, remove_games
from analyzer.words.phrases import sentence
from dashboard import practice_data
from dashboard.frames import Data
from dashboard.recorder_data import recorder_data
from dashboard.report import file_name, report_html
from dashboard.ui import game_address
from schemas import HanabiError, Options
from schemas.log import MAX_ACTIONS

# A larger upload skips the curves; each game gets its own when it is opened.
HINDSIGHT_UPLOAD_BYTES = 200_000
MESSAGES_SHOWN = 20

api = Blueprint("api", __name__, url_prefix="/_api")
Body = TypeVar("Body", bound=BaseModel)
Small = Annotated[int, Field(ge=0, le=MAX_ACTIONS + 1)]
MoveNumbers = tuple[Literal[0, 1, 2], Small, Small]


def register(server: Flask, database: Database) -> None:
    server.config.update(DATABASE=database, MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES)
    server.register_blueprint(api)


def _database() -> Database:
    database: Database = current_app.config["DATABASE"]
    return database


def _body(model: type[Body]) -> Body:
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        raise explain(error) from None


@api.errorhandler(HanabiError)
def _refuse(error: HanabiError) -> Data:
    """A refusal is an ordinary answer: the page shows it, and the browser logs no failure."""
    return {"error": sentence(error)}


@api.errorhandler(RequestEntityTooLarge)
def _too_large(_: Exception) -> tuple[Data, int]:
    limit = size_text(MAX_UPLOAD_BYTES)
    return {"error": f"An upload may be at most {limit}. Use hanabi-review load for more."}, 413


class Game(BaseModel):
    game: str


class Turn(Game):
    turn: Small


class NoteBody(Turn):
    text: str


class Dismissal(Turn):
    kind: str
    dismissed: bool


class Details(Game):
    names: list[str]
    date: datetime.date


class Branch(Turn):
    moves: Annotated[list[MoveNumbers], Field(max_length=MAX_ACTIONS)]


class Answer(Turn):
    move: MoveNumbers


class Merge(BaseModel):
    name: str
    into: str = ""


class Chop(BaseModel):
    chop: Literal["oldest", "newest"]


class NewRecording(BaseModel):
    names: list[str]
    variant: str
    other_variant: str = ""
    rules: list[str] = []
    tokens: str = "8"
    fuses: str = "3"


class RecordingId(BaseModel):
    recording: str


@api.post("/upload")
def upload() -> Data:
    content = request.get_data()
    reader = Reader(tuple(request.args.getlist("rule")), request.args.get("variant") or None)
    games = reader.read_bytes(content, request.args.get("name", "the upload"))
    report = load(
        _database(), games, BULK_SECONDS if len(content) < HINDSIGHT_UPLOAD_BYTES else None
    )
    return {
        "added": report.added,
        "known": report.already_there,
        "refused": report.refused,
        "messages": [*map(str, report.errors), *report.warnings][:MESSAGES_SHOWN],
        "games": [game_address(game_id) for game_id in report.game_ids[:2]],
    }


@api.get("/report/<game_id>")
def report(game_id: str) -> Response:
    stored = open_game(_database(), game_id)
    page = report_html(stored.analysis, stored.notes, stored.warnings, stored.played_on)
    return Response(
        page, headers={"Content-Disposition": f'attachment; filename="{file_name(game_id)}"'}
    )


@api.post("/note")
def note() -> Data:
    body = _body(NoteBody)
    edits.set_note(_database(), body.game, body.turn, body.text)
    return {"done": "Note saved." if body.text.strip() else "Note removed."}


@api.post("/dismiss")
def dismiss() -> Data:
    body = _body(Dismissal)
    edits.set_dismissed(_database(), body.game, body.turn, body.kind, body.dismissed)
    return {"done": "Dismissed. It no longer counts." if body.dismissed else "It counts again."}


@api.post("/details")
def details() -> Data:
    body = _body(Details)
    edits.set_details(_database(), body.game, body.names, body.date)
    return {"done": "Saved."}


@api.post("/remove")
def remove() -> Data:
    remove_games(_database(), [_body(Game).game])
    return {"done": "The game was removed.", "go": "/"}


@api.post("/merge")
def merge() -> Data:
    body = _body(Merge)
    edits.merge_player(_database(), body.name, body.into)
    return {"done": f"{body.name} now counts as {body.into.strip()}."}


@api.post("/unmerge")
def unmerge() -> Data:
    edits.unmerge_player(_database(), _body(Merge).name)
    return {"done": "The names are separate again."}


@api.post("/chop")
def chop() -> Data:
    edits.set_conventions(_database(), Conventions(ChopEnd(_body(Chop).chop)))
    judge_outdated(_database())
    return {"done": "Saved. Every game has been judged with this setting."}


@api.post("/what-if")
def explore() -> Data:
    body = _body(Branch)
    analysis = open_game(_database(), body.game).analysis
    return practice_data.explored(
        analysis, body.turn, [from_numbers(*numbers) for numbers in body.moves]
    )


@api.post("/answer")
def answer() -> Data:
    body = _body(Answer)
    verdict = practice_data.verdict(
        open_game(_database(), body.game).analysis, body.turn, from_numbers(*body.move)
    )
    edits.record_attempt(_database(), body.game, body.turn, verdict["solved"])
    return verdict


@api.post("/recording/start")
def start_recording() -> Data:
    body = _body(NewRecording)
    rules = [*body.rules, f"tokens={body.tokens}", f"fuses={body.fuses}"]
    fields: dict[str, Any] = {
        "players": [name.strip() for name in body.names if name.strip()],
        "variant": find_variant(body.other_variant.strip() or body.variant).name,
        "options": with_house_rules(Options(), rules),
        "date": datetime.date.today(),
        "actions": [],
    }
    if len(fields["players"]) < 2:
        raise HanabiError("name at least two players")
    return {"go": f"/record/{recordings.start_recording(_database(), build_log(fields))}"}


@api.post("/recording/tap")
def tap() -> Data:
    body = _body(Tap)
    try:
        game = recordings.change_recording(
            _database(), body.recording, lambda log: apply_tap(log, body)
        )
    except HanabiError as error:
        game = replay(recordings.open_recording(_database(), body.recording).log)
        return recorder_data(game) | {"refused": sentence(error)}
    return recorder_data(game)


@api.post("/recording/finish")
def finish_recording() -> Data:
    return {
        "go": game_address(recordings.finish_recording(_database(), _body(RecordingId).recording))
    }


@api.post("/recording/delete")
def delete_recording() -> Data:
    recordings.delete_recording(_database(), _body(RecordingId).recording)
    return {"done": "The recording was deleted."}
