"""The cards of a hidden hand taken together: two of them cannot be the same copy.

A hand is given as the identities that each card's clues allow, beside the unseen copies.
"""

from functools import lru_cache
from itertools import combinations

from analyzer.rules.sets import NO_IDENTITIES, Identities, Tally, in_fixed_order, total_in, without


def narrowed(hand: list[Identities], unseen: Tally) -> list[Identities]:
    """Where n cards have only n copies that they can be, no other card is one of those."""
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
