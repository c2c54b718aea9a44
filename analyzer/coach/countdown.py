"""The end game's clock, read from the mover's seat."""

from typing import Final

from analyzer.coach.clock import Clock, Hands
from analyzer.conventions.scene import Scene
from analyzer.rules.masks import bit, identities, is_single

LONGEST_DECK = 4
MOST_CARDS = 9  # still to stack; with more the count takes too long, and says little
MOST_OWN_HANDS: Final = 6


class Countdown:
    """Each answer is a mean over what the mover's gotten cards may be."""

    def __init__(self, scene: Scene, coming: int) -> None:
        position = scene.position
        self._scene: Final = scene
        self._clock: Final = Clock(scene)
        self._tokens: Final = position.half_tokens // 2
        self._time: Final = position.turns_left or position.deck_size + position.setup.seats
        self._coming: Final = coming
        self._known: Final = _known(scene, coming)
        self._own_hands: Final = _own_hands(scene)

    @staticmethod
    def applies(scene: Scene) -> bool:
        position = scene.position
        is_late = position.deck_size <= LONGEST_DECK and not position.setup.rules.all_or_nothing
        return is_late and position.max_score - position.score <= MOST_CARDS

    def after_clue(self, scene: Scene, coming: int) -> float:
        known, me, total = _known(scene, coming), scene.me, 0.0
        for own in self._own_hands:
            hands, told = self._hands(own), known | self._own_known(own)
            total += self._clock.after_clue(scene.needed, hands, told, self._tokens, me, self._time)
        return total / len(self._own_hands)

    def after_card(self, card: int, is_play: bool, asked: int = 0) -> float:
        """A play that the mover is not sure of counts as failed. `asked` becomes known."""
        scene, clock, total = self._scene, self._clock, 0.0
        left, me, time = scene.needed, scene.me, self._time
        tokens = self._tokens if is_play else self._tokens + 1
        for own in self._own_hands:
            known = self._known | self._own_known(own) | asked
            if is_play and own.get(card, 0) & scene.playable:
                total += clock.after_play(
                    own[card], left, self._hands(own), known, tokens, me, time
                )
            else:
                rest = {other: mask for other, mask in own.items() if other != card}
                total += clock.after_draw(left, self._hands(rest), known, tokens, me, time)
        return total / len(self._own_hands)

    def _hands(self, own: dict[int, int]) -> Hands:
        position, hands = self._scene.position, []
        for hand in position.hands:
            held = 0
            for card in hand:
                held |= position.bit(card) | own.get(card, 0)
            hands.append(held & self._scene.needed)
        return tuple(hands)

    def _own_known(self, own: dict[int, int]) -> int:
        thoughts, known = self._scene.thoughts(self._scene.me), 0
        for card, mask in own.items():
            if self._coming >> card & 1 or is_single(thoughts[card]):
                known |= mask
        return known


def _known(scene: Scene, coming: int) -> int:
    known = 0
    for seat in scene.seats_after(scene.me):
        for card, thought in scene.thoughts(seat).items():
            if coming >> card & 1 or is_single(thought):
                known |= scene.position.bit(card) & thought
    return known


def _own_hands(scene: Scene) -> list[dict[int, int]]:
    """By card, one identity each for the mover's cards that are gotten or due."""
    hands: list[dict[int, int]] = [{}]
    for card, thought in scene.thoughts(scene.me).items():
        if scene.is_gotten(card) or scene.is_due(scene.me, card):
            choices = [bit(identity) for identity in identities(thought & scene.needed)]
            longer = [own | {card: c} for own in hands for c in choices if c not in own.values()]
            hands = longer[:MOST_OWN_HANDS] or hands
    return hands
