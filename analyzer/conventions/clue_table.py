"""For one variant, what each clue promises and what it may save.

The reader asks this table, and never what rank or colour a card or a clue has.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from analyzer.conventions.profile import Conventions, Rule
from analyzer.rules.sets import NO_IDENTITIES, Identities, identity_set, without
from analyzer.rules.setup import Setup
from analyzer.rules.suits import Suit, Touch
from analyzer.rules.variant import ClueValue, Variant


class ClueRow:
    def __init__(self, clue: ClueValue) -> None:
        self.touches: Final = clue.touches
        self.rank: Final = 0 if clue.is_color else clue.number
        self.promises = clue.touches  # what its focus is, unless that is saved
        self.saves = NO_IDENTITIES  # what it saves on chop, if that is a last copy
        self.saves_in_company = NO_IDENTITIES  # the same, if it points at other cards too
        self.saves_lone = NO_IDENTITIES  # what it saves if no other copy is in sight
        # While one of these plays, it is no save for a player who has something to do.
        self.plays_first = NO_IDENTITIES


class ClueTable:
    """It also holds the conventions that it was made for, as they apply at that table."""

    def __init__(self, variant: Variant, conventions: Conventions, seats: int) -> None:
        def of_suits(is_one: Callable[[Suit], bool]) -> Identities:
            return identity_set([i for i, s in enumerate(variant.suit_of) if is_one(suits[s])])

        def at_step(step: int) -> Identities:
            return identity_set([routes[0][step] for routes in variant.routes])

        suits = variant.suits
        self.conventions: Final = conventions
        self.rules: Final = conventions.rules_for(seats)
        # By their place in a firework, so that in a reversed suit the 1 is among the `fives`.
        self.ones: Final = at_step(0)
        self.twos: Final = variant.of_rank[2] & at_step(1)
        self.threes: Final = variant.of_rank[3]
        self.fives: Final = at_step(-1)

        self.dark: Final = of_suits(lambda suit: suit.single)
        self.pinkish: Final = of_suits(lambda suit: suit.by_rank is Touch.ALL)
        self.brownish: Final = of_suits(lambda suit: suit.by_rank is Touch.NONE)
        self.whitish: Final = of_suits(lambda suit: suit.by_color is Touch.NONE)
        self.own_color: Final = of_suits(lambda suit: suit.by_color is Touch.OWN)
        self.omni: Final = self.pinkish & of_suits(lambda suit: suit.by_color is Touch.ALL)
        self.null: Final = self.brownish & self.whitish
        # What a 1 clue points at although it does not start a firework.
        self.false_ones: Final = without(variant.of_rank[1] | self.pinkish, self.ones)
        self.plain_ones: Final = variant.of_rank[1] & self.ones
        self.rows: Final = [self._row(variant, clue) for clue in variant.clues]

    def _row(self, variant: Variant, clue: ClueValue) -> ClueRow:
        row = ClueRow(clue)
        if clue.is_color:
            self._fill_color(row, clue.number == 0)
        else:
            self._fill_number(row, variant.of_rank[clue.number])
        if Rule.TWO_SAVE not in self.rules:
            row.saves_lone = NO_IDENTITIES
        if Rule.TIMELY_SAVES in self.rules:
            row.plays_first = row.promises
        return row

    def _fill_number(self, row: ClueRow, of_rank: Identities) -> None:
        row.promises = without(row.touches, without(self.pinkish, of_rank))
        row.saves, row.saves_lone = row.promises, row.promises & self.twos
        if Rule.SPECIAL_SUITS not in self.rules:
            return
        # A dark card in the middle of its firework is saved so that its number still means "play".
        middle = without(self.dark, self.ones | self.twos | self.fives)
        by_five = without(middle & self.pinkish, self.own_color)
        row.saves = without(row.saves, (middle & self.own_color) | by_five)
        if row.rank == 5:
            row.saves |= by_five
        elif row.rank > 2:
            row.plays_first = row.promises & (self.whitish | without(self.dark, self.own_color))

    def _fill_color(self, row: ClueRow, is_first_color: bool) -> None:
        numberless = row.touches & self.brownish
        row.saves = without(row.touches, self.fives) | numberless
        row.saves_lone = numberless & self.twos
        if Rule.NUMBER_SAVES in self.rules:
            row.saves = numberless
        if Rule.SPECIAL_SUITS not in self.rules:
            return
        by_number = without(self.dark, self.brownish)
        row.saves = without(row.saves, (by_number & self.twos) | without(by_number, self.own_color))
        row.saves_in_company = row.touches & self.dark & self.own_color
        if not is_first_color:  # muddy rainbow answers to every colour, and one is enough
            by_first = without(numberless, self.own_color)
            row.saves = without(row.saves, by_first & (self.dark | self.fives))
            row.saves_lone = without(row.saves_lone, by_first)
        row.plays_first = numberless


def clue_table(setup: Setup, conventions: Conventions) -> ClueTable:
    return _clue_table(setup.variant, conventions, setup.seats)


@lru_cache(maxsize=64)
def _clue_table(variant: Variant, conventions: Conventions, seats: int) -> ClueTable:
    return ClueTable(variant, conventions, seats)
