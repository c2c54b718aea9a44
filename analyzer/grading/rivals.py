"""The moves that a player might have made instead, priced so as to agree with the turn's grade.

Pricing them all would make grading two thirds slower, so it waits until a turn is looked at.
"""

from typing import Final, NamedTuple

from analyzer.grading.choice import Choice
from analyzer.grading.grades import Grade
from analyzer.rules.moves import Move

MOST_RIVALS: Final = 3


class PricedMove(NamedTuple):
    move: Move
    loss: float


def loss_beside(made: Move, grade: Grade, choice: Choice, move: Move) -> float:
    """Of any open move. The grade of the move made stands, since it may have been refined."""
    known = {grade.better: 0.0, made: grade.loss}
    if move in known:
        return known[move]
    # `choice` measures from its own best move, which a play-out may have found wanting.
    lag = grade.loss if grade.played_out and made == choice.best else 0.0
    return round(choice.loss(move) + lag, 2)


def with_rivals(made: Move, grade: Grade, choice: Choice) -> list[PricedMove]:
    """The move made and the best few others, best first."""
    moves = list(dict.fromkeys([grade.better or made, made, *choice.promising()]))
    priced = [PricedMove(m, loss_beside(made, grade, choice, m)) for m in moves[: 1 + MOST_RIVALS]]
    return sorted(priced, key=lambda each: each.loss)
