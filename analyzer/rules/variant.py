"""A variant: its cards, its clues and the orders in which its fireworks build."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple

from analyzer.rules.sets import NO_IDENTITIES, Identities, Tally, identity_set, only, tally_of
from analyzer.rules.suits import Suit, Touch, suit_letters

START: Final = 7
UNKNOWN: Final = -1


class Stacking(Enum):
    FIXED = auto()
    UP_OR_DOWN = auto()
    SUDOKU = auto()


class RankClues(Enum):
    EQUAL = auto()
    PARITY = auto()
    UP_TO = auto()
    FROM = auto()


@dataclass(frozen=True)
class Traits:
    """What a rule family changes. The defaults are the base game."""

    stacking: Stacking = Stacking.FIXED
    copies: tuple[int, ...] = (3, 2, 2, 2, 1)
    half_tokens_earned: int = 2
    finishing_earns: bool = True
    hides_plays: bool = False
    hides_clue_values: bool = False
    alternating_clues: bool = False
    rank_clues: RankClues = RankClues.EQUAL
    colors_touch_ranks: bool = False
    color_blind: bool = False
    rank_blind: bool = False
    color_mute: bool = False
    rank_mute: bool = False
    special_rank: int = 0
    special_by_color: Touch = Touch.OWN
    special_by_rank: Touch = Touch.OWN
    special_deceives: bool = False
    free_points: int = 0  # cards that the expansion's own scoring does not count


class ClueValue(NamedTuple):
    """Something that can be said in a clue."""

    name: str
    is_color: bool
    number: int  # the rank, or the colour's place among the clue colours
    touches: Identities
    may_be_empty: bool


class Variant:
    def __init__(self, name: str, suits: tuple[Suit, ...], traits: Traits, site_name: str | None):
        self.name = name
        self.site_name = site_name  # hanab.live's name for the same cards and clues
        self.suits = suits
        self.traits = traits
        self.letters = suit_letters(suits)
        self.shares_openings = traits.stacking is Stacking.SUDOKU
        self.height = len(suits) if self.shares_openings else 5
        self.top_score = self.height * len(suits)
        start = (START,) if traits.stacking is Stacking.UP_OR_DOWN else ()
        self.ranks = (*range(1, self.height + 1), *start)

        self.suit_of = tuple(suit for suit in range(len(suits)) for _ in self.ranks)
        self.rank_of = self.ranks * len(suits)
        faces = list(zip(self.suit_of, self.rank_of, strict=True))
        self.card_names = tuple(self.letters[suit] + rank_name(rank)[0] for suit, rank in faces)
        self.identity_by_name = {name: identity for identity, name in enumerate(self.card_names)}
        self.copies = tuple(self._copies(suits[suit], rank) for suit, rank in faces)
        self.deck_size = sum(self.copies)
        identities = range(len(faces))
        self.face_of = (*[only(i) for i in identities], NO_IDENTITIES)  # UNKNOWN, -1, is the last
        self.everything = identity_set(identities)
        self.of_rank = [
            identity_set([i for i in identities if self.rank_of[i] == rank])
            for rank in range(START + 1)
        ]
        self.full_deck = tally_of([i for i in identities for _ in range(self.copies[i])])
        self.routes = tuple(self._routes(suit) for suit in range(len(suits)))
        self.swaps_buttons = any(suit.swaps_buttons for suit in suits)

        named = dict.fromkeys(color for suit in suits for color in suit.colors)
        self.clue_colors = () if traits.color_mute else tuple(named)
        self.clue_ranks = self._clue_ranks()
        self.clues = self._clues(faces)
        self.clue_by_name = {clue.name: index for index, clue in enumerate(self.clues)}

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    def identity(self, suit: int, rank: int) -> int:
        return suit * len(self.ranks) + self.ranks.index(rank)

    def unaccounted(self, deck: tuple[int, ...]) -> Tally:
        """The copies that a partly known deck does not name."""
        return self.full_deck - tally_of([identity for identity in deck if identity != UNKNOWN])

    def label(self, identity: int) -> str:
        """A card in a sentence: "red 5"."""
        if identity == UNKNOWN:
            return "unrecorded card"
        return f"{self.suits[self.suit_of[identity]].label} {rank_name(self.rank_of[identity])}"

    def _copies(self, suit: Suit, rank: int) -> int:
        if suit.single or rank == START:
            return 1
        return self.traits.copies[-rank if suit.descending else rank - 1]

    def _routes(self, suit: int) -> tuple[tuple[int, ...], ...]:
        """Every order of identities that completes the suit's firework."""
        up = list(range(1, self.height + 1))
        down = up[::-1]
        if self.traits.stacking is Stacking.UP_OR_DOWN:
            orders = [up, down, [START, *up[1:]], [START, *down[1:]]]
        elif self.traits.stacking is Stacking.SUDOKU:
            orders = [up[first:] + up[:first] for first in range(self.height)]
        else:
            orders = [down if self.suits[suit].descending else up]
        return tuple(tuple(self.identity(suit, rank) for rank in order) for order in orders)

    def _clue_ranks(self) -> tuple[int, ...]:
        traits = self.traits
        if traits.rank_mute:
            return ()
        if traits.rank_clues is RankClues.PARITY:
            return (1, 2)
        unnamed = traits.special_deceives or traits.special_by_rank is not Touch.OWN
        ranks = range(1, self.height + 1)
        return tuple(rank for rank in ranks if not (unnamed and rank == traits.special_rank))

    def _clues(self, faces: list[tuple[int, int]]) -> tuple[ClueValue, ...]:
        clues = []
        for number, color in enumerate(self.clue_colors):
            touches = identity_set(
                i for i, f in enumerate(faces) if self._color_touches(number, *f)
            )
            clues.append(ClueValue(color.lower(), True, number, touches, self.traits.color_blind))
        for rank in self.clue_ranks:
            touches = identity_set(i for i, f in enumerate(faces) if self._rank_touches(rank, *f))
            clues.append(ClueValue(str(rank), False, rank, touches, self.traits.rank_blind))
        return tuple(clues)

    def _color_touches(self, color: int, suit_index: int, rank: int) -> bool:
        suit, traits = self.suits[suit_index], self.traits
        if traits.color_blind:
            return False
        if suit.by_color in (Touch.ALL, Touch.NONE):
            return suit.by_color is Touch.ALL
        count = len(self.clue_colors)
        rank_color = count - 1 if rank == START else (rank - 1) % count
        if traits.colors_touch_ranks and suit.by_rank is not Touch.NONE and color == rank_color:
            return True
        if rank == traits.special_rank and traits.special_by_color is not Touch.OWN:
            return traits.special_by_color is Touch.ALL
        if suit.by_color is Touch.PRISM:
            return color == rank_color
        return self.clue_colors[color] in suit.colors

    def _rank_touches(self, said: int, suit_index: int, rank: int) -> bool:
        suit, traits = self.suits[suit_index], self.traits
        if traits.rank_blind:
            return False
        if suit.by_rank is not Touch.OWN:
            return suit.by_rank is Touch.ALL
        if traits.rank_clues is RankClues.PARITY:
            return rank % 2 == said % 2
        if traits.rank_clues is RankClues.UP_TO:
            return rank <= said
        if traits.rank_clues is RankClues.FROM:
            return rank >= said
        if rank == traits.special_rank and traits.special_deceives:
            return said == self.clue_ranks[suit_index % len(self.clue_ranks)]
        if rank == traits.special_rank and traits.special_by_rank is not Touch.OWN:
            return traits.special_by_rank is Touch.ALL
        return rank == said


def rank_name(rank: int) -> str:
    return "START" if rank == START else str(rank)
