"""The cards of a hidden hand taken together: two of them cannot be the same copy.

A hand is given as the mask that each card's clues allow, and a tally of the unseen copies.
"""

from functools import lru_cache
from itertools import combinations

from analyzer.rules.masks import total_in


def narrowed(masks: list[int], unseen: int) -> list[int]:
    """Where n cards have only n copies that they can be, no other card is one of those."""
    scarce = [n for n, mask in enumerate(masks) if total_in(unseen, mask) < len(masks)]
    result = masks.copy()
    for size in range(1, len(scarce) + 1):
        for group in combinations(scarce, size):
            claimed = 0
            for n in group:
                claimed |= masks[n]
            if total_in(unseen, claimed) == size:
                result = [mask if n in group else mask & ~claimed for n, mask in enumerate(result)]
    return result


def count_deals(masks: list[int], unseen: int) -> int:
    """In how many ways each card can be given a copy of its own that fits it."""
    return _count_deals(tuple(sorted(masks)), unseen)


@lru_cache(maxsize=4096)
def _count_deals(masks: tuple[int, ...], unseen: int) -> int:
    if not masks:
        return 1
    first, rest = masks[0], list(masks[1:])
    if not first:
        return 0
    # Any fitting copy for the first card, less the deals in which another card has that very copy.
    deals = total_in(unseen, first) * count_deals(rest, unseen)
    for n, mask in enumerate(rest):
        if mask & first:
            deals -= count_deals([*rest[:n], mask & first, *rest[n + 1 :]], unseen)
    return deals
