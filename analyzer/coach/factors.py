"""Everything that the coach weighs, and how much. docs/coach.md says where the weights came from.

A factor counts once unless its comment names an amount.
"""

from typing import Final

from analyzer.coach.candidate import Flaw
from analyzer.coach.weighing import Factor

# Plays
PLAY: Final = Factor(3.0)
PLAY_ASKED_BLIND: Final = Factor(3.0)
PLAY_OLDEST_PROMISE: Final = Factor(0.5)
PLAY_LOW: Final = Factor(0.1)  # ranks below 5
PLAY_FOR_TOKEN: Final = Factor(0.5)
PLAY_INTO_GOTTEN: Final = Factor(0.8)
PLAY_INTO_HAND: Final = Factor(0.3)
PLAY_UNNAMED: Final = Factor(0.2)
PLAY_WITH_MORE: Final = Factor(0.3)  # other cards of the mover's that are coming
PLAY_UNASKED: Final = Factor(-3.0, Flaw.MAY_NOT_FIT)
MISS: Final = Factor(-12.0, Flaw.MAY_NOT_FIT)  # its chance
MISS_LAST_FUSE: Final = Factor(-40.0, Flaw.MAY_NOT_FIT)  # its chance
HOPELESS: Final = Factor(-20.0, Flaw.CANNOT_FIT)
LAST_TRY: Final = Factor(8.0)  # its chance to fit

# Discards
DISCARD: Final = Factor(0.0)
DISCARD_TRASH: Final = Factor(0.5)
DISCARD_GOTTEN_TRASH: Final = Factor(0.2)
DISCARD_EARLY: Final = Factor(-0.7)
DISCARD_RISK: Final = Factor(-4.0)  # points
DISCARD_TWIN: Final = Factor(-8.0, Flaw.DOUBLE_DISCARD)  # points
DISCARD_UNGUARDED: Final = Factor(-8.0, Flaw.PROTECTED)  # points
DISCARD_OFF_CHOP: Final = Factor(-3.0, Flaw.NOT_CHOP)
DISCARD_PAST_TRASH: Final = Factor(-3.0, Flaw.SAFER_CARD)
DISCARD_PAST_PLAY: Final = Factor(-1.0, Flaw.SAFER_CARD)
DISCARD_WARNED: Final = Factor(-5.0, Flaw.FALSE_SIGNAL)
DISCARD_NO_PACE: Final = Factor(-6.0, Flaw.PACE_ZERO)
DISCARD_LOW_PACE: Final = Factor(-1.5, Flaw.WASTES_TIME)  # from 0 to 1
DISCARD_PAST_BUSY: Final = Factor(-2.0, Flaw.WASTES_TIME)  # the same, while teammates have plays
DISCARD_ALL_DRAWN: Final = Factor(-1.0, Flaw.WASTES_TIME)
SCREAM: Final = Factor(-1.0)
FALSE_SIGNAL: Final = Factor(-8.0, Flaw.FALSE_SIGNAL)

# Clues
CLUE: Final = Factor(-1.5)
LAST_TOKEN: Final = Factor(-0.6)
SECOND_LAST_TOKEN: Final = Factor(-0.3)
SPARE_TOKENS: Final = Factor(0.25)  # those above half
GETS_PLAY: Final = Factor(2.8)  # cards
STARTS_PLAY: Final = Factor(1.4)  # cards that were gotten already
ASKS_BLIND: Final = Factor(0.3)  # cards
BLUFFS: Final = Factor(-0.3)
LEADS_ON: Final = Factor(0.4)  # cards whose successor is in sight
GETS_LOW: Final = Factor(0.1)  # ranks below 5
WAKES_NEXT: Final = Factor(0.5)
WAKES_OTHER: Final = Factor(0.3)  # seats
KEEPS: Final = Factor(0.7)  # cards that do not yet play
KEEPS_CRITICAL: Final = Factor(0.4)  # the same
KEEPS_FAR: Final = Factor(-0.15)  # the cards that those wait for
NAMES: Final = Factor(0.2)  # gotten cards whose holder now knows them
NARROWS: Final = Factor(0.2)  # the share of what each gotten card could be
SHOWS_TRASH: Final = Factor(0.3)
MENDS: Final = Factor(1.5)  # cards that would have been misplayed
MOVES_CHOP: Final = Factor(0.0)  # cards
MOVES_TRASH: Final = Factor(-1.5)  # cards
CAN_BE_LEFT: Final = Factor(-0.6)
LOCKS: Final = Factor(-1.0)
STALLS: Final = Factor(-0.3, Flaw.NO_USE)
BAD_TOUCH: Final = Factor(-3.0, Flaw.BAD_TOUCH)  # cards
MAY_DUPLICATE: Final = Factor(-4.0, Flaw.BAD_TOUCH)  # the chance that the giver holds a copy
MISLEADS: Final = Factor(-3.0, Flaw.MISREAD)  # cards taken for what they are not
NO_MEANING: Final = Factor(-12.0, Flaw.NO_MEANING)
MISREAD: Final = Factor(-15.0, Flaw.MISREAD)
INVITES_MISPLAY: Final = Factor(-8.0, Flaw.INVITES_MISPLAY)  # cards

# Any move
PUTS_OFF_BLIND_PLAY: Final = Factor(-8.0, Flaw.OWES_BLIND_PLAY)
PUTS_OFF_FOR_URGENT: Final = Factor(-2.0, Flaw.OWES_BLIND_PLAY)

# What a move leaves on a teammate's chop, in points: a last copy, or else a card at risk
LAST_COPY_GOES: Final = Factor(-6.0, Flaw.LEAVES_CHOP)
LAST_COPY_NEEDS_HELP: Final = Factor(-0.4)
LAST_COPY_WAITS: Final = Factor(-0.3)
CARD_GOES: Final = Factor(-7.0)
CARD_NEEDS_HELP: Final = Factor(-2.0)
CARD_WAITS: Final = Factor(-1.5)
MISPLAY_COMES: Final = Factor(-8.0, Flaw.LEAVES_MISPLAY)
MISPLAY_NEEDS_HELP: Final = Factor(-1.5)
STRANDS_LOCKED: Final = Factor(-6.0)

# The end game
IN_TIME: Final = Factor(10.0, Flaw.WASTES_TIME)  # points, against the best move's
