"""Runs the benchmarks and prints Markdown tables. See docs/programmers/performance.md."""

import argparse
import json
import tempfile
from itertools import cycle, islice
from multiprocessing import Pool
from pathlib import Path

from analyzer import api
from benchmarks import coach, curves, engine, grading, loading, pages, playing, reading
from benchmarks.generator import club_game

LOADING_PARTS = ("load", "graded-load", "pages")
PARTS = ("curves", "engine", "reading", "coach", "grading", "playing", *LOADING_PARTS)


def _generated(folder: Path, count: int) -> Path:
    path = folder / f"club-{count}.jsonl"
    if not path.exists():
        draft = path.with_suffix(".part")
        with Pool() as pool, draft.open("w", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in pool.imap(club_game, range(count), 200))
        draft.replace(path)
    return path


def _repeated(source: Path, target: Path, count: int) -> Path:
    """Real games, repeated under new names so that each is loaded as a game of its own."""
    games = [json.loads(line) for line in source.read_text("utf-8").splitlines()]
    with target.open("w", encoding="utf-8") as file:
        for number, game in enumerate(islice(cycle(games), count)):
            names = [f"{name} {number // len(games)}" for name in game["players"]]
            file.write(json.dumps(game | {"players": names}, separators=(",", ":")) + "\n")
    return target


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="the size of the large database")
    parser.add_argument("--only", choices=PARTS, action="append", help="run only this part")
    parser.add_argument(
        "--real",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="also measure these base-game games, as hanab.live JSON lines",
    )
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the generated games here")
    arguments = parser.parse_args()
    parts, count, real = (
        arguments.only or PARTS,
        arguments.games,
        {path.stem: path for path in arguments.real},
    )
    if "curves" in parts:
        curves.report(min(400, count // 10), real)
    if "engine" in parts:
        engine.report(min(200, count // 10))
    if "reading" in parts:
        reading.report(min(200, count // 10), real)
    if "coach" in parts:
        coach.report(max(2, min(300, count // 100)))
    if "grading" in parts:
        grading.report(max(1, min(40, count // 300)), real)
    if "playing" in parts:
        playing.report()
    if set(parts).isdisjoint(LOADING_PARTS):
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        many = _generated(folder, count)
        if "load" in parts:
            repeated = {
                name: _repeated(path, folder / f"real-{name}.jsonl", count // 10)
                for name, path in real.items()
            }
            loading.report(many, count, repeated)
        if "graded-load" in parts:
            loading.report_graded(many, max(2, min(200, count // 500)))
        if "pages" in parts:
            few = loading.first_lines(many, count // 100)
            loading.load(few)
            loading.load(many, jobs=2, fresh=False)
            databases = few.with_suffix(".duckdb"), many.with_suffix(".duckdb")
            for database in databases:  # so that a game has all of its page
                api.load(few, db=database, hindsight_seconds=0.1, jobs=2, grades=False)
            pages.report(*databases, count)


if __name__ == "__main__":
    main()
