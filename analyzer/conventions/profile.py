"""A group's way of playing, as one value."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Final

from analyzer.rules.position import Position
from analyzer.rules.sets import Cards, first_outside

TOP_LEVEL: Final = 13


class ChopEnd(StrEnum):
    """Which untouched card a player discards when they have no better idea."""

    OLDEST = "oldest"
    NEWEST = "newest"


class Profile(StrEnum):
    """A preset: the rules that a group starts from."""

    AUTO = "auto"  # `basic` or a level of `h-group`, chosen for each game when it is read
    BASIC = "basic"
    H_GROUP = "h-group"
    BGA = "bga"


class Rule(StrEnum):
    """What a group may agree on beyond good touch, saves of last copies and play clues."""

    LOOSE_FOCUS = auto()
    NEWEST_FOCUS = auto()
    TWO_SAVE = auto()
    NUMBER_SAVES = auto()
    TIMELY_SAVES = auto()
    SPECIAL_SUITS = auto()
    PROMPT = auto()
    FINESSE = auto()
    REVERSE_FINESSE = auto()
    SELF_FINESSE = auto()
    FIVE_STALL = auto()
    FIX = auto()
    ORDER_OF_ONES = auto()
    SARCASTIC_DISCARD = auto()
    TRASH_CHOP_MOVE = auto()
    FIVE_CHOP_MOVE = auto()
    ORDER_CHOP_MOVE = auto()
    LAYERS = auto()
    AMBIGUOUS_FINESSE = auto()
    TEMPO_CHOP_MOVE = auto()
    SCREAM = auto()
    BRIEF_SCREAM = auto()
    POSITIONAL_DISCARD = auto()
    DISTRIBUTION_CLUE = auto()
    STALL = auto()
    ANXIETY_PLAY = auto()
    GENTLEMANS_DISCARD = auto()
    BATON_DISCARD = auto()
    CERTAIN_DISCARD = auto()
    BLUFF = auto()
    FOCUS_INVERSION = auto()
    STALE_ONES = auto()
    THREE_BLUFF = auto()
    CRITICAL_BLUFF = auto()


NO_RULES: Final[frozenset[Rule]] = frozenset()
BASIC_RULES: Final = frozenset({Rule.FIX, Rule.LOOSE_FOCUS})
ADDED_AT_LEVEL: Final = {
    1: (Rule.TWO_SAVE, Rule.SPECIAL_SUITS, Rule.PROMPT, Rule.FINESSE),
    2: (Rule.REVERSE_FINESSE, Rule.SELF_FINESSE, Rule.FIVE_STALL),
    3: (Rule.FIX, Rule.ORDER_OF_ONES, Rule.SARCASTIC_DISCARD),
    4: (Rule.TRASH_CHOP_MOVE, Rule.FIVE_CHOP_MOVE, Rule.ORDER_CHOP_MOVE),
    5: (Rule.LAYERS, Rule.AMBIGUOUS_FINESSE),
    6: (Rule.TEMPO_CHOP_MOVE,),
    7: (Rule.SCREAM,),
    8: (Rule.POSITIONAL_DISCARD, Rule.DISTRIBUTION_CLUE),
    9: (Rule.STALL, Rule.ANXIETY_PLAY),
    10: (Rule.GENTLEMANS_DISCARD, Rule.BATON_DISCARD, Rule.CERTAIN_DISCARD),
    11: (Rule.BLUFF,),
    12: (Rule.FOCUS_INVERSION, Rule.STALE_ONES),
    13: (Rule.THREE_BLUFF, Rule.CRITICAL_BLUFF),
}
BGA_RULES: Final = frozenset({
    Rule.NEWEST_FOCUS, Rule.TWO_SAVE, Rule.NUMBER_SAVES, Rule.TIMELY_SAVES, Rule.PROMPT,
    Rule.FINESSE, Rule.REVERSE_FINESSE, Rule.SELF_FINESSE, Rule.BLUFF, Rule.FIX, Rule.FIVE_STALL,
    Rule.TRASH_CHOP_MOVE, Rule.SCREAM, Rule.BRIEF_SCREAM,
})  # fmt: skip
# Two players could use these only on the clue's own receiver, and in real games they do not.
NOT_FOR_TWO: Final = frozenset({Rule.SELF_FINESSE, Rule.BLUFF})


@dataclass(frozen=True)
class Conventions:
    """A preset, and the rules that the group has switched on or off besides."""

    chop_end: ChopEnd = ChopEnd.OLDEST
    profile: Profile = Profile.BASIC
    level: int = TOP_LEVEL  # of `h-group`, or the highest that `auto` may choose
    added: frozenset[Rule] = NO_RULES
    dropped: frozenset[Rule] = NO_RULES

    def __reduce__(self) -> tuple[object, ...]:  # compiled, it could not be sent to a worker
        return Conventions, (self.chop_end, self.profile, self.level, self.added, self.dropped)

    @property
    def rules(self) -> frozenset[Rule]:
        return (preset_rules(self.profile, self.level) | self.added) - self.dropped

    @property
    def has_signals(self) -> bool:
        """A move may say more than "play this" or "keep this"."""
        return not self.rules <= BASIC_RULES

    def rules_for(self, seats: int) -> frozenset[Rule]:
        return self.rules - (NOT_FOR_TWO - self.added) if seats == 2 else self.rules

    def chop(self, position: Position, seat: int) -> int | None:
        """The card that the seat would discard next, or None if the hand is locked."""
        return self.first_to_go(position.hands[seat], position.touched)

    def first_to_go(self, hand: tuple[int, ...], kept: Cards) -> int | None:
        """The chop of a hand, where the `kept` cards are not to be discarded."""
        return first_outside(hand if self.chop_end is ChopEnd.OLDEST else hand[::-1], kept)


@cache
def preset_rules(profile: Profile, level: int) -> frozenset[Rule]:
    if profile is Profile.H_GROUP:
        return frozenset([rule for n in range(1, level + 1) for rule in ADDED_AT_LEVEL[n]])
    return BGA_RULES if profile is Profile.BGA else BASIC_RULES
