"""One game's review."""

import zlib
from typing import Any, NamedTuple

from dash import MATCH, Dash, Input, Output, State, ctx, dcc, html, no_update
from flask import Response

from analyzer.coach.ranking import knows
from analyzer.pipeline.coaching import PendingWork
from analyzer.pipeline.recordings import has_unsaved_corrections
from analyzer.pipeline.stored_game import COACHES_TITLE, StoredGame, coaches_replay, open_game
from analyzer.review.analysis import Depth
from analyzer.review.summary import game_title
from analyzer.rules.moves import from_numbers
from analyzer.store import edits
from analyzer.store.coaches_games import COACHES_SUFFIX
from analyzer.store.errors import NotPlayedYetError
from analyzer.words.phrases import sentence
from dashboard.board.grade_data import rivals_data
from dashboard.board.walk_data import judged_answer
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, notice, region
from dashboard.components.coach import CoachesScore, CoachWork
from dashboard.components.curve_figure import curve_figure
from dashboard.components.findings import dismissal_id
from dashboard.components.player_record import day_text
from dashboard.components.review import Part, ReviewedGame, ReviewView
from dashboard.components.same_deal import same_deal
from dashboard.pages import game_editor, waiting, what_if
from dashboard.pages.feedback import redraw, say
from dashboard.pages.progress import LIVE
from dashboard.pages.scripts import AtTurn, MoveNumbers, Question, Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import AnswerVerdict, Rivals, SavedNote
from dashboard.report.page import file_name, report_html
from schemas import HanabiError

COACH_POLL_MILLISECONDS = 1500


class _Stamps(NamedTuple):
    """Each changes when its side of the page does, so that other games' news leaves it alone."""

    review: int
    coach: int


class WalkAnswer(AtTurn):
    move: MoveNumbers


class Note(AtTurn):
    text: str


def register(app: Dash) -> None:
    add_page(__name__, "/game/<subject>", _page)
    app.server.add_url_rule("/_api/report/<game_id>", view_func=_download)
    SCREEN.register(app)
    game_editor.register(app)

    @app.callback(
        *(Output(part.value, "children") for part in Part),
        Output("replay-data", "data"),
        Output("review-stamps", "data"),
        Output("coach-poll", "max_intervals"),
        Input("coach-poll", "n_intervals"),
        *LIVE,
        State("review-stamps", "data"),
    )
    def keep_up(polls: int, _: object, query: dict[str, str], shown: list[int]) -> list[Any]:
        """The coaches' news redraws only the part that tells it."""
        subject = _watched(open_game(database(), Visit(query).subject))
        old, new, allowed = _Stamps(*shown), _stamps(subject), _polls_allowed(subject, polls)
        if new == old:
            return [*(no_update for _ in Part), no_update, no_update, allowed]
        view = ReviewView(subject, curve_figure, served=True)
        parts, changed = view.parts(), [Part.POINTS] if new.review == old.review else [*Part]
        news = [parts[part] if part in changed else no_update for part in Part]
        return [*news, view.board_data(), new, allowed]

    @app.callback(Output("unsaved", "children"), waiting.WAITING, State("visit", "data"))
    def look_for_corrections(_: object, query: dict[str, str]) -> Node:
        game_id = Visit(query).subject
        with database().read() as con:
            is_unsaved = has_unsaved_corrections(con, game_id)
        return _unsaved_corrections(game_id) if is_unsaved else None

    @app.callback(Input(dismissal_id(MATCH, MATCH, MATCH), "n_clicks"), State("visit", "data"))
    def dismiss(_: int, query: dict[str, str]) -> None:
        clicked, game_id = ctx.triggered_id, Visit(query).subject
        edits.set_dismissed(
            database(), game_id, clicked["turn"], clicked["kind"], clicked["dismiss"]
        )
        say("Dismissed. It no longer counts." if clicked["dismiss"] else "It counts again.")
        redraw()


