"""Moves that protect a card without touching it."""

from analyzer.conventions.clue import Clue, order_of_ones
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import is_within, without


def trash_chop_move(clue: Clue) -> Meaning | None:
    """Known trash goes first, so every card that would have gone before it is kept."""
    scene, receiver = clue.before, clue.receiver
    if Rule.TRASH_CHOP_MOVE not in scene.rules or not clue.new or scene.is_endgame:
        return None
    possible, wanted = clue.after.possible(receiver), without(scene.needed, scene.placed(receiver))
    if any(possible[card] & wanted & clue.row.promises for card in clue.new):
        return None
    moved = tuple([card for card in scene.unprotected(receiver) if card < clue.new[0]])
    if all(scene.is_seen_trash(card) for card in moved):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, clue.new[0], moved=moved)


def five_chop_move(clue: Clue) -> Meaning | None:
    scene = clue.before
    if Rule.FIVE_CHOP_MOVE not in scene.rules or clue.rank != 5 or scene.is_endgame:
        return None
    cards = scene.unprotected(clue.receiver)
    if len(cards) < 2 or cards[0] in clue.new or cards[1] not in clue.new:
        return None
    if clue.after.is_due(clue.receiver, cards[1]) or scene.is_seen_trash(cards[0]):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, cards[1], moved=(cards[0],))


def order_chop_move(scene: Scene, card: int) -> Meaning | None:
    """Skipping k of several unknown 1s moves the chop of the player k seats on."""
    position, seat = scene.position, scene.position.seat
    allowed = position.allowed
    if Rule.ORDER_CHOP_MOVE not in scene.rules or scene.is_endgame:
        return None
    if not is_within(allowed[card], scene.table.plain_ones):
        return None
    ones = [c for c in scene.due(seat) if allowed[c] == allowed[card] and position.is_touched(c)]
    ones = sorted(order_of_ones(scene, ones), key=lambda c: not scene.is_called(c))
    skipped = ones.index(card) if card in ones else 0
    if not 0 < skipped < position.setup.seats:
        return None
    chop = scene.chop(scene.seats_after(seat)[skipped - 1])
    if chop is None or scene.is_seen_trash(chop):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, card, moved=(chop,))


def scream(scene: Scene, card: int) -> Meaning | None:
    """Discarding in place of a safe move warns the next player off their chop, or earns a token."""
    position, seat = scene.position, scene.position.seat
    if Rule.SCREAM not in scene.rules or scene.is_endgame:
        return None
    due, is_shout = scene.due(seat), scene.is_thought_trash(seat, card)
    if is_shout:
        is_odd = bool(due)
    else:
        is_odd = card == scene.chop(seat) and scene.has_safe_move(seat) and _cannot_save(scene)
    if card in due or not is_odd:
        return None
    if (saved := _token_needed_for(scene)) is not None:
        return Meaning(MeaningKind.GENERATION_DISCARD, saved)
    chop = scene.chop(scene.next_seat(seat))
    if chop is None:
        return None
    # Known trash costs nothing to throw, so a shout may keep any card that is needed.
    is_worth_it = position.is_needed(chop) if is_shout else scene.is_worth_saving(chop)
    if position.is_known(chop) and not is_worth_it:
        return None
    return Meaning(MeaningKind.SCREAM, card, moved=(chop,))


def _cannot_save(scene: Scene) -> bool:
    """There is no token, or a clue would take the last one from a player whom it locks."""
    position = scene.position
    is_last_card = len(scene.unprotected(scene.next_seat(position.seat))) == 1
    return not position.has_token or (position.clue_tokens < 2 and is_last_card)


def _token_needed_for(scene: Scene) -> int | None:
    """The chop of the player after next, if the next player needs a token to save it."""
    others = scene.seats_after(scene.position.seat)
    if len(others) < 2 or scene.position.has_token or scene.has_safe_move(others[1]):
        return None
    chop = scene.chop(others[1])
    return chop if scene.is_worth_saving(chop) else None
