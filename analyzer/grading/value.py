"""The score that coaches can expect if they take over from a position.

A small network estimates the points that they will fall short of the max score. Its weights are
plain arrays, which `python -m training` makes.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from analyzer.coach.team import Team
from analyzer.grading.inputs import position_inputs, table_inputs

WEIGHTS = Path(__file__).with_name("weights.npz")
DIGITS = 4  # beyond these, machines may differ

Floats = NDArray[np.float32]
Layers = list[tuple[Floats, Floats]]  # the weights and the biases of each


def expected_scores(teams: Sequence[Team]) -> list[float]:
    """The teams are all of one table."""
    scores = [float(team.position.score) for team in teams]
    playing = [n for n, team in enumerate(teams) if team.position.ended is None]
    if playing:
        table = table_inputs(teams[0].position.setup, teams[0].mover.scene.conventions)
        inputs = np.array([table + position_inputs(teams[n]) for n in playing], dtype=np.float32)
        for n, points in zip(playing, shortfalls(shipped_layers(), inputs).tolist(), strict=True):
            scores[n] = max(scores[n], round(teams[n].position.max_score - points, DIGITS))
    return scores


def shortfalls(layers: Layers, inputs: Floats) -> Floats:
    """Row by row, so that no answer depends on the rest of its batch, or starts threads."""
    signal = inputs
    for weights, biases in layers[:-1]:
        signal = np.maximum(np.vecmat(signal, weights) + biases, 0)
    weights, biases = layers[-1]
    points: Floats = np.exp(np.vecmat(signal, weights) + biases)[:, 0]
    return points


@cache
def shipped_layers() -> Layers:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        flat = [arrays[name] for name in arrays.files if name.startswith("arr_")]
    return list(zip(flat[::2], flat[1::2], strict=True))
