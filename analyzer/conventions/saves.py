"""Clues that only ask for a chop to be kept."""

from functools import lru_cache

from analyzer.conventions.clue import Clue
from analyzer.conventions.profile import Rule
from analyzer.rules.masks import mask_of
from analyzer.rules.variant import Variant


def saved(clue: Clue) -> int:
    """The mask of what the focus may be if the clue is a save."""
    if clue.focus != clue.chop:
        return 0
    position = clue.before.position
    variant, critical = position.setup.variant, position.fireworks.critical
    if clue.rank is None:
        return critical & ~of_rank(variant, 5)
    if clue.rank == 2 and Rule.TWO_SAVE in clue.before.rules:
        return critical | of_rank(variant, 2) & ~_safe_elsewhere(clue)
    return critical


def _safe_elsewhere(clue: Clue) -> int:
    """What the giver and the reader both see in a third hand, away from its chop."""
    scene, mask = clue.before, 0
    for seat in scene.seats_after(clue.giver):
        if seat != clue.receiver:
            chop = scene.chop(seat)
            for card in scene.position.hands[seat]:
                if card != chop:
                    mask |= scene.position.bit(card)
    return mask


@lru_cache(maxsize=256)
def of_rank(variant: Variant, rank: int) -> int:
    return mask_of([identity for identity, r in enumerate(variant.rank_of) if r == rank])
