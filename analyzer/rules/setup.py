"""Everything about a game that is fixed before the first move."""

from collections import Counter
from itertools import accumulate
from operator import sub

from analyzer.rules.variant import UNKNOWN, Variant
from schemas import LogError, Options

HAND_SIZES = {2: 5, 3: 5, 4: 4, 5: 4, 6: 3}
CHARACTERS = frozenset({
    "Anxious", "Awkward", "Blind Spot", "Color-Blind", "Compulsive", "Conservative", "Contrarian",
    "Dumbfounded", "Follower", "Fuming", "Genius", "Greedy", "Hesitant", "Impulsive", "Indolent",
    "Inept", "Insistent", "Insolent", "Miser", "Mood Swings", "Oblivious", "Panicky", "Picky",
    "Quacker", "Slow-Witted", "Spiteful", "Stubborn", "Traumatized", "Vindictive", "Vulnerable",
    "Wasteful",
})  # fmt: skip


class Setup:
    def __init__(
        self,
        variant: Variant,
        players: tuple[str, ...],
        deck: tuple[int, ...],
        options: Options,
        characters: tuple[str, ...] = (),
    ) -> None:
        self.variant = variant
        self.players = players
        self.options = options
        self.characters = characters
        self.seats = len(players)
        self.hand_size = options.hand_size or HAND_SIZES[self.seats]
        self.max_half_tokens = 2 * options.clue_tokens
        self.final_round = 2 if "Contrarian" in characters else self.seats
        self.must_be_perfect = options.all_or_nothing or options.speedrun
        self.may_discard_when_full = options.discard_at_max_clues or variant.swaps_buttons
        self.first_seat = self.seat_of(options.starting_player) if options.starting_player else 0

        self.deck = deck + (UNKNOWN,) * (variant.deck_size - len(deck))
        self.fully_known = UNKNOWN not in self.deck
        bit_of = (*variant.bits, 0)  # UNKNOWN is -1, so it lands on the 0
        self.bits = [bit_of[identity] for identity in self.deck]
        # hidden[n] tallies the copies that the first n cards do not account for.
        self.hidden = list(accumulate(self.bits, sub, initial=variant.full_deck))
        self._check(len(deck))

    def seat_of(self, name: str) -> int:
        if name in self.players:
            return self.players.index(name)
        seats = [n for n, player in enumerate(self.players) if player.casefold() == name.casefold()]
        if len(seats) != 1:
            raise LogError(f'nobody is called "{name}"; the players are {", ".join(self.players)}')
        return seats[0]

    def with_deck(self, deck: tuple[int, ...]) -> "Setup":
        return Setup(self.variant, self.players, deck, self.options, self.characters)

    def _check(self, listed: int) -> None:
        variant = self.variant
        if listed > variant.deck_size:
            raise LogError(
                f"the deck has {listed} cards, but {variant.name} has only {variant.deck_size}"
            )
        if self.seats * self.hand_size >= variant.deck_size:
            raise LogError(
                f"{self.seats} hands of {self.hand_size} leave nothing to draw from a deck of "
                f"{variant.deck_size}"
            )
        for identity, count in Counter(self.deck).items():
            if identity != UNKNOWN and count > variant.copies[identity]:
                raise LogError(
                    f"that makes {count} copies of the {variant.label(identity)}, "
                    f"but {variant.name} has only {variant.copies[identity]}"
                )
        for name in self.characters:
            if name not in CHARACTERS:
                raise LogError(f'"{name}" is not one of the detrimental characters')
