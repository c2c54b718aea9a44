"""What one clue does on the spot."""

from typing import Final

from analyzer.conventions.profile import Conventions
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import NO_IDENTITIES, Identities, without


class ClueEffect:
    """Given the positions of the giver's view, it is what the giver can foresee."""

    def __init__(self, before: Position, after: Position, receiver: int) -> None:
        self.before: Final = before
        self.after: Final = after
        self.receiver: Final = receiver
        self.new: Final = [card for card in after.pointed if not before.is_touched(card)]
        wanted = _still_wanted(before) if self.new else NO_IDENTITIES
        self.good: Final = [card for card in self.new if before.face(card) & wanted]
        self.bad: Final = [card for card in self.new if card not in self.good]  # trash, duplicates

    def receivers_views(self) -> tuple[SeatView, SeatView]:
        """Before the clue, and after it."""
        return SeatView(self.before, self.receiver), SeatView(self.after, self.receiver)

    def narrowed(self) -> list[int]:
        old, new = self.before.allowed, self.after.allowed
        return [card for card in self.before.hands[self.receiver] if old[card] != new[card]]

    def only_trash(self) -> bool:
        return bool(self.new) and not any(self.before.is_needed(card) for card in self.new)

    def is_worthwhile(self) -> bool:
        """It points at something playable or critical."""
        before = self.before
        return any(before.is_playable(c) or before.is_critical(c) for c in self.after.pointed)

    def informs(self, old: SeatView, new: SeatView, conventions: Conventions) -> bool:
        return self._reveals(old, new, conventions) or self._stops(old, new) or self._shows_twins()

    def _reveals(self, old: SeatView, new: SeatView, conventions: Conventions) -> bool:
        before, fireworks = self.before, self.before.fireworks
        if newly_known(old, new, fireworks.playable) or newly_known(old, new, fireworks.critical):
            return True
        trash = newly_known(old, new, fireworks.trash)
        if any(before.is_touched(card) for card in trash):
            return True
        if not trash or old.known_trash():
            return False
        chop = conventions.chop(before, self.receiver)
        return chop is None or before.is_needed(chop)

    def _stops(self, old: SeatView, new: SeatView) -> bool:
        playable = self.before.fireworks.playable
        touched = [card for card in old.hand if self.before.is_touched(card)]
        return any(old.could(card, playable) and not new.could(card, playable) for card in touched)

    def _shows_twins(self) -> bool:
        again = [c for c in self.narrowed() if c in self.after.pointed and c not in self.new]
        return len({self.before.deck[card] for card in again}) < len(again)


def newly_known(old: SeatView, new: SeatView, identities: Identities) -> list[int]:
    return [card for card in new.known(identities) if not old.knows(card, identities)]


def _still_wanted(position: Position) -> Identities:
    """The needed identities of which the mover sees no touched copy."""
    wanted = position.fireworks.needed
    for seat, hand in enumerate(position.hands):
        if seat != position.seat:
            for card in hand:
                if position.is_touched(card):
                    wanted = without(wanted, position.face(card))
    return wanted
