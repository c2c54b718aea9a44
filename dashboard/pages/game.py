"""One game's review."""

import zlib
from typing import Any

from dash import MATCH, Dash, Input, Output, State, ctx, dcc, html
from dash.exceptions import PreventUpdate
from flask import Response
from pydantic import BaseModel

from analyzer.store import edits
from analyzer.store.games import StoredGame, open_game
from analyzer.store.progress import Depth
from analyzer.words.phrases import sentence
from analyzer.words.players import day_text
from analyzer.words.summary import game_title
from dashboard.board.frames import Data
from dashboard.components.figures import curve_figure
from dashboard.components.review import Part, ReviewView, Subject, dismissal_id
from dashboard.pages import game_conventions, game_editor, what_if
from dashboard.pages.feedback import redraw, say
from dashboard.pages.moves import Small
from dashboard.pages.progress import LIVE
from dashboard.pages.scripts import answer, board_store, mount_board, question_stores
from dashboard.pages.services import database, services
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit
from dashboard.report.page import file_name, report_html
from schemas import HanabiError


class Note(BaseModel):
    turn: Small
    text: str


def register(app: Dash) -> None:
    add_page(__name__, "/game/<subject>", _page)
    app.server.add_url_rule("/_api/report/<game_id>", view_func=_download)
    mount_board(app, "replay")
    answer(app, "note", Note, _save_note)
    what_if.register(app)
    game_editor.register(app)
    game_conventions.register(app)

    @app.callback(
        *(Output(part.value, "children") for part in Part),
        Output("replay-data", "data"),
        Output("review-stamp", "data"),
        *LIVE,
        State("review-stamp", "data"),
    )
    def keep_up(_: object, query: dict[str, str], shown: int) -> list[Any]:
        subject = _subject(open_game(database(), Visit(query).subject))
        if _stamp(subject) == shown:
            raise PreventUpdate
        view = ReviewView(subject, curve_figure, served=True)
        parts = view.parts()
        return [*(parts[part] for part in Part), view.board_data(), _stamp(subject)]

    @app.callback(Input(dismissal_id(MATCH, MATCH, MATCH), "n_clicks"), State("visit", "data"))
    def dismiss(_: int, query: dict[str, str]) -> None:
        clicked, game_id = ctx.triggered_id, Visit(query).subject
        edits.set_dismissed(
            database(), game_id, clicked["turn"], clicked["kind"], clicked["dismiss"]
        )
        say("Dismissed. It no longer counts." if clicked["dismiss"] else "It counts again.")
        redraw()


def _page(visit: Visit) -> Page:
    stored = open_game(database(), visit.subject)
    services().queue.look_at(stored.game_id)
    subject = _subject(stored)
    view = ReviewView(subject, curve_figure, served=True)
    download = html.A(
        "Download report",
        href=f"/_api/report/{stored.game_id}",
        className="button small",
        download="",
    )
    content = [
        *view.layout(download, game_editor.editor(stored), game_conventions.chooser(stored)),
        board_store("replay", view.board_data()),
        dcc.Store(id="review-stamp", data=_stamp(subject)),
        *question_stores("note", *what_if.QUESTIONS),
    ]
    return Page(game_title(stored.analysis.game), content)


def _subject(stored: StoredGame) -> Subject:
    day = day_text(stored.played_on, stored.dated)
    return Subject(stored.analysis, stored.notes, stored.warnings, day, stored.depth is Depth.QUICK)


def _stamp(subject: Subject) -> int:
    """Changes when the review does, so that news of other games leaves this page alone."""
    analysis = subject.analysis
    shown = (
        analysis.game.setup.players,
        analysis.asked,
        analysis.curve and analysis.curve.to_json(),
        sorted(analysis.dismissed),
        subject.notes,
        subject.day,
        subject.quick,
    )
    return zlib.crc32(ascii(shown).encode())


def _save_note(visit: Visit, note: Note) -> Data:
    edits.set_note(database(), visit.subject, note.turn, note.text)
    say("Note saved." if note.text.strip() else "Note removed.")
    redraw()
    return {"text": note.text.strip()}


def _download(game_id: str) -> Response:
    try:
        page = report_html(_subject(open_game(database(), game_id)))
    except HanabiError as error:
        return Response(sentence(error), 404, mimetype="text/plain")
    return Response(
        page, headers={"Content-Disposition": f'attachment; filename="{file_name(game_id)}"'}
    )
