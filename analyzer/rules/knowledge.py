"""What a player can know of their own cards, from clues and from the cards in sight."""

from typing import NamedTuple

from analyzer.rules.position import Position
from analyzer.rules.variant import present, total_in


class Odds(NamedTuple):
    playable: float
    critical: float
    trash: float


def unseen(position: Position, seat: int) -> int:
    """A tally of the copies that the seat cannot see: the deck and their own hand together."""
    setup = position.setup
    tally, bits = setup.hidden[position.drawn], setup.bits
    for card in position.hands[seat]:
        tally += bits[card]
    return tally


def could_be(position: Position, seat: int) -> dict[int, int]:
    """By card of the seat's hand, oldest first, the mask of identities that it could be."""
    hidden, allowed = present(unseen(position, seat)), position.allowed
    return {card: allowed[card] & hidden for card in position.hands[seat]}


def odds(position: Position, seat: int, card: int) -> Odds:
    """The holder's odds, taking every unseen copy that fits the clues as equally likely."""
    tally, allowed, fireworks = unseen(position, seat), position.allowed[card], position.fireworks
    copies = total_in(tally, allowed) or 1
    masks = (fireworks.playable, fireworks.critical, ~fireworks.needed)
    return Odds(*(total_in(tally, allowed & mask) / copies for mask in masks))


def chop(position: Position, seat: int, newest: bool = False) -> int | None:
    """The untouched card that the seat would discard next, or None if the hand is locked."""
    hand, touched = position.hands[seat], position.touched
    for card in reversed(hand) if newest else hand:
        if not touched >> card & 1:
            return card
    return None
