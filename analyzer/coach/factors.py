"""Everything that the coach weighs. docs/programmers/coach.md says where the weights came from.

A factor counts once unless its comment names an amount.
"""

from math import floor
from typing import Final

from analyzer.coach.candidate import Flaw, Purpose
from analyzer.rules.moves import Move

NO_CARD: Final = -1
STEPS: Final = 2**14  # worth is rounded, so that moves tie alike on every machine


class Factor:
    """`flaw` is what to tell a player whose move this factor rules out."""

    def __init__(self, weight: float, flaw: Flaw | None = None) -> None:
        self.weight = weight
        self.flaw: Final = flaw


class Weighing:
    """A move's worth, as a sum of things that speak for it and against it."""

    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.worth = 0.0
        self.terms: Final[list[tuple[Factor, float, int]]] = []  # with an amount and a card
        self.purpose = Purpose.NONE
        self.cards: list[int] = []
        self.is_verified = False

    def verify(self) -> None:
        """Makes the checks that are too dear to make of every move."""
        self.is_verified = True

    def add(self, factor: Factor, amount: float = 1.0, card: int = NO_CARD) -> None:
        if amount:
            self.worth = floor((self.worth + factor.weight * amount) * STEPS + 0.5) / STEPS
            self.terms.append((factor, amount, card))

    def aim(self, purpose: Purpose, cards: list[int]) -> None:
        self.purpose, self.cards = purpose, cards


# Plays
PLAY: Final = Factor(1.7)
PLAY_ASKED_BLIND: Final = Factor(2.7)
PLAY_OLDEST_PROMISE: Final = Factor(0.4)
PLAY_LOW: Final = Factor(0.15)  # cards above it
PLAY_FOR_TOKEN: Final = Factor(0.15)
PLAY_INTO_GOTTEN: Final = Factor(0.8)
PLAY_INTO_HAND: Final = Factor(0.7)
PLAY_UNNAMED: Final = Factor(0.1)
PLAY_WITH_MORE: Final = Factor(0.22)  # other cards of the mover's that are coming
ORDER_CHOP_MOVE: Final = Factor(-2.0)
PLAY_UNASKED: Final = Factor(-3.0, Flaw.MAY_NOT_FIT)
MISS: Final = Factor(-12.0, Flaw.MAY_NOT_FIT)  # its chance
MISS_LAST_FUSE: Final = Factor(-90.0, Flaw.MAY_NOT_FIT)  # its chance
HOPELESS: Final = Factor(-20.0, Flaw.CANNOT_FIT)
CLUED_TRY: Final = Factor(-10.0)  # the chance of a miss
LATE_TRY: Final = Factor(-4.0)  # the same, when a spare fuse is worth little
TRY_RISK: Final = Factor(-11.0, Flaw.MAY_NOT_FIT)  # points
ANXIETY_RISK: Final = Factor(-8.0, Flaw.MAY_NOT_FIT)  # points
LAST_TRY: Final = Factor(20.0)  # its chance to fit
LAST_TRY_NEWEST: Final = Factor(0.5)

# Discards
DISCARD: Final = Factor(0.24)
DISCARD_TRASH: Final = Factor(-0.6)
DISCARD_GOTTEN_TRASH: Final = Factor(0.4)
DISCARD_EARLY: Final = Factor(-0.8)
DISCARD_RISK: Final = Factor(-3.6)  # points
DISCARD_UNSAVED: Final = Factor(-3.6)  # points
DISCARD_TWIN: Final = Factor(-7.3, Flaw.DOUBLE_DISCARD)  # points
DISCARD_UNGUARDED: Final = Factor(-8.0, Flaw.PROTECTED)  # points
DISCARD_CRITICAL: Final = Factor(-8.0, Flaw.KNOWN_CRITICAL)  # points
DISCARD_KEPT: Final = Factor(-2.0)  # clued, or behind a chop move
DISCARD_OFF_CHOP: Final = Factor(-6.0, Flaw.NOT_CHOP)
DISCARD_PAST_TRASH: Final = Factor(-4.0, Flaw.SAFER_CARD)
DISCARD_PAST_PLAY: Final = Factor(-0.7, Flaw.SAFER_CARD)
DISCARD_WARNED: Final = Factor(-5.0, Flaw.WARNED)
DISCARD_NO_PACE: Final = Factor(-4.0, Flaw.PACE_ZERO)
DISCARD_LOW_PACE: Final = Factor(-0.5, Flaw.WASTES_TIME)  # from 0 to 1
DISCARD_PAST_BUSY: Final = Factor(-0.9, Flaw.WASTES_TIME)  # the same, while teammates have plays
DISCARD_ALL_DRAWN: Final = Factor(-1.0, Flaw.WASTES_TIME)
SCREAM: Final = Factor(-1.4)
ASKS_FOR_SLOT: Final = Factor(0.22)
FALSE_SIGNAL: Final = Factor(-8.0, Flaw.FALSE_SIGNAL)

