"""Whether teammates would take a clue as its giver means it.

The giver reads it again from each other seat, with that seat's hand hidden, and with a guess at
what that seat sees in the giver's.
"""

from enum import Enum, auto

from analyzer.coach.factors import NO_CARD
from analyzer.coach.situation import Outlook, Situation
from analyzer.conventions.meaning import LinkKind, Meaning, Reading
from analyzer.conventions.notes import Notes, Promise
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import NO_IDENTITIES, copies_in, each_identity, only, without


class Misreading(Enum):
    NONE = auto()
    SLIGHT = auto()  # the receiver names it otherwise, but plays nothing wrongly
    GRAVE = auto()  # a needed card is taken for another, or a blind play would not be made
    MISPLAY = auto()


def misreading(
    now: Situation, move: ClueMove, meant: Meaning, outlook: Outlook
) -> tuple[Misreading, int]:
    """With the card that would be taken for another, if there is one."""
    found, about = Misreading.NONE, NO_CARD
    for before in _as_teammates_may_see_it(now, move, is_idle=not meant.readings):
        after = before.after_unchecked(move)
        for seat in now.still_to_move:
            notes = _notes_of(seat, now.scene.notes)
            scene = Scene(SeatView(before, seat), notes, now.scene.table)
            reader = SeatReader(scene, now.reader.moves).after(move, SeatView(after, seat))
            theirs, taken = reader.scene, reader.meaning
            mistaken = _wrongly_played(scene, theirs, now, outlook)
            if mistaken != NO_CARD:
                return Misreading.MISPLAY, mistaken
            if _fails_to_act(theirs, meant):
                found = Misreading.GRAVE
            elif meant.focus is not None and _mistakes_focus(now, theirs, meant.focus):
                found, about = Misreading.GRAVE, meant.focus
            elif found is Misreading.NONE and seat == move.receiver and _differs(taken, meant):
                found = Misreading.SLIGHT
    return found, about


def _differs(taken: Meaning | None, meant: Meaning) -> bool:
    if taken is None:
        return False
    return taken.moved != meant.moved or bool(taken.readings) != bool(meant.readings)


def _notes_of(seat: int, notes: Notes) -> Notes:
    """A receiver who cannot see the focus counts on no link while it has other readings."""
    promises = []
    for promise in notes.promises:
        if promise.signal.receiver == seat and promise.rivals and promise.links:
            others = [Reading(identity) for identity in each_identity(promise.rivals)]
            promise = Promise(promise.signal, (*promise.readings, *others), NO_IDENTITIES, seat)
        promises.append(promise)
    return notes._replace(promises=tuple(promises))


def _as_teammates_may_see_it(now: Situation, move: ClueMove, is_idle: bool) -> list[Position]:
    """The position with the giver's gotten cards named, once for each thing that they may be.

    That one is a copy of a card which the clue points at is a risk that is weighed apart. An idle
    clue is also tried as if they were all far from playing, which leaves it more to be taken for.
    """
    scene, touches = now.scene, now.position.setup.variant.clues[move.clue].touches
    pointed_at = now.position.faces(now.position.hands[move.receiver]) & touches
    soon = scene.playable | now.outlook.stacked | now.outlook.playable
    choices, last = {}, {}
    for card in scene.gotten_cards(now.me):
        thought = now.thoughts[card]
        no_copy = without(thought, pointed_at)
        choices[card] = each_identity(no_copy & soon) or each_identity(no_copy or thought)[:1]
        last[card] = each_identity(without(no_copy, soon) or no_copy or thought)[::-1]
    count = max([len(options) for options in choices.values()], default=1)
    positions = [_named(now, choices, n) for n in range(count)]
    return [*positions, _named(now, last, 0)] if is_idle and last != choices else positions


def _named(now: Situation, choices: dict[int, list[int]], first: int) -> Position:
    """Each card takes the first of its choices that is still free, counting from that one."""
    deck, unseen, named = list(now.position.deck), now.scene.view.unseen, NO_IDENTITIES
    for card in sorted(choices, key=lambda card: len(choices[card])):
        options = choices[card]
        for identity in options[first:] + options[:first]:
            if copies_in(unseen, identity) and not only(identity) & named:
                deck[card] = identity
                unseen, named = unseen - only(identity), named | only(identity)
                break
    return now.position.with_deck(tuple(deck))


def _wrongly_played(before: Scene, theirs: Scene, now: Situation, outlook: Outlook) -> int:
    seat = theirs.me
    for card in theirs.view.hand:
        if theirs.is_due(seat, card):
            if not now.position.is_playable(card) and not before.is_due(seat, card):
                return card
        elif theirs.is_called(card) and not (before.is_called(card) or outlook.is_coming(card)):
            is_true = theirs.thoughts(seat)[card] & now.position.face(card)
            if not is_true or not theirs.position.is_touched(card):
                return card
    return NO_CARD


def _fails_to_act(theirs: Scene, meant: Meaning) -> bool:
    for reading in meant.readings[:1]:
        for link in reading.links:
            if link.seat == theirs.me and link.kind is not LinkKind.KNOWN:
                is_first = link.is_blind and bool(link.identities & theirs.playable)
                is_late = is_first and not theirs.is_due(link.seat, link.card)
                return is_late or not theirs.is_called(link.card)
    return False


def _mistakes_focus(now: Situation, theirs: Scene, focus: int) -> bool:
    """It does no harm to take a card that plays for another that does."""
    position = now.position
    if focus not in theirs.view.hand or not position.is_needed(focus):
        return False
    if position.is_playable(focus) and theirs.is_due(theirs.me, focus):
        return False
    return not position.face(focus) & theirs.thoughts(theirs.me)[focus]
