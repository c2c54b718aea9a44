"""CPU time for a whole hindsight curve, beside the plain review of the same games."""

import statistics
import time
from pathlib import Path

from analyzer import api
from analyzer.conventions.profile import Conventions
from analyzer.hindsight.solver import solve
from analyzer.replay.game import replay
from analyzer.review.analysis import Depth, Options, analyse
from benchmarks.generator import game_log
from benchmarks.measure import heading, row
from schemas import GameLog


def report(generated: int, others: dict[str, Path]) -> None:
    heading(
        "Hindsight",
        "Games",
        "Count",
        "Median",
        "95th percentile",
        "Slowest",
        "Unproven",
        "Median, mean against plain review",
    )
    for name, path in others.items():
        _measure(name, list(api.read(path)))
    for seats in ((2, 3), (4, 5)):
        logs = [game_log(seed, seats[seed % 2]) for seed in range(generated)]
        _measure(f"generated, {seats[0]} and {seats[1]} players", logs)


def _measure(name: str, logs: list[GameLog]) -> None:
    plain, curves, unproven = [], [], 0
    for log in logs:
        start = time.process_time()
        game = analyse(replay(log), Options(Conventions(), Depth.QUICK)).game
        reviewed = time.process_time()
        unproven += not solve(game.positions).exact
        curves.append(1000 * (time.process_time() - reviewed))
        plain.append(1000 * (reviewed - start))
    median = statistics.median(curves)
    times = (median, statistics.quantiles(curves, n=20)[-1], max(curves))
    ratios = f"{median / statistics.median(plain):.1f}, {sum(curves) / sum(plain):.1f}"
    row(name, len(logs), *(f"{ms:,.1f} ms" for ms in times), unproven, ratios)
