"""What losing a card would cost, in points, as one seat estimates it."""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.masks import bit, copies_in, identities, is_single, present, total_in

SPARE_COPY: Final = 0.02  # its twin is in a hand, but nobody has pointed at it
LOST_TEMPO: Final = 0.1  # a playable card has to be drawn and clued again
THIRD_COPY_SHARE: Final = 0.2  # of the risk remains when two more copies are left


class Stakes:
    def __init__(self, scene: Scene) -> None:
        self._scene: Final = scene
        position = scene.position
        self._in_sight = 0  # a tally of the other hands
        for hand in position.hands:
            for card in hand:
                self._in_sight += position.bit(card)
        self.held = 0  # the mask of what the seat takes its own gotten cards for
        for card, thought in scene.thoughts(scene.me).items():
            if scene.is_gotten(card) and is_single(thought):
                self.held |= thought
        self.in_hands: Final = present(self._in_sight) | self.held  # a mask
        self._costs: Final[dict[int, float]] = {}

    def of_card(self, card: int, gotten: int) -> float:
        """For a teammate's card. `gotten` is the mask of what is safe in some hand."""
        position = self._scene.position
        mask, identity = position.bit(card), position.deck[card]
        if mask & position.fireworks.critical:
            return self._cost(identity)
        if not mask & self._scene.needed & ~gotten & ~self.held:
            return 0.0
        return SPARE_COPY if copies_in(self._in_sight, identity) > 1 else self._cost(identity)

    def of_own(self, mask: int, among: int) -> float:
        """The mean over the copies that one of the seat's cards could be, counting only some."""
        scene, total = self._scene, 0.0
        for identity in identities(mask & among & scene.needed):
            if not copies_in(self._in_sight, identity):
                total += copies_in(scene.view.unseen, identity) * self._cost(identity)
        return total / max(1, total_in(scene.view.unseen, mask))

    def _cost(self, identity: int) -> float:
        if identity not in self._costs:
            self._costs[identity] = self._estimate(identity)
        return self._costs[identity]

    def _estimate(self, identity: int) -> float:
        scene = self._scene
        position, fireworks = scene.position, scene.position.fireworks
        pile = fireworks.pile_of(identity)
        at_stake = pile.ceiling - pile.routes[0].index(identity)
        if bit(identity) & fireworks.critical:
            return float(at_stake)
        # The nearer its twin lies to the bottom, the more of those cards there is no time for.
        risk = at_stake * (at_stake + 1) / 2 / (position.deck_size + 2 * len(scene.view.hand))
        if copies_in(fireworks.unspent, identity) > 2:
            risk *= THIRD_COPY_SHARE
        return risk + (LOST_TEMPO if bit(identity) & scene.playable else 0.0)
