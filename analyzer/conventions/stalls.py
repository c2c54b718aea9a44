"""Clues that promise nothing, from a giver who should not or cannot discard."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Conventions, Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import Identities, is_single, is_within, present, total_in


def stall(clue: Clue) -> Meaning | None:
    """A stall that comes before any other reading."""
    if _five_stall(clue):
        return Meaning(MeaningKind.STALL, clue.focus)
    if not _forced(clue):
        return None
    # The giver may well mean a card that plays, although its holder cannot count on that.
    is_play = bool(clue.new) and clue.after.position.is_playable(clue.focus)
    return Meaning(MeaningKind.PLAY if is_play else MeaningKind.STALL, clue.focus)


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
    scene, table = clue.before, clue.before.table
    if Rule.FIVE_STALL not in scene.rules or clue.rank != 5:
        return False
    if not clue.new or clue.focus == clue.chop or clue.after.is_due(clue.receiver, clue.focus):
        return False
    if scene.needed & clue.row.promises & table.ones & table.whitish:
        return False  # no other clue can start a white firework that builds downwards
    return scene.notes.is_early or (_may_pass(scene, clue.giver) and not _had_better(clue))


def _may_pass(scene: Scene, seat: int) -> bool:
    has_play = bool(scene.due(seat)) and scene.notes.screamed_at != seat
    return must_not_discard(scene, seat) and not has_play


def _forced(clue: Clue) -> bool:
    scene, after, giver = clue.before, clue.after, clue.giver
    if Rule.STALL not in scene.rules or not _may_pass(scene, giver):
        return False
    if _could_be(clue) and is_within(_could_be(clue), scene.playable):
        return False
    if clue.focus == clue.chop and clue.saved() & _could_be(clue):
        return False
    if scene.position.setup.seats == 2 and _could_be(clue) & scene.playable:
        return False  # no third hand shows whether the giver had a better clue
    if not clue.new:
        is_allowed = not clue.is_hard_to_start(clue.focus)
    elif scene.position.tokens_full and not _is_opening(scene):
        is_newest = clue.focus == scene.position.hands[clue.receiver][-1]
        is_allowed = not is_newest
    else:
        is_save = clue.focus == clue.chop and not after.is_locked(clue.receiver)
        is_allowed = scene.is_locked(giver) and is_save
    return is_allowed and not _had_better(clue)


def _could_be(clue: Clue) -> Identities:
    return clue.after.thoughts(clue.receiver)[clue.focus] & clue.promised()


def _had_better(clue: Clue) -> bool:
    """Whether the reader and the receiver both see a play or a save that the giver could clue."""
    scene = clue.before
    position, wanted = scene.position, scene.wanted(scene.me)
    for seat in scene.seats_after(clue.giver):
        if seat in (scene.me, clue.receiver):
            continue
        chop = scene.chop(seat)
        if position.is_critical(chop):
            return True
        fresh = [card for card in position.hands[seat] if not scene.is_gotten(card)]
        for value in position.setup.variant.clues:
            touched = [card for card in fresh if position.face(card) & value.touches]
            if touched and all(position.face(c) & wanted for c in touched):
                focus = touched[0] if touched[0] == chop else touched[-1]
                if position.is_playable(focus):
                    return True
    return False


def anxiety_play(scene: Scene) -> Told | None:
    """Leaving a locked player with no token says that their likeliest clued card plays."""
    position, seat = scene.position, scene.position.seat
    if position.has_token or Rule.ANXIETY_PLAY not in scene.rules or not scene.is_locked(seat):
        return None
    unseen = scene.unseen_by(seat)
    found, best = None, 0.0
    for card, thought in scene.thoughts(seat).items():
        chance = total_in(unseen, thought & scene.playable) / max(1, total_in(unseen, thought))
        if chance and chance >= best and position.is_touched(card):
            found, best = Told(card, thought & scene.playable), chance
    return found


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
