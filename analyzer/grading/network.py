"""The small network behind the value. Its weights are plain arrays, from `python -m training`."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights.npz")

Floats = NDArray[np.float32]
Layers = list[tuple[Floats, Floats]]  # the weights and the biases of each


def shortfalls(rows: list[list[float]]) -> list[float]:
    """For each row of inputs, the points by which coaches will fall short of the max score.

    It multiplies row by row, so that no answer depends on the rest of its batch.
    """
    *hidden, (last_weights, last_bias) = shipped_layers()
    signal = np.array(rows, dtype=np.float32)
    for weights, biases in hidden:
        signal = np.maximum(np.vecmat(signal, weights) + biases, 0)
    points: list[float] = np.exp(np.vecmat(signal, last_weights) + last_bias)[:, 0].tolist()
    return points


@cache
def shipped_layers() -> Layers:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        flat = [arrays[name] for name in arrays.files if name.startswith("arr_")]
    return list(zip(flat[::2], flat[1::2], strict=True))
