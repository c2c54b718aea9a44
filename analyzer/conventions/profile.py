"""A group's way of playing, as one value."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Final

from analyzer.rules.position import Position
from analyzer.rules.sets import Cards, first_outside

TOP_LEVEL: Final = 11


class ChopEnd(StrEnum):
    """Which untouched card a player discards when they have no better idea."""

    OLDEST = "oldest"
    NEWEST = "newest"


class Profile(StrEnum):
    AUTO = "auto"  # one of the others, chosen for each game when it is read
    BASIC = "basic"
    H_GROUP = "h-group"


class Rule(StrEnum):
    """What a group may agree on beyond good touch, saves of last copies and play clues."""

    LOOSE_FOCUS = auto()
    TWO_SAVE = auto()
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
    POSITIONAL_DISCARD = auto()
    STALL = auto()
    GENTLEMANS_DISCARD = auto()
    BATON_DISCARD = auto()
    BLUFF = auto()


BASIC_RULES: Final = frozenset({Rule.FIX, Rule.LOOSE_FOCUS})
ADDED_AT_LEVEL: Final = {
    1: (Rule.TWO_SAVE, Rule.PROMPT, Rule.FINESSE),
    2: (Rule.REVERSE_FINESSE, Rule.SELF_FINESSE, Rule.FIVE_STALL),
    3: (Rule.FIX, Rule.ORDER_OF_ONES, Rule.SARCASTIC_DISCARD),
    4: (Rule.TRASH_CHOP_MOVE, Rule.FIVE_CHOP_MOVE, Rule.ORDER_CHOP_MOVE),
    5: (Rule.LAYERS, Rule.AMBIGUOUS_FINESSE),
    6: (Rule.TEMPO_CHOP_MOVE,),
    7: (Rule.SCREAM,),
    8: (Rule.POSITIONAL_DISCARD,),
    9: (Rule.STALL,),
    10: (Rule.GENTLEMANS_DISCARD, Rule.BATON_DISCARD),
    11: (Rule.BLUFF,),
}


@dataclass(frozen=True)
class Conventions:
    chop_end: ChopEnd = ChopEnd.OLDEST
    profile: Profile = Profile.BASIC
    level: int = TOP_LEVEL  # of `h-group`
    three_bluffs: bool = True  # a bluff may point at any needed 3, however far from playing

    def __reduce__(self) -> tuple[object, ...]:  # compiled, it could not be sent to a worker
        return Conventions, (self.chop_end, self.profile, self.level, self.three_bluffs)

    @property
    def rules(self) -> frozenset[Rule]:
        return _rules_up_to(self.level) if self.profile is Profile.H_GROUP else BASIC_RULES

    def chop(self, position: Position, seat: int) -> int | None:
        """The card that the seat would discard next, or None if the hand is locked."""
        return self.first_to_go(position.hands[seat], position.touched)

    def first_to_go(self, hand: tuple[int, ...], kept: Cards) -> int | None:
        """The chop of a hand, where the `kept` cards are not to be discarded."""
        return first_outside(hand if self.chop_end is ChopEnd.OLDEST else hand[::-1], kept)


@cache
def _rules_up_to(level: int) -> frozenset[Rule]:
    return frozenset(rule for n in range(1, level + 1) for rule in ADDED_AT_LEVEL[n])
