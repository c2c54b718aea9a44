"""The peer: OpenSpiel replaying the same games, with `str(state)` each turn."""

import time
from typing import Any

import pyspiel

from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position


def action_id(position: Position, move: Move) -> int:
    """Suits keep their numbers, so only their names differ between the two engines."""
    setup = position.setup
    if not isinstance(move, ClueMove):
        place = position.hands[position.seat].index(move.card)
        return place + setup.hand_size if isinstance(move, PlayMove) else place
    clue, offset = setup.variant.clues[move.clue], (move.receiver - position.seat) % setup.seats - 1
    first = 2 * setup.hand_size + (0 if clue.is_color else 5 * (setup.seats - 1) - 1)
    return first + 5 * offset + clue.number


def script(game: Replay) -> list[list[int]]:
    """The deal, then for each turn its move and the draw that follows."""
    deck, last = game.deck, game.last
    turns = [list(deck[: game.positions[0].drawn])]
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        draw = () if after is last and last.ended else deck[before.drawn : after.drawn]
        turns.append([action_id(before, move), *draw])
    return turns


def load_game(seats: int) -> Any:
    return pyspiel.load_game("hanabi", {"players": seats})


def games_per_second(games: list[Replay]) -> float:
    kinds = {seats: load_game(seats) for seats in range(2, 6)}
    scripts = [(kinds[game.setup.seats], script(game)) for game in games]
    start = time.perf_counter()
    for kind, turns in scripts:
        state = kind.new_initial_state()
        for actions in turns:
            for action in actions:
                state.apply_action(action)
            str(state)
    return len(games) / (time.perf_counter() - start)
