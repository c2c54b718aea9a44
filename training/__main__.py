"""Makes the weights of the value again: plays the games, fits the network, and writes it out."""

import argparse
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from rich.progress import track

from analyzer.grading.network import WEIGHTS
from training.fitting import Positions, fit, positions_of
from training.games import play
from training.saving import save

GAMES = 50_000


def _played(seed: int, number: int) -> Positions:
    return positions_of(play(seed, number))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="the package's own by default")
    asked = parser.parse_args(arguments)
    with Pool() as pool:
        games = pool.imap(partial(_played, asked.seed), range(asked.games), chunksize=20)
        columns = zip(*track(games, "Playing", total=asked.games), strict=True)
        positions = Positions(*map(np.concatenate, columns))
    layers = fit(positions, asked.seed)
    save(asked.output, layers)
    print(f"Wrote {asked.output}, from {len(positions.inputs):,} positions.")


if __name__ == "__main__":
    main()
