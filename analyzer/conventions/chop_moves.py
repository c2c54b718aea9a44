"""Moves that protect a card without touching it."""

from analyzer.conventions.clue import Clue, order_of_ones
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.conventions.stalls import must_not_discard
from analyzer.rules.sets import is_within, without


def trash_chop_move(clue: Clue) -> Meaning | None:
    """Known trash goes first, so every card that would have gone before it is kept."""
    scene, receiver = clue.before, clue.receiver
    if Rule.TRASH_CHOP_MOVE not in scene.rules or not clue.new or scene.is_endgame:
        return None
    possible, wanted = clue.after.possible(receiver), without(scene.needed, scene.placed(receiver))
    if any(possible[card] & wanted for card in clue.new):
        return None
    moved = tuple([card for card in scene.unprotected(receiver) if card < clue.new[0]])
    if all(_is_seen_trash(scene, card) for card in moved):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, clue.focus, moved=moved)


def five_chop_move(clue: Clue) -> Meaning | None:
    scene = clue.before
    if Rule.FIVE_CHOP_MOVE not in scene.rules or clue.rank != 5 or scene.is_endgame:
        return None
    cards = scene.unprotected(clue.receiver)
    if len(cards) < 2 or cards[0] in clue.new or cards[1] not in clue.new:
        return None
    if clue.after.is_due(clue.receiver, cards[1]) or _is_seen_trash(scene, cards[0]):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, cards[1], moved=(cards[0],))


def with_tempo_chop_move(clue: Clue, meaning: Meaning | None) -> Meaning | None:
    """A play clue that gets no new card, and is worth little by itself, also moves the chop."""
    scene = clue.before
    if Rule.TEMPO_CHOP_MOVE not in scene.rules or clue.chop is None:
        return meaning
    if meaning is None or meaning.kind is not MeaningKind.PLAY or not _is_tempo_clue(clue):
        return meaning
    is_stall = scene.is_endgame or must_not_discard(scene, clue.giver)
    if is_stall or _is_valuable(clue) or _is_seen_trash(scene, clue.chop):
        return meaning
    return meaning._replace(kind=MeaningKind.CHOP_MOVE, moved=(clue.chop,))


def _is_tempo_clue(clue: Clue) -> bool:
    was_idle = not clue.before.is_due(clue.receiver, clue.focus)
    return not clue.new and clue.before.position.is_touched(clue.focus) and was_idle


def _is_valuable(clue: Clue) -> bool:
    started = {clue.focus, *clue.after.due(clue.receiver)} - set(clue.before.due(clue.receiver))
    return len(started) > 1 or _is_out_of_reach(clue)


def _is_out_of_reach(clue: Clue) -> bool:
    """The focus is no 5, and a prompt would have found a newer card first."""
    position, thoughts = clue.before.position, clue.before.thoughts(clue.receiver)
    could_be = clue.after.thoughts(clue.receiver)[clue.focus] & clue.after.playable
    could_be = without(could_be, position.setup.variant.of_rank[5])
    newer = [card for card in thoughts if card > clue.focus and position.is_touched(card)]
    return any(thoughts[card] & could_be for card in newer)


def order_chop_move(scene: Scene, card: int) -> Meaning | None:
    """Skipping k of several unknown 1s moves the chop of the player k seats on."""
    position, seat = scene.position, scene.position.seat
    allowed = position.allowed
    if Rule.ORDER_CHOP_MOVE not in scene.rules or scene.is_endgame:
        return None
    if not is_within(allowed[card], position.setup.variant.of_rank[1]):
        return None
    ones = [c for c in scene.due(seat) if allowed[c] == allowed[card] and position.is_touched(c)]
    ones = sorted(order_of_ones(scene, ones), key=lambda c: not scene.is_called(c))
    skipped = ones.index(card) if card in ones else 0
    if not 0 < skipped < position.setup.seats:
        return None
    chop = scene.chop(scene.seats_after(seat)[skipped - 1])
    if chop is None or _is_seen_trash(scene, chop):
        return None
    return Meaning(MeaningKind.CHOP_MOVE, card, moved=(chop,))


def scream(scene: Scene, card: int) -> Meaning | None:
    """Discarding in place of a known play warns the next player off their chop."""
    position, seat = scene.position, scene.position.seat
    if Rule.SCREAM not in scene.rules or scene.is_endgame:
        return None
    due, chop = scene.due(seat), scene.chop(scene.next_seat(seat))
    if chop is None or card in due:
        return None
    if scene.is_thought_trash(seat, card):
        is_odd = bool(due)
    else:
        is_odd = card == scene.chop(seat) and scene.has_safe_move(seat) and not position.has_token
    if not is_odd or _needs_token(scene, seat):
        return None
    if position.is_known(chop) and not (position.is_critical(chop) or position.is_playable(chop)):
        return None
    return Meaning(MeaningKind.SCREAM, card, moved=(chop,))


def _needs_token(scene: Scene, seat: int) -> bool:
    """The discard lets the next player save the chop of the one after."""
    others = scene.seats_after(seat)
    return len(others) > 1 and scene.position.is_critical(scene.chop(others[1]))


def _is_seen_trash(scene: Scene, card: int) -> bool:
    """Nobody means to protect such a card."""
    return scene.position.is_known(card) and not scene.position.is_needed(card)
