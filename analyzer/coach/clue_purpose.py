"""What a clue is chiefly for, out of all that it does."""

from typing import Final

from analyzer.coach.candidate import Purpose
from analyzer.coach.factors import NO_CARD
from analyzer.coach.situation import Outlook, Situation
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import cards_in, without

TIME_GAINED: Final = 0.1  # points


class ClueResult:
    """What follows from a clue, as its giver sees it."""

    def __init__(self, receiver: int, meaning: Meaning, scene: Scene) -> None:
        self.receiver: Final = receiver
        self.meaning: Final = meaning
        self.scene: Final = scene
        self.outlook: Final = Outlook(scene)
        self.plays: Final[list[int]] = []  # the cards that it gets played
        self.kept: Final[list[int]] = []  # the other needed cards that it gets


def purpose_of(now: Situation, result: ClueResult) -> tuple[Purpose, list[int]]:
    position, chop = now.position, now.scene.chop(result.receiver)
    plays = sorted(result.plays, key=position.deck.__getitem__)
    mended = without(now.outlook.misplays, result.outlook.misplays)
    if fixed := cards_in(position.hands[result.receiver], mended):
        return Purpose.FIX, fixed[:1]
    if not any(map(position.is_playable, plays)) and _buys_time(now, result):
        return Purpose.BUY_TIME, _most_pressed(now)
    if 1 < len(plays) <= position.deck_size:
        return Purpose.SEVERAL_PLAYS, plays
    if plays:
        return Purpose.PLAY_CLUE, plays[:1]
    if chop is not None and chop in result.kept:
        return Purpose.SAVE, [chop]
    if result.meaning.moved:
        return Purpose.CHOP_MOVE, list(result.meaning.moved)
    if result.kept:
        return Purpose.KEEP_CLUE, result.kept[:1]
    narrows = result.scene.position.allowed != position.allowed
    is_stall = result.meaning.kind is MeaningKind.STALL or not narrows
    return Purpose.STALL if is_stall else Purpose.INFORM, []


def _buys_time(now: Situation, result: ClueResult) -> bool:
    """Drawing a card, by a play or a discard, would leave time for fewer."""
    if now.countdown is None or not now.position.deck_size:
        return False
    drawing = [now.countdown.after_card(card, True) for card in now.due]
    drawing.append(now.countdown.after_card(NO_CARD, False))
    waiting = now.countdown.after_clue(result.scene, result.outlook.coming)
    return waiting > max(drawing) + TIME_GAINED


def _most_pressed(now: Situation) -> list[int]:
    """The cards of a teammate who holds the only copies in sight of two or more."""
    position = now.position
    most: list[int] = []
    held = [position.deck[card] for hand in position.hands for card in hand]
    for seat in now.still_to_move:
        hand = [card for card in position.hands[seat] if position.is_needed(card)]
        cards = [card for card in hand if held.count(position.deck[card]) == 1]
        if len(cards) > max(1, len(most)):
            most = cards
    return most
