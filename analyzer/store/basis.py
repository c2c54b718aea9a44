"""What a stored game's review is made from, in a form that can be sent to a worker."""

import json
from functools import lru_cache
from typing import NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_fit import read_game
from analyzer.formats.parse import RawGame, replay_raw
from analyzer.grading.grades import read_grades
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.review.analysis import Analysis, Depth, Options, analyse
from analyzer.rules.moves import as_numbers, from_numbers
from analyzer.rules.referee import follow

COACHES_TITLE = "The coaches' game"


class Basis(NamedTuple):
    """The curve and the grades are JSON."""

    raw: RawGame
    asked: Conventions
    is_quick: bool
    curve: str | None
    grades: str | None
    coaches_moves: str | None = None  # if given, it is the coaches' game on that log's deal

    @property
    def depth(self) -> Depth:
        return Depth.QUICK if self.is_quick else Depth.GRADED if self.grades else Depth.FULL

    def analyse(self, game: Replay) -> Analysis:
        """`game` is the replay of the log, under any names."""
        if game.unknown_in_hands:
            return _with_unknown_cards(self, game.setup.players)
        return _analysed(self, game)


def _analysed(basis: Basis, game: Replay) -> Analysis:
    conventions = basis.asked
    if basis.coaches_moves is not None:
        conventions = read_game(game, conventions).conventions
        game = coaches_replay(game, basis.coaches_moves)
    return analyse(
        game,
        Options(conventions, basis.depth, hindsight=True),
        Curve.from_json(basis.curve) if basis.curve else None,
        read_grades(basis.grades) if basis.grades else None,
    )


@lru_cache(maxsize=2)
def _with_unknown_cards(basis: Basis, names: tuple[str, ...]) -> Analysis:
    """It is reviewed once for each filling, which is too slow to repeat on every click."""
    game, _ = replay_raw(basis.raw)
    return _analysed(basis, game.with_names(names))


def moves_json(game: Replay) -> str:
    return json.dumps([as_numbers(move) for move in game.moves], separators=(",", ":"))


def coaches_replay(game: Replay, moves_json: str) -> Replay:
    """With nothing of the players' own game but its deal, so that nobody takes it for theirs."""
    moves = [from_numbers(*numbers) for numbers in json.loads(moves_json)]
    log = game.log.model_copy(
        update={"title": COACHES_TITLE, "actions": (), "notes": (), "ended": None, "clock": None}
    )
    played = Replay(log, follow(game.positions[0], moves), moves)
    return played.with_names(tuple(f"Coach {name}" for name in game.setup.players))
