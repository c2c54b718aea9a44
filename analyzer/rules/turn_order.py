"""Whose turn it is, and how many turns remain."""

from functools import cache
from typing import Final, NamedTuple

from analyzer.rules.moves import MoveKind
from analyzer.rules.setup import Setup

PANIC_HALF_TOKENS: Final = 8


class TurnOrder(NamedTuple):
    seat: int
    turns_left: int | None = None  # None until the final round
    direction: int = 1
    mid_turn: bool = False  # a character is between the two actions of one turn


def next_order(
    order: TurnOrder, setup: Setup, kind: MoveKind, half_tokens: int, drew_last: bool
) -> TurnOrder:
    """After a move of that kind, which left that many tokens."""
    if not setup.characters and not drew_last:
        return _passed_on(order, setup.seats)
    character = setup.characters[order.seat] if setup.characters else ""
    moves_again = not order.mid_turn and (
        (character == "Genius" and kind is MoveKind.CLUE)
        or (
            character == "Panicky" and kind is MoveKind.DISCARD and half_tokens <= PANIC_HALF_TOKENS
        )
    )
    direction = -order.direction if character == "Contrarian" else order.direction
    order = order._replace(direction=direction, mid_turn=moves_again)
    if not moves_again:
        order = _passed_on(order, setup.seats)
    if drew_last and not setup.rules.all_or_nothing:
        # The rest of the turn that drew the last card is not part of the final round.
        return order._replace(turns_left=setup.final_round + moves_again)
    return order


@cache
def _passed_on(order: TurnOrder, seats: int) -> TurnOrder:
    turns_left = order.turns_left - 1 if order.turns_left else None
    return TurnOrder((order.seat + order.direction) % seats, turns_left, order.direction)