def _page(visit: Visit) -> Page:
    try:
        stored = open_game(database(), visit.subject)
    except NotPlayedYetError:
        return _not_played_yet(visit.subject.removesuffix(COACHES_SUFFIX))
    services().queue.look_at(stored.game_id)
    subject = _watched(stored)
    view = ReviewView(subject, curve_figure, served=True)
    download = html.A(
        "Download report", href=f"/_api/report/{stored.name}", className="button small", download=""
    )
    editors = [] if stored.by_coaches else game_editor.editors(stored)
    content = [
        region("unsaved", _unsaved_corrections(stored.name) if stored.is_being_corrected else None),
        waiting.follower(),
        *view.layout(download, *editors, same_deal=same_deal(database(), stored)),
        SCREEN.store(view.board_data()),
        dcc.Store(id="review-stamps", data=_stamps(subject)),
        dcc.Interval(
            id="coach-poll",
            interval=COACH_POLL_MILLISECONDS,
            n_intervals=0,
            max_intervals=_polls_allowed(subject, 0),
        ),
        *SCREEN.question_stores(),
    ]
    return Page(game_title(stored.analysis.game), content)


def _unsaved_corrections(game_id: str) -> Node:
    link = dcc.Link("Continue correcting", href=f"/record/{game_id}")
    return notice("This game has corrections that are not saved to the review yet. ", link)


def _not_played_yet(game_id: str) -> Page:
    back = dcc.Link("Open the players' game", href=game_address(game_id))
    text = "Coaches have not played this deal under its present conventions. "
    return Page(
        COACHES_TITLE, [html.H1(COACHES_TITLE), html.P([text, back, ", and they will try."])]
    )


def _watched(stored: StoredGame) -> ReviewedGame:
    """The coaches turn to this game, if it has work for them."""
    return _subject(stored, services().queue.coaching.look_at(stored))


def _subject(stored: StoredGame, outstanding: PendingWork) -> ReviewedGame:
    analysis, coaches, work = stored.analysis, stored.coaches, CoachWork(outstanding)
    play_on = f"/play?from={stored.name}" if knows(analysis.game.setup) else None
    if stored.by_coaches:
        original = game_address(stored.game_id)
        return ReviewedGame(analysis, {}, (), "", coach=work, original=original, play_on=play_on)
    if coaches and coaches.moves:
        score = coaches_replay(analysis.game, coaches.moves).last.score
        work = work._replace(score=CoachesScore(score, game_address(stored.name + COACHES_SUFFIX)))
    elif coaches:
        work = work._replace(refusal=coaches.refusal)
    return ReviewedGame(
        analysis,
        stored.notes,
        stored.warnings,
        day_text(stored.played_on, stored.dated),
        stored.depth is not Depth.GRADED,
        work,
        tags=tuple(stored.tags),
        play_on=play_on,
    )


def _stamps(subject: ReviewedGame) -> _Stamps:
    analysis = subject.analysis
    review = (
        analysis.game.setup.players,
        analysis.options,
        analysis.curve and analysis.curve.to_json(),
        sorted(analysis.dismissed),
        subject.notes,
        subject.day,
        subject.tags,
        analysis.grades,
    )
    return _Stamps(*(zlib.crc32(ascii(side).encode()) for side in (review, subject.coach)))


def _polls_allowed(subject: ReviewedGame, so_far: int) -> int:
    """One more is allowed only by an answer, so they cannot pile up at a busy server."""
    return so_far + 1 if subject.coach.outstanding.is_awaited else so_far


def _play_out(visit: Visit, asked: AtTurn) -> None:
    services().queue.coaching.ask(open_game(database(), visit.subject), asked.turn)
    redraw()


def _judge(visit: Visit, given: WalkAnswer) -> AnswerVerdict:
    analysis = open_game(database(), visit.subject).analysis
    return judged_answer(analysis, given.turn, from_numbers(*given.move))


def _rivals(visit: Visit, asked: AtTurn) -> Rivals:
    return rivals_data(open_game(database(), visit.subject).analysis, asked.turn)


def _save_note(visit: Visit, note: Note) -> SavedNote:
    edits.set_note(database(), visit.subject, note.turn, note.text)
    say("Note saved." if note.text.strip() else "Note removed.")
    redraw()
    return {"text": note.text.strip()}


def _download(game_id: str) -> Response:
    try:
        page = report_html(_subject(open_game(database(), game_id), PendingWork()))
    except HanabiError as error:
        return Response(sentence(error), 404, mimetype="text/plain")
    return Response(
        page, headers={"Content-Disposition": f'attachment; filename="{file_name(game_id)}"'}
    )


_QUESTIONS = (
    Question("note", Note, _save_note),
    Question("play-out", AtTurn, _play_out),
    Question("rivals", AtTurn, _rivals),
    Question("walk-answer", WalkAnswer, _judge),
    *what_if.QUESTIONS,
)
SCREEN = Screen("replay", _QUESTIONS)
