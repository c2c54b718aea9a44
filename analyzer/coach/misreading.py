"""Whether teammates would take a clue as its giver means it.

The giver reads it again from each other seat, with that seat's hand hidden as well as their own.
"""

from analyzer.coach.outlook import Outlook
from analyzer.coach.situation import Situation
from analyzer.conventions.meaning import LinkKind, Meaning
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.rules.masks import identities, is_single, present
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView


def is_misread(now: Situation, move: ClueMove, meant: Meaning, outlook: Outlook) -> bool:
    before = with_own_cards_named(now)
    after = before.after_unchecked(move)
    for seat in now.still_to_move:
        scene = Scene(SeatView(before, seat), now.scene.notes, now.scene.conventions)
        reader = SeatReader(scene, now.reader.moves, None).after(move, SeatView(after, seat))
        if _acts_wrongly(now, reader.scene, outlook) or _fails_to_act(reader.scene, meant):
            return True
        if seat == move.receiver and _mistakes_focus(now, reader, meant):
            return True
    return False


def with_own_cards_named(now: Situation) -> Position:
    deck, unseen = list(now.position.deck), now.scene.view.unseen
    for card, thought in now.thoughts.items():
        if is_single(thought) and thought & present(unseen):
            deck[card] = identities(thought)[0]
            unseen -= thought
    return now.position.with_deck(tuple(deck))


def _acts_wrongly(now: Situation, theirs: Scene, outlook: Outlook) -> bool:
    seat = theirs.me
    for card in theirs.view.hand:
        if theirs.is_due(seat, card):
            if not now.position.is_playable(card) and not now.scene.is_due(seat, card):
                return True
        elif theirs.is_called(card) and not (now.scene.is_called(card) or outlook.is_coming(card)):
            return True
    return False


def _fails_to_act(theirs: Scene, meant: Meaning) -> bool:
    for reading in meant.readings[:1]:
        for link in reading.links:
            if link.seat == theirs.me and link.kind is not LinkKind.KNOWN:
                return not theirs.is_called(link.card)
    return False


def _mistakes_focus(now: Situation, reader: SeatReader, meant: Meaning) -> bool:
    theirs, taken = reader.scene, reader.meaning
    if taken is None or taken.moved != meant.moved:
        return True
    if meant.focus is None or not now.position.is_needed(meant.focus):
        return False
    if bool(meant.readings) and not taken.readings:
        return True
    truth, thought = now.position.bit(meant.focus), theirs.thoughts(theirs.me)[meant.focus]
    return not truth & thought
