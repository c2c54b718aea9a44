"""A lesson of the course or a set of homework, as a page and as a file to take home."""

import datetime
from typing import Annotated, NamedTuple

from dash import Dash, dcc, html
from flask import Response, request
from pydantic import BaseModel, Field

from analyzer.pipeline import homework
from analyzer.practice.course import COURSE, CourseLesson, lesson_after, lesson_named
from analyzer.practice.exercises import IN_A_LESSON, exercises_of
from analyzer.rules.moves import from_numbers
from analyzer.store.homework import Attempt
from analyzer.words.phrases import count, sentence
from dashboard.board.puzzle_data import example, posed, solution, verdict, with_every_answer
from dashboard.components.addresses import (
    address,
    game_address,
    homework_address,
    lesson_address,
)
from dashboard.components.basics import region
from dashboard.pages.filters import as_stored
from dashboard.pages.scripts import MoveNumbers, Question, Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from dashboard.payloads import Onward, Posed, PuzzleSet, PuzzleVerdict
from dashboard.report.page import take_home_html
from schemas import HanabiError
from schemas.log import MAX_NAME_LENGTH

_FILE = "/_api/take-home"


class Wanted(BaseModel):
    key: Annotated[str, Field(max_length=40)]


class Answer(Wanted):
    move: MoveNumbers
    hadHelp: bool
    isRetry: bool  # the solution has just been shown, so it is not recorded


class _Set(NamedTuple):
    title: str
    rule: str
    keys: list[str]
    lesson: CourseLesson | None = None


def register(app: Dash) -> None:
    add_page(__name__, "/lesson/<subject>", _lesson_page, live=False)
    add_page(f"{__name__}.homework", "/homework", _homework_page, live=False)
    app.server.add_url_rule(_FILE, "take-home", _download)
    SCREEN.register(app)


def _lesson(name: str) -> _Set:
    lesson = lesson_named(name)
    keys = [exercise.key for exercise in exercises_of(lesson)[1 : 1 + IN_A_LESSON]]
    return _Set(f"Lesson {COURSE.index(lesson) + 1}: {lesson.title}", lesson.rule, keys, lesson)


def _homework(reason: str | None, keys: list[str]) -> _Set:
    if reason is None:
        return _Set("Puzzles that are due again", "", keys)
    habit = homework.habit_of(reason)
    return _Set(f"Homework: {habit.name}", habit.lesson.rule, keys)


def _lesson_page(visit: Visit) -> Page:
    chosen, lesson = _lesson(visit.subject), lesson_named(visit.subject)
    following = lesson_after(lesson)
    onward = [
        Onward(label="Play a game with coaches", address="/play"),
        Onward(label="All lessons", address="/practice"),
    ]
    if following:
        step = Onward(label=f"Next: {following.title}", address=lesson_address(following.name))
        is_optional = following.is_extra and not lesson.is_extra
        onward.insert(1 if is_optional else 0, step)
    return _page(chosen, onward, address(_FILE, lesson=visit.subject))


def _homework_page(visit: Visit) -> Page:
    reason, today = visit.text("habit"), datetime.date.today()
    habit = homework.habit_of(reason) if reason else None
    with database().read() as con:
        player = _player(as_stored(visit, con))
        if habit:
            keys = homework.set_on(con, player, habit, today)
        else:
            keys = homework.due_again(con, player, today)[: homework.SET_SIZE]
    back = Onward(label=f"Practice for {player}", address=address("/practice", player=player))
    if not keys:
        link = dcc.Link(back["label"], href=back["address"])
        return Page("Nothing is due", [html.H1("No puzzle is due today"), link])
    # The number makes it another address, so that the page is drawn again.
    again = f"{homework_address(player, reason)}&set={(visit.number('set') or 1) + 1}"
    onward = [back]
    if habit:
        lesson = Onward(label="The lesson on this", address=lesson_address(habit.lesson.name))
        onward += [Onward(label="Another set", address=again), lesson]
    file = address(_FILE, habit=reason, puzzles=" ".join(keys))
    return _page(_homework(reason, keys), onward, file)


def _player(visit: Visit) -> str:
    name = visit.query.get("player", "")
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise HanabiError("homework is for one player, so choose a name under Practice")
    return name


def _page(chosen: _Set, onward: list[Onward], file: str) -> Page:
    first = posed(homework.open_puzzle(database(), chosen.keys[0]))
    data = _data(chosen, [first]) | {"onward": onward, "download": file}
    return Page(chosen.title, [region("puzzles"), SCREEN.store(data), *SCREEN.question_stores()])


def _data(chosen: _Set, puzzles: list[Posed]) -> PuzzleSet:
    lesson = chosen.lesson
    return {
        "title": chosen.title,
        "rule": chosen.rule,
        "lesson": lesson.name if lesson else None,
        "example": example(lesson, exercises_of(lesson)[0]) if lesson else None,
        "keys": chosen.keys,
        "puzzles": puzzles,
        "onward": [],
        "download": None,
    }


def _download() -> Response:
    name, keys = request.args.get("lesson"), request.args.get("puzzles", "").split()
    try:
        if not name and not 0 < len(keys) <= homework.SET_SIZE:
            raise HanabiError(f"a set has 1 to {homework.SET_SIZE} puzzles")
        chosen = _lesson(name) if name else _homework(request.args.get("habit"), keys)
        puzzles = [with_every_answer(homework.open_puzzle(database(), k)) for k in chosen.keys]
    except HanabiError as error:
        return Response(sentence(error), 404, mimetype="text/plain")
    file = f"hanabi-lesson-{name}" if name else f"hanabi-homework-{datetime.date.today()}"
    return Response(
        take_home_html(_data(chosen, puzzles)),
        headers={"Content-Disposition": f'attachment; filename="{file}.html"'},
    )


def _puzzle(_: Visit, wanted: Wanted) -> Posed:
    return posed(homework.open_puzzle(database(), wanted.key))


def _judge(visit: Visit, given: Answer) -> PuzzleVerdict:
    puzzle, place = homework.open_puzzle(database(), given.key), homework.place_of(given.key)
    judged, comes_back = verdict(puzzle, from_numbers(*given.move)), ""
    if visit.text("player") and not given.isRetry:
        now = datetime.datetime.now()
        attempt = Attempt(judged["sound"], given.hadHelp, now)
        if due := homework.record(database(), _player(visit), given.key, attempt).due:
            days = (due - now.date()).days
            when = "tomorrow" if days == 1 else f"in {count(days, 'day')}"
            comes_back = f"This puzzle comes back {when}."
    return {
        "verdict": judged,
        "solution": solution(puzzle),
        "review": game_address(*place, puzzle.position.seat) if place else None,
        "comesBack": comes_back,
    }


SCREEN = Screen(
    "puzzles", [Question("puzzle", Wanted, _puzzle), Question("attempt", Answer, _judge)]
)
