"""What the coach does over and over: stepping, looking from a seat, and dealing again."""

import time
from collections.abc import Callable
from random import Random

from analyzer.coach.redeal import Redealer
from analyzer.rules.referee import after
from benchmarks import peer
from benchmarks.generator import play_game
from benchmarks.measure import heading, row

ROUNDS = 5


def report(count: int) -> None:
    heading("The engine", "What", "Time", "Against one turn of the peer")
    games = [play_game(seed) for seed in range(count)]
    turns = [turn for game in games for turn in game.turns]
    redealers, source = [Redealer(turn.view()) for turn in turns], Random(0)
    work: dict[str, Callable[[], object]] = {
        "A step, unchecked": lambda: [t.before.after_unchecked(t.move).score for t in turns],
        "A step, checked": lambda: [after(t.before, t.move).score for t in turns],
        "A seat's view": lambda: [turn.view().seat for turn in turns],
        "Dealing the hidden cards again": lambda: [r.deal(source).score for r in redealers],
    }
    theirs = count / max(peer.games_per_second(games) for _ in range(ROUNDS)) / len(turns)
    for name, run in work.items():
        ours = min(_seconds(run) for _ in range(ROUNDS)) / len(turns)
        row(name, f"{ours * 1e6:.1f} µs", f"{ours / theirs:.2f}")


def _seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start
