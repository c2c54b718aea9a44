"""A move, as the engine takes it, and whose turn follows. A *card* is its index in the deck."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Final, NamedTuple, TypeAlias

from analyzer.rules.setup import Setup

PANIC_HALF_TOKENS: Final = 8


class MoveKind(StrEnum):
    PLAY = "play"
    DISCARD = "discard"
    CLUE = "clue"


@dataclass(frozen=True)
class PlayMove:
    card: int

    @property
    def kind(self) -> MoveKind:
        return MoveKind.PLAY


@dataclass(frozen=True)
class DiscardMove:
    card: int

    @property
    def kind(self) -> MoveKind:
        return MoveKind.DISCARD


@dataclass(frozen=True)
class ClueMove:
    receiver: int
    clue: int  # an index into Variant.clues
    # The cards that it pointed at, where the log must say so because some are unknown.
    recorded: tuple[int, ...] | None = field(default=None, compare=False)

    @property
    def kind(self) -> MoveKind:
        return MoveKind.CLUE


CardMove: TypeAlias = PlayMove | DiscardMove
Move: TypeAlias = PlayMove | DiscardMove | ClueMove


def as_numbers(move: Move) -> tuple[int, int, int]:
    """Game ids, stored curves and what-if addresses hold these, so they never change."""
    if isinstance(move, ClueMove):
        return 2, move.receiver, move.clue
    return (0 if isinstance(move, PlayMove) else 1), move.card, 0


def from_numbers(kind: int, card_or_receiver: int, clue: int) -> Move:
    if kind == 2:
        return ClueMove(card_or_receiver, clue)
    return PlayMove(card_or_receiver) if kind == 0 else DiscardMove(card_or_receiver)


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
