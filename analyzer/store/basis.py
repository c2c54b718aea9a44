"""What a stored game's review is made from, in a form that can be sent to a worker."""

import json
from functools import lru_cache
from typing import NamedTuple

from analyzer.conventions.fit import read_game
from analyzer.conventions.profile import Conventions
from analyzer.findings.analysis import Analysis, analyse
from analyzer.formats.parse import RawGame, replay_raw
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.moves import as_numbers, from_numbers
from analyzer.rules.referee import follow

COACHES_TITLE = "The coaches' game"


class Basis(NamedTuple):
    raw: RawGame
    asked: Conventions
    curve: str | None
    coaches_moves: str | None = None  # if given, it is the coaches' game on that log's deal

    def analyse(self, game: Replay, read_clues: bool = True) -> Analysis:
        """`game` is the replay of the log, under any names."""
        if game.unknown_in_hands:
            return _with_unknown_cards(self.raw, self.asked, game.setup.players, read_clues)
        curve = Curve.from_json(self.curve) if self.curve else None
        if self.coaches_moves is None:
            return analyse(game, self.asked, curve, read_clues).with_band()
        conventions = read_game(game, self.asked).conventions
        return analyse(coaches_replay(game, self.coaches_moves), conventions, curve)

    def analysis(self) -> Analysis:
        game, _ = replay_raw(self.raw)
        return self.analyse(game)


@lru_cache(maxsize=2)
def _with_unknown_cards(
    raw: RawGame, asked: Conventions, names: tuple[str, ...], read_clues: bool
) -> Analysis:
    """It is reviewed once for each filling, which is too slow to repeat on every click."""
    game, _ = replay_raw(raw)
    return analyse(game.with_names(names), asked, None, read_clues).with_band()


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
