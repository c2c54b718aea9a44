"""Counting turns in the end game: how many more cards there is time for after each move.

It plays a simpler game to its end, over every order of the draws. There a hand is only its needed
cards, a clue tells one of them to its holder, and everybody always has trash to discard.
"""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    copies_in,
    each_identity,
    only,
    only_lowest,
    size_of,
    without,
)

LAST_GUESS: Final = 0.5  # the chance that a player's last turn finds a card that nobody clued
UNCLUED_SHARE: Final = 0.5  # a needed card is less likely to lie unclued in a hand than in the deck
MOST_TOKENS: Final = 3  # more seldom change the answer, and multiply the work

Hands = tuple[Identities, ...]


class Moment:
    """`left` is what is still to stack, and `known` what needs no further clue.

    `time` is the size of the deck plus the turns that follow its last card.
    """

    def __init__(
        self, left: Identities, hands: Hands, known: Identities, tokens: int, seat: int, time: int
    ) -> None:
        self.left: Final = left
        self.hands: Final = hands
        self.known: Final = known
        self.tokens: Final = tokens
        self.seat: Final = seat
        self.time: Final = time


class Clock:
    def __init__(self, scene: Scene) -> None:
        needed, unseen = each_identity(scene.needed), scene.view.unseen
        self._seats: Final = scene.position.setup.seats
        self._unclued: Final = UNCLUED_SHARE * len(scene.blind_cards(scene.me))
        self._copies: Final = [
            (only(i), copies_in(unseen, i)) for i in needed if copies_in(unseen, i)
        ]
        self._following: Final = {only(i): scene.successor(only(i)) for i in needed}
        self._playable_by_left: Final[dict[Identities, Identities]] = {}
        self._values: Final[dict[tuple[Identities, Hands, Identities, int, int, int], float]] = {}

    def after_clue(self, now: Moment, told: Identities) -> float:
        time = now.time - 1 if now.time <= self._seats else now.time
        return self._next(now, now.left, now.hands, now.known | told, now.tokens - 1, time)

    def after_play(self, now: Moment, card: Identities) -> float:
        tokens = now.tokens if self._following[card] else now.tokens + 1
        hands = tuple([without(hand, card) for hand in now.hands])
        left, known = without(now.left, card), without(now.known, card)
        return 1 + self.after_draw(Moment(left, hands, known, tokens, now.seat, now.time), 0)

    def after_draw(self, now: Moment, earned: int) -> float:
        deck, tokens = now.time - self._seats, now.tokens + earned
        held = NO_IDENTITIES
        for hand in now.hands:
            held |= hand
        missing = without(now.left, held) if deck > 0 else NO_IDENTITIES
        draws = [(card, copies) for card, copies in self._copies if card & missing]
        useful = sum([copies for _, copies in draws])
        places = max(deck + self._unclued, float(useful), 1.0)
        value = 0.0
        if useful < places:
            value = (places - useful) * self._next(
                now, now.left, now.hands, now.known, tokens, now.time - 1
            )
        for card, copies in draws:
            hands = list(now.hands)
            hands[now.seat] |= card
            value += copies * self._next(
                now, now.left, tuple(hands), now.known, tokens, now.time - 1
            )
        return value / places

    def _next(
        self, now: Moment, left: Identities, hands: Hands, known: Identities, tokens: int, time: int
    ) -> float:
        """The best that the next seat can make of it."""
        if not left or not time:
            return 0.0
        seat, tokens = (now.seat + 1) % self._seats, min(tokens, MOST_TOKENS)
        key = (left, hands, known, tokens, seat, time)
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._best(Moment(left, hands, known, tokens, seat, time))
        return value

    def _best(self, now: Moment) -> float:
        value, most = 0.0, min(size_of(now.left), now.time)
        fitting = now.hands[now.seat] & self._playable(now.left)
        cards = fitting & now.known
        while cards and value < most:
            card = only_lowest(cards)
            value = max(value, self.after_play(now, card))
            cards = without(cards, card)
        if now.tokens and value < most and self._others_hold_cards(now):
            value = max(value, self.after_clue(now, self._worth_telling(now)))
        if not fitting & now.known and value < most:
            passing = self.after_draw(now, 1)
            if fitting and now.time <= self._seats:
                found = self.after_play(now, only_lowest(fitting))
                passing += LAST_GUESS * max(0.0, found - passing)
            value = max(value, passing)
        return value

    def _others_hold_cards(self, now: Moment) -> bool:
        return any(hand for seat, hand in enumerate(now.hands) if seat != now.seat)

    def _playable(self, left: Identities) -> Identities:
        if left not in self._playable_by_left:
            waiting = NO_IDENTITIES
            for card, following in self._following.items():
                if card & left:
                    waiting |= following
            self._playable_by_left[left] = without(left, waiting)
        return self._playable_by_left[left]

    def _worth_telling(self, now: Moment) -> Identities:
        """The untold card that can be played soonest."""
        left = now.left
        while left:
            playable = self._playable(left)
            untold = without(playable, now.known)
            for distance in range(1, self._seats):
                cards = now.hands[(now.seat + distance) % self._seats] & untold
                if cards:
                    return only_lowest(cards)
            left = without(left, playable)
        return NO_IDENTITIES
