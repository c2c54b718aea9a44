"""Signals that exist only with a suit that answers to every number, or to none."""

from analyzer.conventions.chop_moves import five_chop_move, trash_chop_move
from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Rule
from analyzer.conventions.stalls import must_not_discard
from analyzer.rules.sets import Identities, is_within


def with_number_promised(clue: Clue, meaning: Meaning) -> Meaning:
    """Whatever else a number means, the card that it is about has that rank."""
    card = meaning.focus
    if not clue.rank or not clue.before.table.pinkish or card is None or card not in clue.new:
        return meaning
    if meaning.readings or meaning.told or meaning.kind is MeaningKind.FIX:
        return meaning  # it says more already
    return meaning._replace(told=(Told(card, clue.row.promises),))


def pink_fix(clue: Clue) -> Meaning | None:
    """A number gives the true rank of a pink card that was about to be played, or is waiting."""
    before, after, pinkish = clue.before, clue.after, clue.before.table.pinkish
    if not pinkish or not clue.rank or Rule.FIX not in before.rules:
        return None
    allowed = after.position.allowed
    pink = [c for c in clue.pointed if c not in clue.new and is_within(allowed[c], pinkish)]
    named = clue.row.promises & pinkish
    for card in pink:
        is_news = not is_within(before.position.allowed[card], pinkish)
        if is_news and before.is_due(clue.receiver, card) and not before.is_called(card):
            is_save = bool(clue.saved() & before.needed)  # then the number is the chop's
            return _believed(clue, MeaningKind.FIX, card, pinkish if is_save else named)
    if clue.focus not in pink or clue.chosen is not None or named & after.playable:
        return None
    return _believed(clue, MeaningKind.FIX, clue.focus, named)


def brown_slot(clue: Clue) -> Meaning | None:
    """A number that asks for nothing else names the slot of one of several brown cards."""
    scene, hand = clue.after, clue.after.position.hands[clue.receiver]
    if not scene.table.brownish or not 0 < clue.rank <= len(hand):
        return None
    card, thoughts = hand[-clue.rank], scene.thoughts(clue.receiver)
    brown = [c for c in scene.gotten_cards(clue.receiver) if clue.is_hard_to_start(c)]
    if len(brown) < 2 or card not in brown or clue.before.is_due(clue.receiver, card):
        return None
    meant = scene.needed if clue.new else scene.playable
    if any(thoughts[c] & meant and not clue.before.is_due(clue.receiver, c) for c in clue.pointed):
        return None
    return _believed(clue, MeaningKind.PLAY, card, thoughts[card] & scene.playable)


def null_signal(clue: Clue) -> Meaning | None:
    """No clue reaches a null card, so two kinds of spare clue speak of the next player's."""
    scene = clue.before
    if not scene.table.null & scene.needed or Rule.SPECIAL_SUITS not in scene.rules:
        return None
    if clue.rank != 5 or clue.focus == clue.chop or clue.after.is_due(clue.receiver, clue.focus):
        return _kick(clue)
    return five_chop_move(clue) or _null_five(clue)


def _null_five(clue: Clue) -> Meaning | None:
    """It says to keep the chop or, with something else to do, to play the oldest unclued card."""
    scene, position = clue.before, clue.after.position
    seat = scene.next_seat(clue.giver)
    if scene.has_safe_move(seat):
        unclued = [card for card in position.hands[seat] if not position.is_touched(card)]
        return _as_null(clue, MeaningKind.PLAY, unclued[0], scene.playable) if unclued else None
    chop = clue.after.chop(seat)
    worth = position.fireworks.critical | scene.playable | (scene.table.twos & scene.needed)
    return None if chop is None else _as_null(clue, MeaningKind.CHOP_MOVE, chop, worth)


def _kick(clue: Clue) -> Meaning | None:
    """Pointing only at cards that are known to play, or to be trash, asks for the chop."""
    before, after, receiver = clue.before, clue.after, clue.receiver
    for card in clue.pointed:
        is_trash = not after.position.allowed[card] & after.needed
        was_settled = before.is_due(receiver, card) and after.is_due(receiver, card)
        if not (was_settled or (is_trash and not before.is_due(receiver, card))):
            return None
    chop = after.chop(before.next_seat(clue.giver))
    if chop is None or must_not_discard(before, clue.giver) or trash_chop_move(clue):
        return None
    return _as_null(clue, MeaningKind.PLAY, chop, before.playable)


def _as_null(clue: Clue, kind: MeaningKind, card: int, meant: Identities) -> Meaning | None:
    scene = clue.after
    meant &= scene.table.null & scene.possible(scene.next_seat(clue.giver))[card]
    return _believed(clue, kind, card, meant) if meant else None


def _believed(clue: Clue, kind: MeaningKind, card: int, identities: Identities) -> Meaning:
    """The card's holder believes it even if it is false, which only the others can see."""
    position, told = clue.after.position, (Told(card, identities),)
    if position.is_known(card) and not position.face(card) & identities:
        return Meaning(MeaningKind.UNEXPLAINED, clue.focus, told=told)
    return Meaning(kind, card, moved=(card,) if kind is MeaningKind.CHOP_MOVE else (), told=told)
