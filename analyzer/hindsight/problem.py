"""A game as the solver sees it.

Cards are bits: suit s has the lane from bit 6s, one bit for each of its five cards in building
order and a spare one that stops carries. A hand is the set of its useful cards; the rest is trash.
"""

from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple

from analyzer.rules.position import Position
from analyzer.rules.variant import UNKNOWN, Stacking

LANE: Final = 6
CLUE_COST: Final = 2  # tokens are counted in halves
NO_FINAL_ROUND: Final = 99
TRASH: Final = 0


class State(NamedTuple):
    drawn: int
    seat: int
    tokens: int
    strikes: int
    played: int
    hands: tuple[int, ...]
    sizes: tuple[int, ...]
    turns_left: int


class Use(Enum):
    PLAY = auto()
    DISCARD = auto()
    PLAY_FROM_DECK = auto()
    PASS = auto()  # in the last round, where a turn may go by without a card


class Step(NamedTuple):
    """Some clues that only pass the turn on, then one player uses a card."""

    passes: int
    use: Use
    card: int = TRASH


class Unsolvable(StrEnum):
    UNKNOWN_CARDS = "unknown_cards"
    CHARACTERS = "characters"
    FREE_STACKING = "free_stacking"
    SWAPPED_BUTTONS = "swapped_buttons"


def why_unsolvable(position: Position) -> Unsolvable | None:
    setup = position.setup
    if UNKNOWN in position.deck:
        return Unsolvable.UNKNOWN_CARDS
    if setup.characters:
        return Unsolvable.CHARACTERS
    if setup.variant.traits.stacking is not Stacking.FIXED:
        return Unsolvable.FREE_STACKING
    return Unsolvable.SWAPPED_BUTTONS if setup.variant.swaps_buttons else None


class Problem:
    def __init__(self, position: Position) -> None:
        setup = position.setup
        variant, rules = setup.variant, setup.rules
        place = {
            identity: 1 << LANE * suit + height
            for suit, (route,) in enumerate(variant.routes)
            for height, identity in enumerate(route)
        }
        self.deck = [place[identity] for identity in position.deck]
        self.size = len(self.deck)
        self.bases = sum(1 << LANE * suit for suit in range(len(variant.suits)))
        self.future = [0] * (self.size + 1)  # the cards from each deck index on
        for index in range(self.size - 1, -1, -1):
            self.future[index] = self.future[index + 1] | self.deck[index]
        self.seats = setup.seats
        self.hand_size = setup.hand_size
        self.max_tokens = setup.max_half_tokens
        self.earned = variant.traits.half_tokens_earned
        self.refunds = self.bases << 4 if variant.traits.finishing_earns else 0
        self.fuses = rules.fuses
        self.free_discards = setup.may_discard_when_full
        self.deck_plays = rules.deck_plays
        self.must_be_perfect = setup.must_be_perfect
        self.final_round = NO_FINAL_ROUND if rules.all_or_nothing else setup.seats
        self.empty_clues = rules.empty_clues or any(c.may_be_empty for c in variant.clues)
        self.self_clues = rules.self_clues

    def stackable(self, cards: int) -> int:
        """The cards that lie in an unbroken run from the bottom of their suit."""
        return ((cards + self.bases) ^ cards) & cards

    def state(self, position: Position) -> State:
        deck, played, hands = self.deck, 0, []
        for suit, pile in enumerate(position.fireworks.piles):
            played |= (1 << len(pile.cards)) - 1 << LANE * suit
        for cards in position.hands:
            hand = 0
            for card in cards:
                hand |= deck[card]
            hands.append(hand)
        return State(
            position.drawn,
            position.seat,
            position.half_tokens,
            position.strikes,
            played,
            tuple(hands),
            tuple(map(len, position.hands)),
            position.turns_left or self.final_round,
        )


def sat_applies(problem: Problem, state: State) -> bool:
    return state.drawn < problem.size and not (problem.must_be_perfect or problem.deck_plays)


def each_card(cards: int) -> list[int]:
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return singles
