"""What grading costs, and the variants that coaches play well enough for it."""

import statistics
import time
from pathlib import Path

from analyzer import api
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_fit import read_game
from analyzer.grading.grades import grade_game
from analyzer.grading.value import GRADED_VARIANTS, why_not_graded
from analyzer.practice.simulation import coaches_conventions, coaches_play
from analyzer.replay.game import Replay, replay
from benchmarks.coach import shuffled_deals
from benchmarks.measure import heading, row

AUTO = Conventions(profile=Profile.AUTO)
# One of each family that is not graded.
OTHER_FAMILIES = (
    "Dark Null", "Clue Starved", "Odds and Evens", "Funnels",
    "Synesthesia", "Color Blind", "Number Blind", "Number Mute", "Special Mix",
)  # fmt: skip


def report(count: int, real: dict[str, Path]) -> None:
    heading(
        "Grading a game (target: 20 games of coaches, or a second)",
        *("Games", "Count", "Grading one", "Against coaches playing its deal"),
    )
    _time("Three coaches", [coaches_play(deal, AUTO) for deal in shuffled_deals(3, count)])
    for name, path in real.items():
        _time(name, [replay(log) for log in api.read(path)][:count])
    heading(f"Coaches' share of the top score, {2 * count} deals", "Variant", "Share", "Graded")
    for variant in (*GRADED_VARIANTS, *(f"{family} (5 Suits)" for family in OTHER_FAMILIES)):
        deals = [*shuffled_deals(2, count, variant), *shuffled_deals(3, count, variant)]
        mean = statistics.mean(coaches_play(deal, AUTO).last.score for deal in deals)
        setup = deals[0].setup
        is_graded = why_not_graded(setup, coaches_conventions(setup, AUTO)) is None
        row(variant, f"{mean / setup.variant.top_score:.0%}", "yes" if is_graded else "no")


def _time(name: str, games: list[Replay]) -> None:
    readings = [read_game(game, AUTO) for game in games]
    start = time.thread_time()
    for reading in readings:
        grade_game(reading)
    graded = time.thread_time()
    for reading in readings:
        coaches_play(reading.game, reading.conventions)
    grading, playing = graded - start, time.thread_time() - graded
    row(name, len(games), f"{grading / len(games):.2f} s", f"{grading / playing:.0f}")
