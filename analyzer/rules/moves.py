"""A move, as the engine takes it. A *card* is always its index in the deck."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, TypeAlias


class MoveKind(StrEnum):
    PLAY = "play"
    DISCARD = "discard"
    CLUE = "clue"


@dataclass(frozen=True)
class PlayMove:
    kind: ClassVar[MoveKind] = MoveKind.PLAY
    card: int


@dataclass(frozen=True)
class DiscardMove:
    kind: ClassVar[MoveKind] = MoveKind.DISCARD
    card: int


@dataclass(frozen=True)
class ClueMove:
    kind: ClassVar[MoveKind] = MoveKind.CLUE
    receiver: int
    clue: int  # an index into Variant.clues
    # The cards that it pointed at, where the log must say so because some are unknown.
    recorded: tuple[int, ...] | None = field(default=None, compare=False)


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
