"""Sets and counts of identities, each held in one integer.

An *identity* is a suit and a rank, numbered from 0. A *mask* is a set of identities, held two
bits apart, so that the same layout also counts up to three copies of each (a *tally*): adding
masks makes a tally, and `present` turns a tally back into a mask.
"""

from collections.abc import Iterable
from typing import Final

_LOW_BITS: Final = int("01" * 48, 2)


def bit(identity: int) -> int:
    return 1 << 2 * identity


def mask_of(members: Iterable[int]) -> int:
    return sum(bit(identity) for identity in set(members))


def identities(mask: int) -> list[int]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() // 2)
        mask &= mask - 1
    return found


def is_within(mask: int, other: int) -> bool:
    return not mask & ~other


def is_single(mask: int) -> bool:
    return mask != 0 and not mask & (mask - 1)


def present(tally: int) -> int:
    return (tally | tally >> 1) & _LOW_BITS


def copies_in(tally: int, identity: int) -> int:
    return tally >> 2 * identity & 3


def total_in(tally: int, mask: int) -> int:
    """How many copies the tally holds of the identities in the mask."""
    return (tally & mask).bit_count() + 2 * (tally >> 1 & mask).bit_count()


def each_copy(tally: int) -> list[int]:
    """The tally as a list of identities, one entry for each copy."""
    return [i for i in identities(present(tally)) for _ in range(copies_in(tally, i))]
