"""Fits the network to the positions of many games, by temporal differences."""

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from analyzer.grading.inputs import position_inputs, table_inputs
from analyzer.grading.network import Floats, Layers
from training.games import Game

HIDDEN = (192, 64)
TRACE = 0.7  # how much of a target comes from beyond the next position: the lambda of TD
# The learning rate of each pass over the positions. The targets are renewed before each.
RATES = (1e-3,) * 8 + (5e-4,) * 4 + (2e-4,) * 3 + (5e-5,) * 2
BATCH = 512
LEAST_SPREAD = 0.3  # so that a rare flag is not scaled up into a huge input


class Positions(NamedTuple):
    """A row for the position before each move, game after game."""

    inputs: NDArray[np.float16]  # millions of rows
    max_score: Floats
    is_slip: NDArray[np.bool_]  # the move made from here was not the coach's
    moves_left: NDArray[np.int16]  # after this one
    final_score: Floats


def positions_of(game: Game) -> Positions:
    team, rows, max_scores = game.start, [], []
    table = table_inputs(team.position.setup, team.mover.scene.conventions)
    for move in game.moves:
        rows.append(table + position_inputs(team))
        max_scores.append(team.position.max_score)
        team = team.after(move)
    return Positions(
        inputs=np.array(rows, dtype=np.float16),
        max_score=np.array(max_scores, dtype=np.float32),
        is_slip=np.array(game.is_slip),
        moves_left=np.arange(len(rows), dtype=np.int16)[::-1],
        final_score=np.full(len(rows), team.position.score, dtype=np.float32),
    )


def fit(positions: Positions, seed: int) -> Layers:
    """The scaling of the inputs is folded into the first layer."""
    inputs, is_coachs = positions.inputs.astype(np.float32), ~positions.is_slip
    middle, spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), LEAST_SPREAD)
    inputs -= middle
    inputs /= spread
    examples = inputs[is_coachs]
    # The shortfall is never negative, and varies more where it is large, as a count does.
    network = MLPRegressor(
        loss="poisson",
        hidden_layer_sizes=HIDDEN,
        batch_size=BATCH,
        max_iter=1,
        warm_start=True,
        random_state=np.random.RandomState(seed),
    )
    estimates = positions.final_score
    for number, rate in enumerate(RATES, 1):
        wanted = (positions.max_score - targets(positions, estimates))[is_coachs]
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.set_params(learning_rate_init=rate).fit(examples, np.maximum(wanted, 0))
        estimates = positions.max_score - network.predict(inputs)
        print(f"Pass {number} of {len(RATES)}: loss {network.loss_:.4f}", flush=True)
    (weights, biases), *rest = zip(network.coefs_, network.intercepts_, strict=True)
    return [(weights / spread[:, None], biases - (middle / spread) @ weights), *rest]


def targets(positions: Positions, estimates: Floats) -> Floats:
    """The final score to aim at from each position. Nothing is learnt across a slip."""
    scores = positions.final_score.copy()
    for left in range(1, int(positions.moves_left.max()) + 1):
        rows = np.flatnonzero(positions.moves_left == left)
        trace = np.where(positions.is_slip[rows + 1], 0, TRACE)
        scores[rows] = trace * scores[rows + 1] + (1 - trace) * estimates[rows + 1]
    return scores
