"""One move, with the positions on either side of it."""

from typing import Final

from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView


class Turn:
    def __init__(self, number: int, before: Position, move: Move, after: Position) -> None:
        self.number: Final = number  # from 1
        self.before: Final = before
        self.move: Final = move
        self.after: Final = after
        self.seat: Final = before.seat

    @property
    def card(self) -> int | None:
        """The card that was played or discarded."""
        return None if isinstance(self.move, ClueMove) else self.move.card

    @property
    def stacked(self) -> bool:
        return self.after.fireworks.score > self.before.fireworks.score

    @property
    def misplayed(self) -> bool:
        return isinstance(self.move, PlayMove) and not self.stacked

    @property
    def max_score_fall(self) -> int:
        return self.before.fireworks.max_score - self.after.fireworks.max_score

    def view(self) -> SeatView:
        """What the mover could see."""
        return SeatView(self.before, self.seat)
