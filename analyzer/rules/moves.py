"""A move, as the engine takes it. A *card* is always its index in the deck."""

from typing import Final, NamedTuple

PLAY: Final = 0
DISCARD: Final = 1
CLUE: Final = 2
MOVE_NAMES: Final = ("play", "discard", "clue")


class Move(NamedTuple):
    kind: int
    target: int  # the card, or the seat that gets the clue
    clue: int = 0  # an index into Variant.clues
    pointed: tuple[int, ...] | None = None  # as recorded; needed only for unknown cards
