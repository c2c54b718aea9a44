"""Which moves are good enough beside the best, and what is wrong with the rest."""

from typing import Final

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.coach.weighing import NO_CARD, Weighing
from analyzer.conventions.profile import Profile

# How far a move's worth may lag behind the best one's.
CLOSE: Final = 1.5
PLAIN_MARGIN: Final = 4.0
WIDE_MARGIN: Final = 8.0
NOTICEABLE: Final = 0.5  # a smaller part of the lag is not called a flaw

# No reading of the clues excuses these.
_PLAIN_FLAWS: Final = (
    Flaw.NOT_CHOP,
    Flaw.KNOWN_CRITICAL,
    Flaw.PACE_ZERO,
    Flaw.SAFER_CARD,
    Flaw.LEAVES_CHOP,
)


def judged(weighing: Weighing, best: Weighing, profile: Profile) -> Candidate:
    flaw, card = chief_flaw(weighing, best)
    if best.worth - weighing.worth < _margin(flaw, profile):
        cards = tuple(weighing.cards)
        return Candidate(weighing.move, weighing.purpose, None, cards, weighing.worth)
    cards = () if card == NO_CARD else (card,)
    return Candidate(weighing.move, weighing.purpose, flaw, cards, weighing.worth)


def worth_suggesting(sound: list[Candidate]) -> list[Candidate]:
    """The first, and those near it. A move that only has the benefit of the doubt is left out."""
    return [candidate for candidate in sound if sound[0].worth - candidate.worth < PLAIN_MARGIN]


def _margin(flaw: Flaw, profile: Profile) -> float:
    """Strong teams mean more by a move than the reader knows, and get the benefit of the doubt."""
    if profile is Profile.H_GROUP:
        return PLAIN_MARGIN if flaw in _PLAIN_FLAWS else WIDE_MARGIN
    return PLAIN_MARGIN if flaw is Flaw.OUTDONE else CLOSE


def chief_flaw(weighing: Weighing, best: Weighing) -> tuple[Flaw, int]:
    """What counts most against the move, and not equally against the best one."""
    flaw, about, worst = Flaw.OUTDONE, NO_CARD, NOTICEABLE
    for factor, amount, card in weighing.terms:
        shared = sum([other for same, other, of in best.terms if same is factor and of == card])
        lag = factor.weight * (shared - amount)
        if factor.flaw is not None and lag > worst:
            flaw, about, worst = factor.flaw, card, lag
    return flaw, about
