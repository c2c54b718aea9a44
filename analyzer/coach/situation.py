"""What the mover works out once, before weighing any move."""

from typing import Final

from analyzer.coach.countdown import Countdown
from analyzer.coach.outlook import Outlook
from analyzer.coach.stakes import Stakes
from analyzer.conventions.lapses import is_unreliable
from analyzer.conventions.profile import Rule
from analyzer.conventions.reader import SeatReader


class Situation:
    def __init__(self, reader: SeatReader) -> None:
        scene = reader.scene
        position = scene.position
        self.reader: Final = reader
        self.scene: Final = scene
        self.position: Final = position
        self.me: Final = scene.me
        self.tokens: Final = position.half_tokens // 2
        self.thoughts: Final = scene.thoughts(scene.me)
        self.due: Final = scene.due(scene.me)
        self.is_last_fuse: Final = position.strikes + 1 == position.setup.rules.fuses
        self.doubts_team: Final = is_unreliable(scene.notes.lapses, len(reader.moves))
        self.is_wary: Final = self.is_last_fuse or self.doubts_team  # of signals
        # A strike shows that something was misread, so what was asked for before it is in doubt.
        fresh = [p for p in scene.notes.promises if p.signal.turn > scene.notes.struck_on]
        self.just_asked: Final = [promise.signal.focus for promise in fresh if not promise.links]
        asked = [link.card for promise in fresh for link in promise.links if link.is_blind]
        self.owed: Final = (
            []
            if self.is_wary
            else [card for card in asked if card in self.due and not position.is_touched(card)]
        )
        self.outlook: Final = Outlook(scene)
        self.stakes: Final = Stakes(scene)
        self.taken: Final = scene.taken(scene.me)
        others = scene.seats_after(scene.me)
        left = position.turns_left
        self.still_to_move: Final = others if left is None else others[: left - 1]
        self.in_sight = 0  # the mask of the other hands
        for seat in others:
            for card in position.hands[seat]:
                self.in_sight |= position.bit(card)
        self.countdown: Final = (
            Countdown(scene, self.outlook.coming) if Countdown.applies(scene) else None
        )
        # Until a blind play is made, the seats differ on who owes one.
        self.awaits_blind_play: Final = any(
            link.is_blind
            for promise in scene.notes.promises
            for reading in promise.simplest
            for link in reading.links
        )
        blind = scene.blind_cards(others[0])
        self.may_bluff: Final = (
            Rule.BLUFF in scene.rules and bool(blind) and position.is_playable(blind[0])
        )
