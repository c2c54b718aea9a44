"""Counting turns in the end game: how many more cards there is time for after each move."""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Cards,
    Identities,
    copies_in,
    each_identity,
    has_card,
    is_single,
    only,
    only_lowest,
    present,
    size_of,
    without,
)

LONGEST_DECK: Final = 4
LARGEST: Final = 24  # the deck's size times the needed cards, those not in sight counted twice
MOST_OWN_HANDS: Final = 4
LAST_GUESS: Final = 0.5  # the chance that a player's last turn finds a card that nobody clued
UNCLUED_SHARE: Final = 0.5  # a needed card is less likely to lie unclued in a hand than in the deck
MOST_TOKENS: Final = 3  # more seldom change the answer, and multiply the work

Hands = tuple[Identities, ...]


class EndgameState:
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


class EndgameSearch:
    """Plays a simpler game to its end, over every order of the draws.

    There a hand is only its needed cards, a clue tells one of them to its holder, and everybody
    always has trash to discard.
    """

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

    def after_clue(self, now: EndgameState, told: Identities) -> float:
        time = now.time - 1 if now.time <= self._seats else now.time
        return self._next(now, now.left, now.hands, now.known | told, now.tokens - 1, time)

    def after_play(self, now: EndgameState, card: Identities) -> float:
        tokens = now.tokens if self._following[card] else now.tokens + 1
        hands = tuple([without(hand, card) for hand in now.hands])
        left, known = without(now.left, card), without(now.known, card)
        return 1 + self.after_draw(EndgameState(left, hands, known, tokens, now.seat, now.time), 0)

    def after_draw(self, now: EndgameState, earned: int) -> float:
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
        self,
        now: EndgameState,
        left: Identities,
        hands: Hands,
        known: Identities,
        tokens: int,
        time: int,
    ) -> float:
        """The best that the next seat can make of it."""
        if not left or not time:
            return 0.0
        seat, tokens = (now.seat + 1) % self._seats, min(tokens, MOST_TOKENS)
        key = (left, hands, known, tokens, seat, time)
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._best(
                EndgameState(left, hands, known, tokens, seat, time)
            )
        return value

    def _best(self, now: EndgameState) -> float:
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

    def _others_hold_cards(self, now: EndgameState) -> bool:
        return any(hand for seat, hand in enumerate(now.hands) if seat != now.seat)

    def _playable(self, left: Identities) -> Identities:
        if left not in self._playable_by_left:
            waiting = NO_IDENTITIES
            for card, following in self._following.items():
                if card & left:
                    waiting |= following
            self._playable_by_left[left] = without(left, waiting)
        return self._playable_by_left[left]

    def _worth_telling(self, now: EndgameState) -> Identities:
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


class Countdown:
    """The search from the mover's seat. Each answer is a mean over what their cards may be."""

    def __init__(self, scene: Scene, coming: Cards) -> None:
        self._scene: Final = scene
        self._search: Final = EndgameSearch(scene)
        self._coming: Final = coming
        self._known: Final = _known(scene, coming)
        self._own_hands: Final = _own_hands(scene)

    @staticmethod
    def applies(scene: Scene) -> bool:
        position = scene.position
        if position.deck_size > LONGEST_DECK or position.setup.rules.all_or_nothing:
            return False
        missing = without(scene.needed, present(position.in_hands()))
        size = position.deck_size * (size_of(scene.needed) + size_of(missing))
        return size <= LARGEST

    def after_clue(self, scene: Scene, coming: Cards) -> float:
        known = _known(scene, coming)
        return _mean(
            [
                self._search.after_clue(self._state(own, known), NO_IDENTITIES)
                for own in self._own_hands
            ]
        )

    def after_card(self, card: int, is_play: bool, asked: Identities = NO_IDENTITIES) -> float:
        """`asked` is the face of a teammate's card that the move points out."""
        known, values = self._known | asked, []
        for own in self._own_hands:
            if is_play and own.get(card, NO_IDENTITIES) & self._scene.playable:
                values.append(self._search.after_play(self._state(own, known), own[card]))
            else:
                rest = {other: face for other, face in own.items() if other != card}
                values.append(self._search.after_draw(self._state(rest, known), int(not is_play)))
        return _mean(values)

    def _state(self, own: dict[int, Identities], known: Identities) -> EndgameState:
        scene, hands = self._scene, []
        position = scene.position
        for hand in position.hands:
            held = NO_IDENTITIES
            for card in hand:
                held |= position.face(card) | own.get(card, NO_IDENTITIES)
            hands.append(held & scene.needed)
        for card, face in own.items():
            if has_card(self._coming, card) or is_single(scene.thoughts(scene.me)[card]):
                known |= face
        time = position.turns_left or position.deck_size + position.setup.seats
        tokens = position.half_tokens // 2
        return EndgameState(
            scene.needed, tuple(hands), known & scene.needed, tokens, scene.me, time
        )


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _known(scene: Scene, coming: Cards) -> Identities:
    known = NO_IDENTITIES
    for seat in scene.seats_after(scene.me):
        for card, thought in scene.thoughts(seat).items():
            if has_card(coming, card) or is_single(thought):
                known |= scene.position.face(card) & thought
    return known


def _own_hands(scene: Scene) -> list[dict[int, Identities]]:
    """By card, one identity each for the mover's cards that are gotten or due."""
    hands: list[dict[int, Identities]] = [{}]
    for card, thought in scene.thoughts(scene.me).items():
        if scene.is_gotten(card) or scene.is_due(scene.me, card):
            choices = [only(identity) for identity in each_identity(thought & scene.needed)]
            longer = [own | {card: c} for own in hands for c in choices if c not in own.values()]
            hands = longer[:MOST_OWN_HANDS] or hands
    return hands
