"""What losing a card would cost, in points, as one seat estimates it."""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    copies_in,
    each_identity,
    only,
    present,
    total_in,
)

SPARE_COPY: Final = 0.02  # its twin is in a hand, but nobody has pointed at it
LOST_TEMPO: Final = 0.1  # a playable card has to be drawn and clued again
THIRD_COPY_SHARE: Final = 0.2  # of the risk remains when two more copies are left


class Stakes:
    def __init__(self, scene: Scene) -> None:
        self._scene: Final = scene
        self._in_sight: Final = scene.position.in_hands()
        self.held = NO_IDENTITIES  # what the seat takes its own gotten cards for
        for named in scene.named(scene.me).values():
            self.held |= named
        self.in_hands: Final = present(self._in_sight) | self.held
        self._costs: Final[dict[int, float]] = {}

    def of_card(self, card: int, gotten: Identities) -> float:
        """For a teammate's card. `gotten` is what is safe in some hand."""
        position = self._scene.position
        face, identity = position.face(card), position.deck[card]
        if face & position.fireworks.critical:
            return self._cost(identity)
        if not face & self._scene.needed or face & (gotten | self.held):
            return 0.0
        return SPARE_COPY if copies_in(self._in_sight, identity) > 1 else self._cost(identity)

    def of_own(self, could_be: Identities, among: Identities) -> float:
        """The mean over the copies that one of the seat's cards could be, counting only some."""
        scene, total = self._scene, 0.0
        for identity in each_identity(could_be & among & scene.needed):
            if not copies_in(self._in_sight, identity):
                total += copies_in(scene.view.unseen, identity) * self._cost(identity)
        return total / max(1, total_in(scene.view.unseen, could_be))

    def _cost(self, identity: int) -> float:
        if identity not in self._costs:
            self._costs[identity] = self._estimate(identity)
        return self._costs[identity]

    def _estimate(self, identity: int) -> float:
        scene = self._scene
        position, fireworks = scene.position, scene.position.fireworks
        pile = fireworks.pile_of(identity)
        at_stake = pile.ceiling - pile.routes[0].index(identity)
        if only(identity) & fireworks.critical:
            return float(at_stake)
        # The nearer its twin lies to the bottom, the more of those cards there is no time for.
        risk = at_stake * (at_stake + 1) / 2 / (position.deck_size + 2 * len(scene.view.hand))
        if copies_in(fireworks.unspent, identity) > 2:
            risk *= THIRD_COPY_SHARE
        return risk + (LOST_TEMPO if only(identity) & scene.playable else 0.0)
