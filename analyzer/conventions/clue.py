"""A clue as one seat meets it, and the card that it is about."""

from typing import Final

from analyzer.conventions.notes import Signal
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove


class Clue:
    """`after` has what the clue proves, and as yet nothing of what it means."""

    def __init__(self, turn: int, before: Scene, move: ClueMove, after: Scene) -> None:
        position = after.position
        value = position.setup.variant.clues[move.clue]
        self.before: Final = before
        self.after: Final = after
        self.giver: Final = before.position.seat
        self.receiver: Final = move.receiver
        self.touches: Final = value.touches
        self.rank: Final = None if value.is_color else value.number
        self.pointed: Final = position.pointed  # oldest first, and never empty
        self.new: Final = [card for card in self.pointed if not before.is_gotten(card)]
        self.chop: Final = before.chop(self.receiver)
        self.focus: Final = self._focus()
        self.signal: Final = Signal(
            turn, self.giver, self.receiver, self.focus, position.drawn, position.touched
        )

    def _focus(self) -> int:
        before = self.before
        if self.chop is not None and self.chop in self.pointed:
            return self.chop
        if fresh := [card for card in self.new if not before.is_moved(card)] or self.new:
            if self.rank == 1 and Rule.ORDER_OF_ONES in before.rules:
                return order_of_ones(before, fresh)[0]
            return fresh[-1]
        idle = [card for card in self.pointed if not before.is_due(self.receiver, card)]
        started = [card for card in idle if self.after.is_due(self.receiver, card)]
        return (started or idle or list(self.pointed))[-1]


def order_of_ones(scene: Scene, cards: list[int]) -> list[int]:
    """Those drawn after the deal, newest first, and then those dealt, oldest first."""
    setup = scene.position.setup
    dealt = setup.seats * setup.hand_size
    return sorted(cards, key=lambda card: -card if card >= dealt else card)
