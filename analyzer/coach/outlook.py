"""What the clues given so far will lead to, if nobody gives another."""

from typing import Final

from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_CARDS,
    NO_IDENTITIES,
    Cards,
    Identities,
    has_card,
    is_single,
    is_within,
    with_card,
    without,
)


class Outlook:
    def __init__(self, scene: Scene) -> None:
        self.coming = NO_CARDS  # these will be played, and fit
        self.misfires = NO_CARDS  # these will be played, and fail
        self.playable = scene.playable  # once all that is coming has been played
        self.stacked = NO_IDENTITIES  # what is coming, as far as the seat can tell
        self._scene: Final = scene
        self._proven: Final = _proven_by_blind_plays(scene)
        waiting = [
            (card, thought)
            for seat in range(scene.position.setup.seats)
            for card, thought in scene.thoughts(seat).items()
            if has_card(scene.gotten, card) or is_within(thought, scene.playable)
        ]
        while True:
            rest = [(card, thought) for card, thought in waiting if not self._goes(card, thought)]
            if len(rest) == len(waiting):
                break
            waiting = rest

    def is_coming(self, card: int) -> bool:
        return has_card(self.coming, card)

    def _goes(self, card: int, thought: Identities) -> bool:
        truth, thought = self._scene.position.face(card), without(thought, self.stacked)
        fits = truth & self.playable
        is_proven = fits and has_card(self._proven, card)
        if not is_proven and not (thought and is_within(thought, self.playable)):
            return False
        if truth and not fits:
            self.misfires = with_card(self.misfires, card)
            return True
        self.coming = with_card(self.coming, card)
        played = truth or thought
        if is_single(played):
            self.stacked |= played
            self.playable = self._scene.playable_after(self.playable, played)
        return True


def _proven_by_blind_plays(scene: Scene) -> Cards:
    """The foci whose holders will drop their other readings once they see the answer."""
    cards = NO_CARDS
    for promise in scene.notes.promises:
        if promise.is_play and any(link.is_blind for link in promise.links):
            cards = with_card(cards, promise.signal.focus)
    return cards
