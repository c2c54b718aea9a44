"""Sets of cards, sets of identities and tallies of copies, each held in one integer.

A *card* is an index in the deck, and an *identity* is a suit and a rank, numbered from 0. `Cards`
has one bit for each card. `Identities` has its bits two apart, so that a `Tally` can count up to
three copies of each identity in the same layout: adding a set to a tally adds a copy of each.

Python and mypyc see plain integers, which keeps the coach fast. mypy reads sets.pyi in place of
this file, and there the three are separate types. Only this file may use their bits.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

Cards: TypeAlias = int
Identities: TypeAlias = int
Tally: TypeAlias = int
_Set: TypeAlias = int  # of cards or of identities

NO_CARDS: Final = 0
NO_IDENTITIES: Final = 0
NO_COPIES: Final = 0
_LOW_BITS: Final = int("01" * 48, 2)


def without(members: _Set, others: _Set) -> _Set:
    return members & ~others


def is_within(members: _Set, others: _Set) -> bool:
    return not members & ~others


def size_of(members: _Set) -> int:
    return members.bit_count()


def has_card(cards: Cards, card: int) -> bool:
    return cards >> card & 1 == 1


def with_card(cards: Cards, card: int) -> Cards:
    return cards | 1 << card


def with_cards(cards: Cards, more: tuple[int, ...]) -> Cards:
    for card in more:
        cards |= 1 << card
    return cards


def cards_in(hand: tuple[int, ...], cards: Cards) -> list[int]:
    """Those of the hand that are in the set, in the hand's order."""
    found = []
    for card in hand:
        if cards >> card & 1:
            found.append(card)
    return found


def first_outside(hand: tuple[int, ...], cards: Cards) -> int | None:
    for card in hand:
        if not cards >> card & 1:
            return card
    return None


def only(identity: int) -> Identities:
    return 1 << 2 * identity


def identity_set(members: Iterable[int]) -> Identities:
    identities = 0
    for identity in members:
        identities |= 1 << 2 * identity
    return identities


def each_identity(identities: Identities) -> list[int]:
    """Lowest first."""
    found = []
    while identities:
        found.append((identities & -identities).bit_length() // 2)
        identities &= identities - 1
    return found


def only_lowest(identities: Identities) -> Identities:
    return identities & -identities


def is_single(identities: Identities) -> bool:
    return identities != 0 and not identities & (identities - 1)


def in_fixed_order(sets: list[Identities]) -> tuple[Identities, ...]:
    """The same for any order of the list, and so fit for the key of a cache."""
    return tuple(sorted(sets))


def tally_of(copies: Iterable[int]) -> Tally:
    """From identities, one entry for each copy."""
    return sum([1 << 2 * identity for identity in copies])


def each_copy(tally: Tally) -> list[int]:
    """As identities, one entry for each copy."""
    return [i for i in each_identity(present(tally)) for _ in range(copies_in(tally, i))]


def present(tally: Tally) -> Identities:
    """The identities of which there is a copy."""
    return (tally | tally >> 1) & _LOW_BITS


def copies_in(tally: Tally, identity: int) -> int:
    return tally >> 2 * identity & 3


def total_in(tally: Tally, identities: Identities) -> int:
    """How many copies there are of all those identities together."""
    return (tally & identities).bit_count() + 2 * (tally >> 1 & identities).bit_count()


def part_of(tally: Tally, identities: Identities) -> Tally:
    """The copies of those identities alone."""
    return tally & 3 * identities
