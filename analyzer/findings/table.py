"""A replayed game with the questions that every kind of finding asks of it."""

from analyzer.findings.model import Finding
from analyzer.rules.knowledge import chop
from analyzer.rules.moves import Move
from analyzer.rules.position import Position


class Table:
    """`t` is always a move's index, from 0: it is made in `positions[t]`, as turn t + 1."""

    def __init__(self, positions: list[Position], moves: list[Move], newest_chop: bool) -> None:
        self.positions = positions
        self.moves = moves
        self.setup = positions[0].setup
        self.newest_chop = newest_chop

    def chop(self, position: Position, seat: int) -> int | None:
        return chop(position, seat, self.newest_chop)

    def is_critical(self, position: Position, card: int | None) -> bool:
        return card is not None and self.setup.bits[card] & position.fireworks.critical != 0

    def stacked(self, t: int) -> bool:
        return self.positions[t + 1].fireworks.score > self.positions[t].fireworks.score

    def max_score_fall(self, t: int) -> int:
        return self.positions[t].fireworks.max_score - self.positions[t + 1].fireworks.max_score

    def since_previous_turn(self, t: int) -> range:
        """The teammates' moves since the mover last moved."""
        start, seat = t, self.positions[t].seat
        while start and self.positions[start - 1].seat != seat:
            start -= 1
        return range(start, t)

    def next_turn(self, t: int, seat: int) -> int:
        """The seat's first move after t, or the number of moves if there is none."""
        for later in range(t + 1, len(self.moves)):
            if self.positions[later].seat == seat:
                return later
        return len(self.moves)

    def just_made_critical(self, t: int) -> int:
        """The mask of identities that became critical on the move before t."""
        if not t:
            return 0
        return self.positions[t].fireworks.critical & ~self.positions[t - 1].fireworks.critical

    def finding(
        self,
        t: int,
        kind: str,
        card: int | None,
        reason: str | None,
        blamed: list[int],
        odds: float | None = None,
    ) -> Finding:
        fall, seat = self.max_score_fall(t), self.positions[t].seat
        fault = tuple(sorted({self.positions[s].seat for s in blamed}))
        turns = tuple([s + 1 for s in blamed])
        return Finding(t + 1, kind, seat, card, reason, turns, fault, fall, fall, odds)


def known_cards(could: dict[int, int], mask: int) -> list[int]:
    """The cards whose every possible identity is in the mask."""
    return [card for card, identities in could.items() if not identities & ~mask]


def safe_cards(position: Position, could: dict[int, int]) -> list[int]:
    """The cards known to be playable, then those known to be trash."""
    fireworks = position.fireworks
    return known_cards(could, fireworks.playable) + known_cards(could, ~fireworks.needed)
