"""A game with coaches. Each request names the position that its page shows, and makes one move."""

from collections.abc import Callable
from typing import TypeVar

from dash import Dash

from analyzer.pipeline import practice_games
from analyzer.pipeline.practice_games import SavedPractice
from analyzer.practice.course import COURSE
from analyzer.practice.first_game import Topic
from analyzer.rules.moves import from_numbers
from dashboard.board.play_data import doubt_data, hint_data, last_grade, play_data
from dashboard.components.addresses import game_address, lesson_address
from dashboard.components.basics import region
from dashboard.pages.scripts import AtTurn, MoveNumbers, Question, Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import PlayReply
from schemas import HanabiError


class Place(AtTurn):
    takeBacks: int = 0


class Chosen(Place):
    move: MoveNumbers
    sure: bool = False


class RuleRead(Place):
    topic: Topic | None  # None skips all that are left


Asked = TypeVar("Asked", bound=Place)


def register(app: Dash) -> None:
    add_page(__name__, "/play/<subject>", _page, live=False)
    SCREEN.register(app)


def _page(visit: Visit) -> Page:
    data = _state(practice_games.open_practice(database(), visit.subject))["state"]
    content = [region("play"), SCREEN.store(data), *SCREEN.question_stores()]
    return Page("Playing with coaches", content)


def _if_current(
    reply: Callable[[SavedPractice, Asked], PlayReply],
) -> Callable[[Visit, Asked], PlayReply]:
    """A page that is behind changes nothing, and is sent the game as it stands."""

    def checked_reply(visit: Visit, asked: Asked) -> PlayReply:
        kept = practice_games.open_practice(database(), visit.subject)
        if (asked.turn, asked.takeBacks) != (kept.practice.turn, kept.practice.take_backs):
            return _state(kept) | {"wasBehind": True}
        return reply(kept, asked)

    return checked_reply


def _state(kept: SavedPractice) -> PlayReply:
    game_id = kept.row.game_id
    if game_id:
        services().queue.look_at(game_id)  # so that its review is ready sooner
    review = game_id and game_address(game_id)
    course = lesson_address(COURSE[0].name) if kept.practice.is_first_game else None
    return {"state": play_data(kept.practice) | {"review": review, "course": course}}


def _move(kept: SavedPractice, chosen: Chosen) -> PlayReply:
    practice, move = kept.practice, from_numbers(*chosen.move)
    if not practice.is_own_turn:
        raise HanabiError("it is not your turn")
    if practice.is_teaching and not chosen.sure and (doubted := practice.doubt(move)):
        return {"doubt": doubt_data(practice, doubted)}
    now = practice_games.keep(database(), kept, practice.after(move))
    return _state(now) | {"wasBehind": now.practice.game.moves[chosen.turn - 1 :][:1] != [move]}


def _next(kept: SavedPractice, _: Place) -> PlayReply:
    """A coach's move or, at the end, storing the game, for which the last move does not wait."""
    practice = kept.practice
    if practice.is_over or practice.is_own_turn:
        return _state(practice_games.finish(database(), kept))
    return _state(practice_games.keep(database(), kept, practice.after_coach()))


def _hint(kept: SavedPractice, _: Place) -> PlayReply:
    if not (kept.practice.is_teaching and kept.practice.is_own_turn):
        raise HanabiError("hints are given on your turn, in teaching mode")
    return {"hint": hint_data(kept.practice)}


def _grade(kept: SavedPractice, _: Place) -> PlayReply:
    return {"grade": last_grade(kept.practice)}


def _take_back(kept: SavedPractice, _: Place) -> PlayReply:
    return _state(practice_games.keep(database(), kept, kept.practice.taken_back()))


def _rule(kept: SavedPractice, read: RuleRead) -> PlayReply:
    known = [read.topic] if read.topic else list(Topic)
    return _state(practice_games.keep(database(), kept, kept.practice.knowing(known)))


_QUESTIONS = (
    Question("play-move", Chosen, _if_current(_move)),
    Question("play-next", Place, _if_current(_next)),
    Question("play-hint", Place, _if_current(_hint)),
    Question("play-grade", Place, _if_current(_grade)),
    Question("play-take-back", Place, _if_current(_take_back)),
    Question("play-rule", RuleRead, _if_current(_rule)),
)
SCREEN = Screen("play", _QUESTIONS)
