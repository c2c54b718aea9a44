"""The games that `h-group` can read. The rest are read as `basic`."""

from enum import Enum, auto

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.rules.setup import Setup
from analyzer.rules.suits import Suit, Touch
from analyzer.rules.variant import Traits, Variant


class Obstacle(Enum):
    NEWEST_CHOP = auto()
    VARIANT = auto()
    HOUSE_RULES = auto()


def obstacle(setup: Setup, asked: Conventions) -> Obstacle | None:
    rules = setup.rules
    if asked.chop_end is ChopEnd.NEWEST:
        return Obstacle.NEWEST_CHOP
    if not _is_covered(setup.variant):
        return Obstacle.VARIANT
    if setup.characters or rules.card_cycle or rules.open_hands or rules.self_clues:
        return Obstacle.HOUSE_RULES
    return None


def _is_covered(variant: Variant) -> bool:
    """Five or six suits, each with a colour of its own, or else multicolor."""
    colored = [suit for suit in variant.suits if suit.by_color is not Touch.ALL]
    return (
        len(variant.suits) >= 5
        and variant.traits == Traits()
        and len(variant.suits) - 1 <= len(colored) == len(variant.clue_colors)
        and all(_is_ordinary(suit) for suit in variant.suits)
    )


def _is_ordinary(suit: Suit) -> bool:
    has_one_color = suit.by_color is Touch.OWN and len(suit.colors) == 1
    is_odd = suit.descending or suit.swaps_buttons or suit.by_rank is not Touch.OWN
    return (has_one_color or suit.by_color is Touch.ALL) and not is_odd
