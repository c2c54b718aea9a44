"""A seat's view with its notes laid over it: what is gotten, and what each holder thinks."""

from typing import Final

from analyzer.conventions.notes import Notes, Reason
from analyzer.conventions.profile import Conventions
from analyzer.rules.masks import identities, is_single, mask_of, present
from analyzer.rules.seat_view import SeatView


class Scene:
    def __init__(self, view: SeatView, notes: Notes, conventions: Conventions) -> None:
        position = view.position
        self.view: Final = view
        self.notes: Final = notes
        self.conventions: Final = conventions
        self.rules: Final = conventions.rules
        self.position: Final = position
        self.me: Final = view.seat
        self.playable: Final = position.fireworks.playable
        self.needed: Final = position.fireworks.needed
        self.said: Final[dict[int, int]] = {}  # by card, the mask that signals have left it
        self.gotten = position.touched  # bit n: card n is clued, or promised blind
        self.called = 0  # bit n: card n is to be played when its turn comes
        self._condemned = 0  # bit n: a fix said that card n is trash
        self._thoughts: dict[int, dict[int, int]] = {}
        for narrowing in notes.narrowings:
            if narrowing.reason is not Reason.GOOD_TOUCH:
                self._hear(narrowing.card, narrowing.mask)
            if narrowing.reason is Reason.FIX:
                self._condemned |= 1 << narrowing.card
        for promise in notes.promises:
            for narrowing in promise.narrowings:
                self._hear(narrowing.card, narrowing.mask)
                if narrowing.reason is not Reason.FOCUS or promise.is_play:
                    self.called |= 1 << narrowing.card

    def _hear(self, card: int, mask: int) -> None:
        mask &= self.position.allowed[card]
        if mask:
            self.said[card] = self.said.get(card, mask) & mask or mask
            self.gotten |= 1 << card

    def is_gotten(self, card: int) -> bool:
        return self.gotten >> card & 1 == 1

    def is_called(self, card: int) -> bool:
        return self.called >> card & 1 == 1

    def is_moved(self, card: int) -> bool:
        return self.notes.moved >> card & 1 == 1

    def chop(self, seat: int) -> int | None:
        kept = self.gotten | self.notes.moved
        return self.conventions.first_to_go(self.position.hands[seat], kept)

    def unprotected(self, seat: int) -> list[int]:
        """The seat's cards that are neither gotten nor moved, oldest first."""
        kept = self.gotten | self.notes.moved
        return [card for card in self.position.hands[seat] if not kept >> card & 1]

    def blind_cards(self, seat: int) -> list[int]:
        """The seat's cards that are not gotten. The first is in finesse position."""
        return [card for card in self.position.hands[seat][::-1] if not self.is_gotten(card)]

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.position.setup.seats

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, in the order in which they move."""
        seats = self.position.setup.seats
        return [(seat + n) % seats for n in range(1, seats)]

    @property
    def is_endgame(self) -> bool:
        """Pace is short or, in a game going too well for that, the deck is."""
        pace = self.position.pace
        seats = self.position.setup.seats
        return pace is None or pace < seats or self.position.deck_size <= 2 * seats

    def missing_below(self, identity: int) -> tuple[int, ...]:
        """The identities that must be stacked before a needed one, lowest first."""
        pile = self.position.fireworks.pile_of(identity)
        routes = [route for route in pile.routes if identity in route]
        return min([route[len(pile.cards) : route.index(identity)] for route in routes], key=len)

    def successor(self, mask: int) -> int:
        """The mask of the identity that follows the one in the mask, if any does."""
        identity = identities(mask)[0]
        route = self.position.fireworks.pile_of(identity).routes[0]
        return mask_of(route[route.index(identity) + 1 :][:1]) if identity in route else 0

    def taken(self, seat: int) -> int:
        """The mask of the gotten cards that the reader sees outside that seat's hand."""
        position, mask = self.position, 0
        for other, hand in enumerate(position.hands):
            if other != seat:
                for card in hand:
                    if self.gotten >> card & 1:
                        mask |= position.bit(card)
        return mask

    def possible(self, seat: int) -> dict[int, int]:
        """By card, what its holder can prove from the clues and the cards that both of us see."""
        if seat == self.me:
            return self.view.could_be
        position = self.position
        unseen = self.view.unseen
        for card in position.hands[seat]:
            unseen += position.bit(card)
        hidden = present(unseen)
        return {card: position.allowed[card] & hidden for card in position.hands[seat]}

    def thoughts(self, seat: int) -> dict[int, int]:
        """By card, oldest first, what its holder should take it for."""
        found = self._thoughts.get(seat)
        if found is None:
            found = self._thoughts[seat] = self._think(seat)
        return found

    def _think(self, seat: int) -> dict[int, int]:
        possible, wanted = self.possible(seat), self.needed & ~self.taken(seat)
        thoughts, kept = dict(possible), []
        for card, could_be in possible.items():
            if self.gotten >> card & 1:
                said = could_be & self.said.get(card, could_be) or could_be
                thoughts[card] = said & wanted or self._without_good_touch(card, said, could_be)
                kept.append(card)
        if len(kept) > 1:
            self._tell_apart(kept, thoughts, possible)
        return thoughts

    def _without_good_touch(self, card: int, said: int, could_be: int) -> int:
        """All that the card was said to be is played, or gotten in another hand."""
        if self.is_called(card) and said & self.needed:
            return said & self.needed
        return said if self._condemned >> card & 1 else could_be

    def _tell_apart(
        self, kept: list[int], thoughts: dict[int, int], possible: dict[int, int]
    ) -> None:
        """Gotten cards are distinct: what one of them is, the others are not."""
        # Of two that claim one identity, the proven card has it, then one that a signal named.
        waiting = sorted(kept, key=lambda c: (not is_single(possible[c]), c not in self.said, -c))
        while named := [card for card in waiting if is_single(thoughts[card])]:
            card = named[0]
            waiting.remove(card)
            mask = thoughts[card] & self.needed
            for other in waiting:
                old = thoughts[other]
                thoughts[other] = old & ~mask or possible[other] & ~self.needed or old

    def is_due(self, seat: int, card: int) -> bool:
        """Its holder should believe that it plays now."""
        mask = self.thoughts(seat).get(card, 0)  # the deck's last card may be played too
        return mask != 0 and not mask & ~self.playable

    def due(self, seat: int) -> list[int]:
        return [card for card in self.position.hands[seat] if self.is_due(seat, card)]

    def named(self, seat: int) -> dict[int, int]:
        """The seat's gotten cards that it takes for one identity each, and their masks."""
        thoughts = self.thoughts(seat)
        return {c: mask for c, mask in thoughts.items() if self.is_gotten(c) and is_single(mask)}

    def is_thought_trash(self, seat: int, card: int) -> bool:
        mask = self.thoughts(seat).get(card, 0) & self.needed
        if not mask:
            return True
        if not self.is_gotten(card) or self.is_called(card) or self.is_due(seat, card):
            return False
        return not mask & ~self.taken(seat)

    def has_safe_move(self, seat: int) -> bool:
        hand = self.position.hands[seat]
        return any(self.is_due(seat, c) or self.is_thought_trash(seat, c) for c in hand)

    def is_locked(self, seat: int) -> bool:
        return self.chop(seat) is None and not self.has_safe_move(seat)
