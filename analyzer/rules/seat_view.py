"""What one player can see, and what that lets them know of their own cards."""

from functools import lru_cache
from itertools import combinations
from typing import Final, NamedTuple

from analyzer.rules.position import Position
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    Tally,
    in_fixed_order,
    is_within,
    present,
    total_in,
    without,
)
from analyzer.rules.variant import UNKNOWN


class Odds(NamedTuple):
    playable: float
    critical: float
    trash: float


class SeatView:
    """In its `position` the seat's own cards and the undrawn ones are UNKNOWN.

    Nothing that is handed a view can peek, since the view does not hold them.
    """

    def __init__(self, position: Position, seat: int, in_hindsight: bool = False) -> None:
        """`in_hindsight`, own cards that the position names stay named. See `recalling`."""
        hand = position.hands[seat]
        deck = list(position.deck[: position.drawn]) + [UNKNOWN] * position.deck_size
        for card in hand:
            deck[card] = UNKNOWN
        unseen, face_of = position.fireworks.unspent, position.setup.variant.face_of
        for cards in position.hands:
            for card in cards:
                unseen -= face_of[deck[card]]
        hidden = present(unseen)
        could_be = narrowed([position.allowed[card] & hidden for card in hand], unseen)

        self.position: Final = position if in_hindsight else position.with_deck(tuple(deck))
        self.seat: Final = seat
        self.hand: Final = hand
        self.unseen: Final = unseen  # the copies in this hand and the deck together
        # By card of the hand, oldest first, the identities that it could be.
        self.could_be: Final = {card: could_be[n] for n, card in enumerate(hand)}

    def recalling(self, card: int, identity: int) -> "SeatView":
        """This earlier view, to a player who has since found out what one of their cards was."""
        deck = self.position.deck
        named = self.position.with_deck((*deck[:card], identity, *deck[card + 1 :]))
        return SeatView(named, self.seat, in_hindsight=True)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, SeatView)
            and self.seat == other.seat
            and self.position == other.position
        )

    def __hash__(self) -> int:
        return hash((self.seat, self.position))

    def possible(self, card: int) -> Identities:
        """The deck's last card, which some rules allow to be played, is what is left over."""
        if card in self.could_be:
            return self.could_be[card]
        return narrowed([*self.could_be.values(), present(self.unseen)], self.unseen)[-1]

    def could_fit(self, card: int) -> bool:
        return self.could(card, self.position.fireworks.playable)

    def knows(self, card: int, identities: Identities) -> bool:
        """Every identity that the card could be is one of those."""
        return is_within(self.possible(card), identities)

    def could(self, card: int, identities: Identities) -> bool:
        """Some identity that the card could be is one of those."""
        return bool(self.possible(card) & identities)

    def known(self, identities: Identities) -> list[int]:
        return [card for card in self.hand if self.knows(card, identities)]

    def known_playable(self) -> list[int]:
        return self.known(self.position.fireworks.playable)

    def known_critical(self) -> list[int]:
        return self.known(self.position.fireworks.critical)

    def known_trash(self) -> list[int]:
        return self.known(self.position.fireworks.trash)

    def safe_cards(self) -> list[int]:
        return self.known_playable() + self.known_trash()

    def odds(self, card: int) -> Odds:
        """Taking every deal of the whole hand that fits its clues as equally likely."""
        fireworks = self.position.fireworks
        return Odds(
            playable=self._chance(card, fireworks.playable),
            critical=self._chance(card, fireworks.critical),
            trash=self._chance(card, fireworks.trash),
        )

    def _chance(self, card: int, identities: Identities) -> float:
        if not self.could(card, identities):
            return 0
        if self.knows(card, identities):
            return 1
        own, others = self.possible(card), [self.could_be[c] for c in self.hand if c != card]
        deals = count_deals([own, *others], self.unseen)
        return count_deals([own & identities, *others], self.unseen) / deals if deals else 0


def narrowed(hand: list[Identities], unseen: Tally) -> list[Identities]:
    """Where n cards have only n copies that they can be, no other card is one of those.

    The hand is given as the identities that each card's clues allow.
    """
    scarce = [n for n, allowed in enumerate(hand) if total_in(unseen, allowed) < len(hand)]
    result = hand.copy()
    for size in range(1, len(scarce) + 1):
        for group in combinations(scarce, size):
            claimed = NO_IDENTITIES
            for n in group:
                claimed |= hand[n]
            if total_in(unseen, claimed) == size:
                result = [
                    left if n in group else without(left, claimed) for n, left in enumerate(result)
                ]
    return result


def count_deals(hand: list[Identities], unseen: Tally) -> int:
    """In how many ways each card can be given a copy of its own that fits it."""
    return _count_deals(in_fixed_order(hand), unseen)


@lru_cache(maxsize=4096)
def _count_deals(hand: tuple[Identities, ...], unseen: Tally) -> int:
    if not hand:
        return 1
    first, rest = hand[0], list(hand[1:])
    if not first:
        return 0
    # Any fitting copy for the first card, less the deals in which another card has that very copy.
    deals = total_in(unseen, first) * count_deals(rest, unseen)
    for n, allowed in enumerate(rest):
        if allowed & first:
            deals -= count_deals([*rest[:n], allowed & first, *rest[n + 1 :]], unseen)
    return deals