# Clues
CLUE: Final = Factor(-2.1)
LAST_TOKEN: Final = Factor(-0.45)
SECOND_LAST_TOKEN: Final = Factor(-0.14)
SPARE_TOKENS: Final = Factor(0.1)  # those above half
GETS_PLAY: Final = Factor(2.45)  # cards
STARTS_PLAY: Final = Factor(1.1)  # cards that were gotten already
ASKS_BLIND: Final = Factor(-0.75)  # cards
BLUFFS: Final = Factor(-0.9)
LEADS_ON: Final = Factor(0.11)  # cards whose successor is in sight
WAKES_NEXT: Final = Factor(1.0)
WAKES_OTHER: Final = Factor(0.25)  # seats
KEEPS: Final = Factor(1.0)  # cards that do not yet play
KEEPS_CRITICAL: Final = Factor(0.5)  # the same
NAMES: Final = Factor(0.2)  # gotten cards whose holder now knows them
NARROWS: Final = Factor(0.6)  # the share of what each gotten card could be
MENDS: Final = Factor(1.5)  # cards that would have been misplayed
MOVES_CHOP: Final = Factor(-0.45)  # cards
MOVES_TRASH: Final = Factor(-1.3)  # cards
CAN_BE_LEFT: Final = Factor(-1.25)
LOCKS: Final = Factor(-2.3)
FILLS_HAND: Final = Factor(-1.2)
STALLS: Final = Factor(-1.4, Flaw.NO_USE)
TOUCHES_TRASH: Final = Factor(-4.0, Flaw.BAD_TOUCH)  # cards
TOUCHES_TWIN: Final = Factor(-5.0, Flaw.BAD_TOUCH)  # cards
TOUCHES_AWKWARD: Final = Factor(-1.8, Flaw.BAD_TOUCH)  # either, in a pink or brown suit
MAY_DUPLICATE: Final = Factor(-6.5, Flaw.BAD_TOUCH)  # the chance that the giver holds a copy
MISLEADS: Final = Factor(-3.0, Flaw.MISREAD)  # cards taken for what they are not
CROSSES_BLIND_PLAY: Final = Factor(-12.0, Flaw.RISKY_SIGNAL)
CLUES_OVER_BLIND_PLAY: Final = Factor(-0.4)
NO_MEANING: Final = Factor(-12.0, Flaw.NO_MEANING)
UNCLEAR: Final = Factor(-3.0)
MISREAD: Final = Factor(-25.0, Flaw.MISREAD)
MISREAD_TO_MISPLAY: Final = Factor(-60.0, Flaw.MISREAD)
INVITES_MISPLAY: Final = Factor(-4.2, Flaw.INVITES_MISPLAY)  # cards

# On the last fuse, or with a team that does not keep to the conventions
ASKS_WHILE_WARY: Final = Factor(-12.0, Flaw.RISKY_SIGNAL)
BLIND_WHILE_WARY: Final = Factor(-80.0, Flaw.MAY_NOT_FIT)
TRUSTS: Final = Factor(-2.0)  # the chance of a miss, going by the clues alone
TRUSTS_ON_LAST_FUSE: Final = Factor(-60.0, Flaw.MAY_NOT_FIT)  # the same
PROVES_PLAY: Final = Factor(2.5)  # cards

# Any move
PUTS_OFF_BLIND_PLAY: Final = Factor(-8.0, Flaw.OWES_BLIND_PLAY)
PUTS_OFF_FOR_URGENT: Final = Factor(-2.1, Flaw.OWES_BLIND_PLAY)

# What a move leaves teammates about to do. It GOES or COMES if nobody can prevent it, NEEDS_HELP if
# a teammate has to, and WAITS if its holder is busy. Those that go, and every CARD, are in points.
LAST_COPY_GOES: Final = Factor(-6.0, Flaw.LEAVES_CHOP)
LAST_COPY_NEEDS_HELP: Final = Factor(-1.2)
LAST_COPY_WAITS: Final = Factor(-0.6)
CARD_GOES: Final = Factor(-8.5)
CARD_NEEDS_HELP: Final = Factor(-1.6)
CARD_WAITS: Final = Factor(-1.9)
MISPLAY_COMES: Final = Factor(-8.0, Flaw.LEAVES_MISPLAY)
MISPLAY_NEEDS_HELP: Final = Factor(-1.5)
STRANDS_LOCKED: Final = Factor(-5.6)

# The end game
IN_TIME: Final = Factor(20.0, Flaw.WASTES_TIME)  # the cards that there is time for
