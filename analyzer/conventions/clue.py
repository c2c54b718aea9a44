"""A clue as one seat meets it, and the card that it is about."""

from typing import Final

from analyzer.conventions.notes import Signal
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove
from analyzer.rules.sets import NO_IDENTITIES, Identities, is_within, without


class Clue:
    """`after` has what the clue proves, and as yet nothing of what it means."""

    def __init__(
        self, turn: int, before: Scene, move: ClueMove, after: Scene, focus: int | None = None
    ) -> None:
        position = after.position
        self.move: Final = move
        self.before: Final = before
        self.after: Final = after
        self.giver: Final = before.position.seat
        self.receiver: Final = move.receiver
        self.row: Final = before.table.rows[move.clue]
        self.rank: Final = self.row.rank  # 0 for a colour
        self.pointed: Final = position.pointed  # oldest first, and never empty
        self.new: Final = [card for card in self.pointed if not before.is_gotten(card)]
        self.chop: Final = before.chop(self.receiver)
        self.chosen: Final = self._chosen_slot()
        self.focus: Final = self._focus() if focus is None else focus
        is_color, drawn = not self.rank, position.drawn
        self.signal: Final = Signal(
            turn, self.giver, self.receiver, self.focus, drawn, position.touched, is_color
        )

    def about(self, card: int) -> "Clue":
        return Clue(self.signal.turn, self.before, self.move, self.after, card)

    def promised(self) -> Identities:
        """A number is the true rank of its focus, even in a suit that answers to every number."""
        allowed = self.after.position.allowed[self.focus]
        return allowed if self.chosen is not None else (allowed & self.row.promises) or allowed

    def saved(self) -> Identities:
        """What the chop may be, if the clue points at it as a save."""
        before, row, chop = self.before, self.row, self.chop
        if chop is None or chop not in self.pointed:
            return NO_IDENTITIES
        may_play = row.plays_first & before.playable & self.after.position.allowed[chop]
        if may_play and before.has_safe_move(self.receiver):
            return NO_IDENTITIES
        saves = row.saves | row.saves_in_company if len(self.pointed) > 1 else row.saves
        saves &= before.position.fireworks.critical
        return saves | without(row.saves_lone, self._safe_elsewhere()) if row.saves_lone else saves

    def _safe_elsewhere(self) -> Identities:
        """What the giver and the reader both see in a third hand, away from its chop."""
        scene, safe = self.before, NO_IDENTITIES
        for seat in scene.seats_after(self.giver):
            if seat not in (self.receiver, scene.me):
                chop = scene.chop(seat)
                for card in scene.position.hands[seat]:
                    if card != chop:
                        safe |= scene.position.face(card)
        return safe

    def _chosen_slot(self) -> int | None:
        """Any number points at the same pink cards again, so the number can name a slot."""
        pinkish, hand = self.before.table.pinkish, self.before.position.hands[self.receiver]
        if not pinkish or self.new or Rule.SPECIAL_SUITS not in self.before.rules:
            return None
        if not 0 < self.rank <= len(hand):
            return None
        card = hand[-self.rank]
        is_pink = card in self.pointed and is_within(self.after.position.allowed[card], pinkish)
        return card if is_pink else None

    def _focus(self) -> int:
        before = self.before
        if self.chosen is not None:
            return self.chosen
        if Rule.NEWEST_FOCUS in before.rules:
            return self._newest_focus()
        if self.chop is not None and self.chop in self.pointed:
            return self.chop
        if fresh := [card for card in self.new if not before.is_moved(card)] or self.new:
            if self.rank == 1 and Rule.ORDER_OF_ONES in before.rules:
                return order_of_ones(before, fresh)[0]
            return fresh[-1]
        if unclued := [card for card in self.pointed if not before.position.is_touched(card)]:
            return unclued[-1]  # it was asked for blind
        idle = self._idle()
        if started := [card for card in idle if self.after.is_due(self.receiver, card)]:
            return started[-1]
        if brown := [card for card in idle if self.is_hard_to_start(card)]:
            return brown[0]  # a prompt reaches the newest, and no other clue the oldest
        return (idle or list(self.pointed))[-1]

    def _newest_focus(self) -> int:
        idle = [card for card in self._idle() if card not in self.new]
        if started := [card for card in idle if self.after.is_due(self.receiver, card)]:
            return started[-1]
        saved, chop = without(self.saved(), self.before.playable), self.chop
        if chop is not None and saved & self.before.needed & self.after.position.allowed[chop]:
            return chop
        return (self.new or idle or list(self.pointed))[-1]

    def _idle(self) -> list[int]:
        return [card for card in self.pointed if not self.before.is_due(self.receiver, card)]

    def is_hard_to_start(self, card: int) -> bool:
        """It may play, and no clue could prove that."""
        before = self.before
        is_brown = is_within(self.after.position.allowed[card], before.table.brownish)
        if not (is_brown or card == self.chosen) or Rule.SPECIAL_SUITS not in before.rules:
            return False
        return bool(before.thoughts(self.receiver)[card] & before.playable)


def order_of_ones(scene: Scene, cards: list[int]) -> list[int]:
    """Those drawn after the deal, newest first, and then those dealt, oldest first."""
    setup = scene.position.setup
    dealt = setup.seats * setup.hand_size
    return sorted(cards, key=lambda card: -card if card >= dealt else card)
