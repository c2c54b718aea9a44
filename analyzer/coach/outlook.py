"""What the clues given so far will lead to, if nobody gives another."""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.masks import is_single


class Outlook:
    """Each of `coming` and `misfires` has bit n for card n."""

    def __init__(self, scene: Scene) -> None:
        self.coming = 0  # these will be played, and fit
        self.misfires = 0  # these will be played, and fail
        self.playable = scene.playable  # the mask once all that is coming has been played
        self.stacked = 0  # the mask of what is coming, as far as the seat can tell
        self._scene: Final = scene
        self._proven: Final = _proven_by_blind_plays(scene)
        waiting = [
            (card, thought)
            for seat in range(scene.position.setup.seats)
            for card, thought in scene.thoughts(seat).items()
            if scene.is_gotten(card) or not thought & ~scene.playable
        ]
        while True:
            rest = [(card, thought) for card, thought in waiting if not self._goes(card, thought)]
            if len(rest) == len(waiting):
                break
            waiting = rest

    def is_coming(self, card: int) -> bool:
        return self.coming >> card & 1 == 1

    def _goes(self, card: int, thought: int) -> bool:
        truth, thought = self._scene.position.bit(card), thought & ~self.stacked
        is_proven = self._proven >> card & 1 == 1 and truth & self.playable != 0
        if not is_proven and (not thought or thought & ~self.playable):
            return False
        if truth and not truth & self.playable:
            self.misfires |= 1 << card
            return True
        self.coming |= 1 << card
        played = truth or thought
        if is_single(played):
            self.stacked |= played
            self.playable = self.playable & ~played | self._scene.successor(played)
        return True


def _proven_by_blind_plays(scene: Scene) -> int:
    """The foci whose holders will drop their other readings once they see the answer."""
    cards = 0
    for promise in scene.notes.promises:
        if promise.is_play and any(link.is_blind for link in promise.links):
            cards |= 1 << promise.signal.focus
    return cards
