"""Clues that promise nothing, from a giver who should not or cannot discard."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.profile import Conventions, Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import is_single, is_within, present


def stall(clue: Clue) -> Meaning | None:
    """A stall that comes before any other reading."""
    if _five_stall(clue) or _forced(clue):
        return Meaning(MeaningKind.STALL, clue.focus)
    return None


def last_resort(clue: Clue) -> Meaning | None:
    """A clue with no other meaning is a fair way to pass where a discard would not do."""
    if clue.before.is_endgame or must_not_discard(clue.before, clue.giver):
        return Meaning(MeaningKind.STALL, clue.focus)
    return None


def must_not_discard(scene: Scene, seat: int) -> bool:
    position = scene.position
    if scene.notes.screamed_at == seat or (position.tokens_full and not _is_opening(scene)):
        return True
    if scene.has_safe_move(seat):
        return False
    chop = scene.chop(seat)
    return chop is None or bool(scene.possible(seat)[chop] & position.newly_critical)


def _is_opening(scene: Scene) -> bool:
    return scene.position.last_clue is None


def _five_stall(clue: Clue) -> bool:
    scene = clue.before
    if not _is_five_off_chop(clue) or clue.after.is_due(clue.receiver, clue.focus):
        return False
    nearer_chop = [card for card in scene.unprotected(clue.receiver) if card < clue.new[0]]
    if scene.notes.is_early and len(nearer_chop) > 1:
        return True  # it cannot be a chop move
    is_idle = scene.notes.is_early and not scene.has_safe_move(clue.giver)
    return (is_idle or must_not_discard(scene, clue.giver)) and not _had_better(clue)


def _is_five_off_chop(clue: Clue) -> bool:
    is_five = Rule.FIVE_STALL in clue.before.rules and clue.rank == 5
    return is_five and bool(clue.new) and clue.focus != clue.chop


def _forced(clue: Clue) -> bool:
    scene, after, giver = clue.before, clue.after, clue.giver
    if Rule.STALL not in scene.rules or not must_not_discard(scene, giver):
        return False
    if after.is_due(clue.receiver, clue.focus):
        return False
    if not clue.new:
        is_allowed = True
    elif scene.is_locked(giver):
        is_allowed = clue.focus == clue.chop
    else:
        is_newest = clue.focus == scene.position.hands[clue.receiver][-1]
        could_play = after.thoughts(clue.receiver)[clue.focus] & scene.playable
        is_allowed = scene.position.tokens_full and not is_newest and not could_play
    return is_allowed and not _had_better(clue)


def _had_better(clue: Clue) -> bool:
    """Whether the reader and the receiver both see a play clue that the giver could have given."""
    scene = clue.before
    position, wanted = scene.position, scene.wanted(scene.me)
    for seat in scene.seats_after(clue.giver):
        if seat in (scene.me, clue.receiver):
            continue
        fresh = [card for card in position.hands[seat] if not scene.is_gotten(card)]
        for value in position.setup.variant.clues:
            touched = [card for card in fresh if position.face(card) & value.touches]
            if touched and all(position.face(c) & wanted for c in touched):
                chop = scene.chop(seat)
                focus = touched[0] if touched[0] == chop else touched[-1]
                if position.is_playable(focus):
                    return True
    return False


def may_stall(view: SeatView, conventions: Conventions) -> bool:
    """Whether a clue that does nothing is a fair way to pass, going by the view alone."""
    position = view.position
    chop, pace = conventions.chop(position, view.seat), position.pace
    if position.tokens_full or chop is None or position.deck_size <= 1:
        return True
    if pace is not None and pace < position.setup.seats:
        return True
    return view.could(chop, position.newly_critical) or _all_needed_cards_are_held(view)


def _all_needed_cards_are_held(view: SeatView) -> bool:
    held = present(view.position.in_hands())
    for could_be in view.could_be.values():
        if is_single(could_be):
            held |= could_be
    return is_within(view.position.fireworks.needed, held)
