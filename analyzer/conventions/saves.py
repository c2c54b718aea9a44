"""Clues that only ask for a chop to be kept."""

from functools import lru_cache

from analyzer.conventions.clue import Clue
from analyzer.conventions.profile import Rule
from analyzer.rules.sets import NO_IDENTITIES, Identities, identity_set, without
from analyzer.rules.variant import Variant


def saved(clue: Clue) -> Identities:
    """What the focus may be if the clue is a save."""
    if clue.focus != clue.chop:
        return NO_IDENTITIES
    position = clue.before.position
    variant, critical = position.setup.variant, position.fireworks.critical
    if clue.rank is None:
        return without(critical, of_rank(variant, 5))
    if clue.rank == 2 and Rule.TWO_SAVE in clue.before.rules:
        return critical | without(of_rank(variant, 2), _safe_elsewhere(clue))
    return critical


def _safe_elsewhere(clue: Clue) -> Identities:
    """What the giver and the reader both see in a third hand, away from its chop."""
    scene, safe = clue.before, NO_IDENTITIES
    for seat in scene.seats_after(clue.giver):
        if seat != clue.receiver:
            chop = scene.chop(seat)
            for card in scene.position.hands[seat]:
                if card != chop:
                    safe |= scene.position.face(card)
    return safe


@lru_cache(maxsize=256)
def of_rank(variant: Variant, rank: int) -> Identities:
    return identity_set([identity for identity, r in enumerate(variant.rank_of) if r == rank])
