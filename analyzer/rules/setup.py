"""Everything that the players agree on before the deal. It says nothing of the deck's order."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from analyzer.rules.variant import UNKNOWN, Variant
from schemas.errors import LogError

HAND_SIZES = {2: 5, 3: 5, 4: 4, 5: 4, 6: 3}
CHARACTERS = frozenset({
    "Anxious", "Awkward", "Blind Spot", "Color-Blind", "Compulsive", "Conservative", "Contrarian",
    "Dumbfounded", "Follower", "Fuming", "Genius", "Greedy", "Hesitant", "Impulsive", "Indolent",
    "Inept", "Insistent", "Insolent", "Miser", "Mood Swings", "Oblivious", "Panicky", "Picky",
    "Quacker", "Slow-Witted", "Spiteful", "Stubborn", "Traumatized", "Vindictive", "Vulnerable",
    "Wasteful",
})  # fmt: skip


@dataclass(frozen=True)
class HouseRules:
    """docs/players/recording.md says what each does."""

    hand_size: int | None = None
    clue_tokens: int = 8
    fuses: int = 3
    all_or_nothing: bool = False
    speedrun: bool = False
    deck_plays: bool = False
    card_cycle: bool = False
    empty_clues: bool = False
    self_clues: bool = False
    discard_at_max_clues: bool = False
    open_hands: bool = False


class Setup:
    def __init__(
        self,
        variant: Variant,
        players: tuple[str, ...],
        rules: HouseRules,
        first_seat: int = 0,
        characters: tuple[str, ...] = (),
    ) -> None:
        self.variant: Final = variant
        self.players: Final = players
        self.rules: Final = rules
        self.first_seat: Final = first_seat
        self.characters: Final = characters
        self.seats: Final = len(players)
        self.hand_size: Final = rules.hand_size or HAND_SIZES[self.seats]
        self.max_half_tokens: Final = 2 * rules.clue_tokens
        self.final_round: Final = 2 if "Contrarian" in characters else self.seats
        self.must_be_perfect: Final = rules.all_or_nothing or rules.speedrun
        self.may_discard_when_full: Final = rules.discard_at_max_clues or variant.swaps_buttons
        if self.seats * self.hand_size >= variant.deck_size:
            raise LogError(
                f"{self.seats} hands of {self.hand_size} leave nothing to draw from a deck of "
                f"{variant.deck_size}"
            )
        for name in characters:
            if name not in CHARACTERS:
                raise LogError(f'"{name}" is not one of the detrimental characters')

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self.variant.name, self.players, self.rules, self.first_seat, self.characters

    def with_players(self, players: tuple[str, ...]) -> "Setup":
        return Setup(self.variant, players, self.rules, self.first_seat, self.characters)

    def with_rules(self, rules: HouseRules) -> "Setup":
        return Setup(self.variant, self.players, rules, self.first_seat, self.characters)

    def hides_clue_value(self, giver: int) -> bool:
        """The receiver learns which cards the clue points at, but not what was said."""
        is_quacker = len(self.characters) > 0 and self.characters[giver] == "Quacker"
        return is_quacker or self.variant.traits.hides_clue_values

    def may_be_empty(self, clue: int) -> bool:
        return self.rules.empty_clues or self.variant.clues[clue].may_be_empty


def checked_deck(variant: Variant, listed: tuple[int, ...]) -> tuple[int, ...]:
    """The listed identities, then UNKNOWN for the rest of the variant's cards."""
    if len(listed) > variant.deck_size:
        raise LogError(
            f"the deck has {len(listed)} cards, but {variant.name} has only {variant.deck_size}"
        )
    for identity, count in Counter(listed).items():
        if identity != UNKNOWN and count > variant.copies[identity]:
            raise LogError(
                f"that makes {count} copies of the {variant.label(identity)}, "
                f"but {variant.name} has only {variant.copies[identity]}"
            )
    return listed + (UNKNOWN,) * (variant.deck_size - len(listed))
