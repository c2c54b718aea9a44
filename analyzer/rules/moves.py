"""A move, as the engine takes it. A *card* is always its index in the deck."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias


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
