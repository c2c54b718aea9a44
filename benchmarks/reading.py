"""CPU time for reading a game's clues from every seat, and for trying one more clue."""

import gc
import statistics
import time
from pathlib import Path

from analyzer import api
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions, Profile
from analyzer.replay.game import Replay, replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove
from analyzer.rules.seat_view import SeatView
from benchmarks.generator import NAMES, play_game
from benchmarks.measure import heading, row

H_GROUP = Conventions(profile=Profile.H_GROUP)
TRIED_TURN = 20


def report(generated: int, others: dict[str, Path]) -> None:
    heading(
        "Reading clues (target: 50 ms for three seats)",
        "Games",
        "Count",
        "Median",
        "95th percentile",
        "Slowest",
        "One candidate clue",
    )
    for name, path in others.items():
        _measure(name, [replay(log) for log in api.read(path)])
    for seats in (3, 5):
        games = [play_game(seed, NAMES[:seats]) for seed in range(generated)]
        _measure(f"generated, {seats} players", games)


def _measure(name: str, games: list[Replay]) -> None:
    gc.freeze()  # or a sweep of all the games held here is charged to one of them
    whole, candidates = [], []
    for game in games:
        start = time.thread_time()
        reading = GameReading(game, H_GROUP)
        whole.append(1000 * (time.thread_time() - start))
        candidates += _try_each_clue(reading)
    times = (statistics.median(whole), statistics.quantiles(whole, n=20)[-1], max(whole))
    candidate = f"{1e6 * statistics.mean(candidates):,.0f} µs"
    row(name, len(games), *(f"{ms:,.1f} ms" for ms in times), candidate)


def _try_each_clue(reading: GameReading) -> list[float]:
    """Seconds for each clue that the mover could give in the middle of the game."""
    number = min(TRIED_TURN, len(reading.game.turns) // 2)
    position, seconds = reading.game.positions[number], []
    reader = reading.readers[position.seat][number]
    for move in legal_moves(position):
        if isinstance(move, ClueMove):
            start = time.thread_time()
            reader.after(move, SeatView(position.after_unchecked(move), position.seat))
            seconds.append(time.thread_time() - start)
    return seconds
