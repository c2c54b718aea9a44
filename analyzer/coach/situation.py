"""What the mover works out once, before weighing any move."""

from typing import Final

from analyzer.coach.endgame import Countdown
from analyzer.coach.stakes import Stakes
from analyzer.conventions.notes import Promise
from analyzer.conventions.noting import is_unreliable
from analyzer.conventions.reader import SeatReader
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
    """What the clues given so far will lead to, if nobody gives another."""

    def __init__(self, scene: Scene) -> None:
        self.coming = NO_CARDS  # these will be played, and fit
        self.misplays = NO_CARDS  # these will be played, and fail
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
            self.misplays = with_card(self.misplays, card)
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


class Situation:
    def __init__(self, reader: SeatReader) -> None:
        scene = reader.scene
        position, notes, others = scene.position, scene.notes, scene.seats_after(scene.me)
        self.reader: Final = reader
        self.scene: Final = scene
        self.position: Final = position
        self.me: Final = scene.me
        self.tokens: Final = position.half_tokens // 2
        self.thoughts: Final = scene.thoughts(scene.me)
        self.due: Final = scene.due(scene.me)
        self.taken: Final = scene.taken(scene.me)
        self.wanted: Final = without(scene.needed, self.taken)
        self.stakes: Final = Stakes(scene)
        self.outlook: Final = Outlook(scene)
        is_late = Countdown.applies(scene)
        self.countdown: Final = Countdown(scene, self.outlook.coming) if is_late else None
        turns = position.turns_left or position.setup.seats
        self.still_to_move: Final = others[: turns - 1]  # before the mover's next turn, or the end

        self.is_last_fuse: Final = position.strikes + 1 == position.setup.rules.fuses
        self.doubts_team: Final = is_unreliable(notes.lapses, len(reader.moves))
        self.is_wary: Final = self.is_last_fuse or self.doubts_team  # of signals
        # A strike shows that something was misread, so what was asked for before it is in doubt.
        fresh = [promise for promise in notes.promises if promise.signal.turn > notes.struck_on]
        self.just_asked: Final = [promise.signal.focus for promise in fresh if not promise.links]
        self.owed: Final = [] if self.is_wary else _blind_plays_due(scene, fresh)
        # Until a blind play is made, the seats differ on who owes one.
        readings = [reading for promise in notes.promises for reading in promise.simplest]
        self.awaits_blind_play: Final = any(link.is_blind for r in readings for link in r.links)


def _blind_plays_due(scene: Scene, promises: list[Promise]) -> list[int]:
    """In the order of asking."""
    asked = [link.card for promise in promises for link in promise.links if link.is_blind]
    return [c for c in asked if scene.is_due(scene.me, c) and not scene.position.is_touched(c)]
