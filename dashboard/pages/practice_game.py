"""A game with coaches. Each request names the turn that its page shows, and makes one move."""

from collections.abc import Callable
from typing import TypeVar

from dash import Dash

from analyzer.pipeline import practice_games
from analyzer.pipeline.practice_games import SavedPractice
from analyzer.practice.first_game import Topic
from analyzer.rules.moves import from_numbers
from dashboard.board.play_data import doubt_data, hint_data, play_data
from dashboard.components.addresses import game_address
from dashboard.components.basics import region
from dashboard.pages.scripts import AtTurn, MoveNumbers, Question, Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import PlayReply
from schemas import HanabiError


class Chosen(AtTurn):
    move: MoveNumbers
    sure: bool = False


class RuleRead(AtTurn):
    topic: Topic | None  # None skips all that are left


Asked = TypeVar("Asked", bound=AtTurn)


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
        if asked.turn != kept.practice.turn:
            return _state(kept) | {"wasBehind": True}
        return reply(kept, asked)

    return checked_reply


def _state(kept: SavedPractice) -> PlayReply:
    game_id = kept.row.game_id
    if game_id:
        services().queue.look_at(game_id)  # so that its review is ready sooner
    return {"state": play_data(kept.practice) | {"review": game_id and game_address(game_id)}}


def _move(kept: SavedPractice, chosen: Chosen) -> PlayReply:
    practice, move = kept.practice, from_numbers(*chosen.move)
    if not practice.is_own_turn:
        raise HanabiError("it is not your turn")
    if practice.is_teaching and not chosen.sure and (doubted := practice.doubt(move)):
        return {"doubt": doubt_data(practice, doubted)}
    now = practice_games.keep(database(), kept, practice.after(move))
    return _state(now) | {"wasBehind": now.practice.game.moves[chosen.turn - 1 :][:1] != [move]}


def _next(kept: SavedPractice, _: AtTurn) -> PlayReply:
    """A coach's move or, at the end, storing the game, for which the last move does not wait."""
    practice = kept.practice
    if practice.is_over or practice.is_own_turn:
        return _state(practice_games.finish(database(), kept))
    return _state(practice_games.keep(database(), kept, practice.after_coach()))


def _hint(kept: SavedPractice, _: AtTurn) -> PlayReply:
    if not (kept.practice.is_teaching and kept.practice.is_own_turn):
        raise HanabiError("hints are given on your turn, in teaching mode")
    return {"hint": hint_data(kept.practice)}


def _rule(kept: SavedPractice, read: RuleRead) -> PlayReply:
    known = [read.topic] if read.topic else list(Topic)
    return _state(practice_games.keep(database(), kept, kept.practice.knowing(known)))


_QUESTIONS = (
    Question("play-move", Chosen, _if_current(_move)),
    Question("play-next", AtTurn, _if_current(_next)),
    Question("play-hint", AtTurn, _if_current(_hint)),
    Question("play-rule", RuleRead, _if_current(_rule)),
)
SCREEN = Screen("play", _QUESTIONS)
