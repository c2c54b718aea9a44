"""The end game's clock, read from the mover's seat."""

from typing import Final

from analyzer.coach.clock import Clock, Moment
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Cards,
    Identities,
    each_identity,
    has_card,
    is_single,
    only,
    present,
    size_of,
    without,
)

LONGEST_DECK: Final = 4
LARGEST: Final = 24  # the deck's size times the needed cards, those not in sight counted twice
MOST_OWN_HANDS: Final = 4


class Countdown:
    """Each answer is a mean over what the mover's gotten cards may be."""

    def __init__(self, scene: Scene, coming: Cards) -> None:
        self._scene: Final = scene
        self._clock: Final = Clock(scene)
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
                self._clock.after_clue(self._moment(own, known), NO_IDENTITIES)
                for own in self._own_hands
            ]
        )

    def after_card(self, card: int, is_play: bool, asked: Identities = NO_IDENTITIES) -> float:
        """`asked` is the face of a teammate's card that the move points out."""
        known, values = self._known | asked, []
        for own in self._own_hands:
            if is_play and own.get(card, NO_IDENTITIES) & self._scene.playable:
                values.append(self._clock.after_play(self._moment(own, known), own[card]))
            else:
                rest = {other: face for other, face in own.items() if other != card}
                values.append(self._clock.after_draw(self._moment(rest, known), int(not is_play)))
        return _mean(values)

    def _moment(self, own: dict[int, Identities], known: Identities) -> Moment:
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
        return Moment(scene.needed, tuple(hands), known & scene.needed, tokens, scene.me, time)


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
