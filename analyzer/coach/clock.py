"""Counting turns in the end game: how many more cards there is time for after each move.

It plays a simpler game to its end, over every order of the draws. There a hand is only its needed
cards, a clue tells one of them to its holder, and everybody always has trash to discard.
"""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.masks import bit, identities, present, total_in

LAST_GUESS: Final = 0.5  # the chance that a player's last turn finds a card that nobody clued
UNCLUED_SHARE: Final = 0.5  # a needed card is less likely to lie unclued in a hand than in the deck

Hands = tuple[int, ...]


class Clock:
    """`hands` holds a mask for each seat, and `known` the mask of what needs no further clue."""

    def __init__(self, scene: Scene) -> None:
        position = scene.position
        self._seats: Final = position.setup.seats
        self._max_tokens: Final = position.setup.max_half_tokens // 2
        self._unseen: Final = scene.view.unseen
        self._unclued: Final = UNCLUED_SHARE * len(scene.blind_cards(scene.me))
        self._next: Final = {bit(i): scene.successor(bit(i)) for i in identities(scene.needed)}
        self._values: Final[dict[tuple[int, Hands, int, int], float]] = {}

    def best(self, left: int, hands: Hands, known: int, tokens: int, seat: int, time: int) -> float:
        """`left` is the mask still to stack. `time` is the deck's size plus the turns after it."""
        if not left or not time:
            return 0.0
        key = (left, hands, known & left, (time * 32 + tokens) * 8 + seat)
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._choose(left, hands, known, tokens, seat, time)
        return value

    def _choose(
        self, left: int, hands: Hands, known: int, tokens: int, seat: int, time: int
    ) -> float:
        value, most = 0.0, min(total_in(left, left), time)
        fitting = hands[seat] & self._playable(left)
        cards = fitting & known
        while cards and value < most:
            card = cards & -cards
            cards ^= card
            value = max(value, self.after_play(card, left, hands, known, tokens, seat, time))
        if tokens and value < most:
            told = known | self._worth_telling(left, hands, known, seat)
            value = max(value, self.after_clue(left, hands, told, tokens, seat, time))
        if not fitting & known and value < most:
            passing = self.after_draw(
                left, hands, known, min(tokens + 1, self._max_tokens), seat, time
            )
            if tokens < self._max_tokens:
                value = max(value, passing)
            if fitting and time <= self._seats:
                found = self.after_play(fitting & -fitting, left, hands, known, tokens, seat, time)
                value = max(value, LAST_GUESS * found + (1 - LAST_GUESS) * passing)
        return value

    def _playable(self, left: int) -> int:
        waiting = 0
        for card, following in self._next.items():
            if card & left:
                waiting |= following
        return left & ~waiting

    def _worth_telling(self, left: int, hands: Hands, known: int, seat: int) -> int:
        """The untold card that can be played soonest."""
        untold = 0
        for other, hand in enumerate(hands):
            if other != seat:
                untold |= hand & ~known
        while untold and left:
            playable = self._playable(left)
            for distance in range(1, self._seats):
                cards = hands[(seat + distance) % self._seats] & untold & playable
                if cards:
                    return cards & -cards
            left &= ~playable
        return 0

    def after_play(
        self, card: int, left: int, hands: Hands, known: int, tokens: int, seat: int, time: int
    ) -> float:
        if not self._next[card]:
            tokens = min(tokens + 1, self._max_tokens)
        rest = tuple([hand & ~card for hand in hands])
        return 1 + self.after_draw(left & ~card, rest, known, tokens, seat, time)

    def after_clue(
        self, left: int, hands: Hands, known: int, tokens: int, seat: int, time: int
    ) -> float:
        if time <= self._seats:
            time -= 1
        return self.best(left, hands, known, tokens - 1, (seat + 1) % self._seats, time)

    def after_draw(
        self, left: int, hands: Hands, known: int, tokens: int, seat: int, time: int
    ) -> float:
        following, deck = (seat + 1) % self._seats, time - self._seats
        missing = left & present(self._unseen) if deck > 0 else 0
        for hand in hands:
            missing &= ~hand
        places = max(deck + self._unclued, float(total_in(self._unseen, missing)))
        value, blank = 0.0, 1.0
        while missing:
            card = missing & -missing
            missing ^= card
            chance = total_in(self._unseen, card) / places
            drawn = list(hands)
            drawn[seat] |= card
            value += chance * self.best(left, tuple(drawn), known, tokens, following, time - 1)
            blank -= chance
        return value + blank * self.best(left, hands, known, tokens, following, time - 1)
