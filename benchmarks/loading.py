"""The quick pass against the peer, on more cores and at scale; a graded load; and start-up."""

import statistics
import sys
from itertools import islice
from pathlib import Path

from analyzer import api
from analyzer.replay.game import replay
from benchmarks import peer
from benchmarks.measure import COMMAND, Cost, heading, row, run

PEER_GAMES = 3000
ROUNDS = 3


def first_lines(source: Path, count: int) -> Path:
    path = source.with_name(f"first-{count}.jsonl")
    with source.open(encoding="utf-8") as lines:
        path.write_text("".join(islice(lines, count)), encoding="utf-8")
    return path


def load(games: Path, jobs: int = 1, fresh: bool = True, graded: bool = False) -> Cost:
    """The quick pass, unless it is `graded`. The database is left beside the games."""
    database = games.with_suffix(".duckdb")
    if fresh:
        database.unlink(missing_ok=True)
    depth = "--grades" if graded else "--no-hindsight"
    return run(COMMAND, "load", games, "--db", database, depth, "--jobs", jobs, one_core=jobs == 1)


def against_peer(name: str, games: Path, count: int) -> None:
    """The two take turns, so that a busy moment slows both."""
    sample = [replay(log) for log in islice(api.read(games), PEER_GAMES)]
    rounds = [(peer.games_per_second(sample), load(games).seconds) for _ in range(ROUNDS)]
    theirs, seconds = (statistics.median(values) for values in zip(*rounds, strict=True))
    detail = f"{count / seconds:,.0f} against {theirs:,.0f} games/s"
    row(
        f"One core, {count:,} {name} games",
        f"{count / seconds / theirs:.2f} of the peer",
        "at least 0.15",
        detail,
    )


def report(many: Path, count: int, others: dict[str, Path]) -> None:
    heading("Loading without grades: the quick pass", "What", "Result", "Target", "Detail")
    tenth = first_lines(many, count // 10)
    for name, path in others.items():
        against_peer(name, path, count // 10)
    against_peer("generated", tenth, count // 10)
    rounds = [(load(tenth), load(many, jobs=2), load(many)) for _ in range(2)]
    small, two, large = (min(costs) for costs in zip(*rounds, strict=True))
    again = load(many, fresh=False)
    row(
        f"`--jobs 2`, {count:,} games",
        f"{large.seconds / two.seconds:.2f} times one core",
        "at least 1.7",
        f"{two.seconds:.0f} s against {large.seconds:.0f} s",
    )
    row(
        f"{count:,} games against {count // 10:,}",
        f"{large.seconds / small.seconds:.1f} times the time",
        "at most 11",
        f"{large.seconds:.0f} s against {small.seconds:.1f} s",
    )
    row(
        "Peak memory of those two",
        f"{large.peak_megabytes / small.peak_megabytes:.2f} times",
        "flat, under 1 GB",
        f"{large.peak_megabytes:.0f} MB against {small.peak_megabytes:.0f} MB",
    )
    row(
        f"The same {count:,} again",
        f"{large.seconds / again.seconds:.0f} times faster",
        "at least 5",
        f"{again.seconds:.1f} s",
    )

    one = first_lines(many, 1)
    pairs = [
        (
            run(COMMAND, "review", one, "--no-grades").seconds,
            run(sys.executable, "-c", "import duckdb, polars").seconds,
        )
        for _ in range(15)
    ]
    ours, imports = (statistics.median(values) for values in zip(*pairs, strict=True))
    row(
        "`review --no-grades` of one game",
        f"{ours / imports:.2f} of the two imports",
        "at most 1.2",
        f"{ours * 1000:.0f} ms against {imports * 1000:.0f} ms",
    )


def report_graded(many: Path, count: int) -> None:
    """In one process, so that its peak holds whatever grading keeps."""
    heading("Loading with grades, on one core", "Games", "Time for each", "Peak memory (flat)")
    for games in (max(1, count // 4), count):
        cost = load(first_lines(many, games), graded=True)
        row(games, f"{cost.seconds / games:.2f} s", f"{cost.peak_megabytes:.0f} MB")
