"""The file of weights, which also records the coach and the inputs that they fit."""

import hashlib
from pathlib import Path

import numpy as np

from analyzer.grading.network import Layers
from training.fitting import positions_of
from training.games import play

PROBE_GAMES = 8


def fingerprint() -> str:
    """Of a few games' inputs. It changes when the coach plays them otherwise, or the inputs do."""
    games = (positions_of(play(-1, number)) for number in range(PROBE_GAMES))
    return hashlib.sha256(b"".join(game.inputs.tobytes() for game in games)).hexdigest()


def save(path: Path, layers: Layers) -> None:
    arrays = [array.astype(np.float32) for layer in layers for array in layer]
    np.savez(path, *arrays, fingerprint=fingerprint())
