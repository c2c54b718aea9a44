"""Whether played-out verdicts come true, whether they cry wolf, and how long they take."""

import statistics
import time
from collections import Counter
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

from analyzer import api
from analyzer.coach.team import Team
from analyzer.coach.verdict import PlayedOut, Verdict
from analyzer.conventions.profile import Conventions, Profile
from analyzer.findings.analysis import Analysis, analyse
from analyzer.findings.played_out import costly_turns, play_out
from analyzer.hindsight.solver import BULK_SECONDS, hindsight
from analyzer.replay.game import replay
from benchmarks.measure import heading, row
from schemas import GameLog

AUTO = Conventions(profile=Profile.AUTO)
GAMES = 100
RANDOM_MOVES = 200


class Trial(NamedTuple):
    result: PlayedOut
    seconds: float
    real_gain: int  # of the better move, when coaches finish the real deal after each


def report(sets: dict[str, Path]) -> None:
    heading(
        "Playing out (targets: 3 s at the median, 20 s at most)",
        *("Moves", "Count", "Avoidable", "Luck", "Close", "No verdict"),
        *("Mean gain promised", "In the real deal", "Median", "Slowest"),
    )
    with Pool() as pool:
        for name, path in sets.items():
            logs = list(api.read(path))
            costly = pool.map(_lost_points, logs[:GAMES], 1)
            _summarise(f"{name}, lost points", [trial for game in costly for trial in game])
            if picks := _moves_of_perfect_games(logs):
                _summarise(f"{name}, perfect games", pool.starmap(_one_move, picks, 1))


def _moves_of_perfect_games(logs: list[GameLog]) -> list[tuple[GameLog, int]]:
    games = [game for game in map(replay, logs) if game.last.score == game.setup.variant.top_score]
    moves = [(game.log, turn.number) for game in games for turn in game.turns]
    return Random(0).sample(moves, RANDOM_MOVES) if len(moves) >= 10 * RANDOM_MOVES else []


def _lost_points(log: GameLog) -> list[Trial]:
    game = replay(log)
    analysis = analyse(game, AUTO, hindsight(game.positions, BULK_SECONDS))
    return [_trial(analysis, number) for number in costly_turns(analysis)]


def _one_move(log: GameLog, number: int) -> Trial:
    return _trial(analyse(replay(log), AUTO), number)


def _trial(analysis: Analysis, number: int) -> Trial:
    start = time.thread_time()
    result = play_out(analysis, number)
    seconds, real_gain = time.thread_time() - start, 0
    if result.verdict is Verdict.AVOIDABLE and result.better is not None:
        turn = analysis.game.turn(number)
        assert analysis.reading is not None
        team = Team(turn.before, [readers[number - 1] for readers in analysis.reading.readers])
        real_gain = (
            team.after(result.better).finish()[1].score - team.after(turn.move).finish()[1].score
        )
    return Trial(result._replace(better=None), seconds, real_gain)


def _summarise(name: str, trials: list[Trial]) -> None:
    verdicts = Counter(trial.result.verdict for trial in trials)
    avoidable = [trial for trial in trials if trial.result.verdict is Verdict.AVOIDABLE]
    seconds = [trial.seconds for trial in trials if trial.result.verdict]
    promised = real = "-"
    if len(avoidable) > 1:
        gains = [trial.real_gain for trial in avoidable]
        promised = f"{statistics.mean(trial.result.gain for trial in avoidable):.2f}"
        real = f"{statistics.mean(gains):.2f} ± {statistics.stdev(gains) / len(gains) ** 0.5:.2f}"
    counts = [verdicts[verdict] for verdict in (*Verdict, None)]
    times = [f"{figure(seconds or [0]):.1f} s" for figure in (statistics.median, max)]
    row(name, len(trials), *counts, promised, real, *times)
