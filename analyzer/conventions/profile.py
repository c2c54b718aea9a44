"""A group's way of playing, as one value."""

from dataclasses import dataclass
from enum import StrEnum

from analyzer.rules.position import Position


class ChopEnd(StrEnum):
    """Which untouched card a player discards when they have no better idea."""

    OLDEST = "oldest"
    NEWEST = "newest"


@dataclass(frozen=True)
class Conventions:
    chop_end: ChopEnd = ChopEnd.OLDEST

    def __reduce__(self) -> tuple[object, ...]:  # compiled, it could not be sent to a worker
        return Conventions, (self.chop_end,)

    def chop(self, position: Position, seat: int) -> int | None:
        """The card that the seat would discard next, or None if the hand is locked."""
        hand = position.hands[seat]
        for card in hand if self.chop_end is ChopEnd.OLDEST else hand[::-1]:
            if not position.is_touched(card):
                return card
        return None
