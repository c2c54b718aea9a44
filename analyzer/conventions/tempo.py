"""A tempo clue gets no new card, and starts one that was clued already."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.conventions.stalls import must_not_discard
from analyzer.rules.sets import Identities, is_single, is_within, without


def as_tempo_clue(clue: Clue, meaning: Meaning | None) -> Meaning | None:
    """It may start a second card. If it is worth little by itself, it also moves the chop."""
    scene = clue.before
    if Rule.TEMPO_CHOP_MOVE not in scene.rules or clue.chop is None:
        return meaning
    if meaning is None or meaning.kind is not MeaningKind.PLAY or not _is_tempo_clue(clue):
        return meaning
    if (second := _second_of_two(clue)) is not None:
        return meaning._replace(told=(second,))
    is_stall = scene.is_endgame or must_not_discard(scene, clue.giver)
    if is_stall or _is_valuable(clue) or scene.is_seen_trash(clue.chop):
        return meaning
    return meaning._replace(kind=MeaningKind.CHOP_MOVE, moved=(clue.chop,))


def _second_of_two(clue: Clue) -> Told | None:
    """The same clue again, on several cards, says that they play from newest to oldest."""
    after, receiver = clue.after, clue.receiver
    older = [card for card in clue.pointed if card < clue.focus]
    is_again = all(
        after.position.allowed[c] == clue.before.position.allowed[c] for c in clue.pointed
    )
    if not older or not is_again or clue.chosen is not None:
        return None
    thoughts = after.thoughts(receiver)
    first = thoughts[clue.focus] & after.playable
    if not is_single(first):
        return None
    second = thoughts[older[-1]] & after.successor(first)
    return Told(older[-1], second) if second else None


def _is_tempo_clue(clue: Clue) -> bool:
    was_idle = not clue.before.is_due(clue.receiver, clue.focus)
    return not clue.new and clue.before.position.is_touched(clue.focus) and was_idle


def _is_valuable(clue: Clue) -> bool:
    before, after, table = clue.before, clue.after, clue.before.table
    started = {clue.focus, *after.due(clue.receiver)} - set(before.due(clue.receiver))
    could_be = after.thoughts(clue.receiver)[clue.focus] & after.playable & clue.promised()
    # Newer cards of its suit soon block a pink or brown card, so it is worth starting.
    is_awkward = is_within(could_be, without(table.pinkish, table.dark) | table.brownish)
    return (
        len(started) > 1
        or (is_awkward and bool(could_be))
        or _starts_the_next(after, could_be)
        or _is_out_of_reach(clue, without(could_be, table.fives))
    )


def _starts_the_next(scene: Scene, could_be: Identities) -> bool:
    """Somebody knows that they hold the card that follows, or is locked and may hold it."""
    if not is_single(could_be):
        return False
    following = scene.successor(could_be)
    for seat in range(scene.position.setup.seats):
        thoughts = scene.thoughts(seat)
        for card in scene.gotten_cards(seat):
            is_known = without(thoughts[card], could_be) == following
            if thoughts[card] & following and (is_known or scene.is_locked(seat)):
                return True
    return False


def _is_out_of_reach(clue: Clue, could_be: Identities) -> bool:
    """A prompt would have found a newer card first."""
    position, thoughts = clue.before.position, clue.before.thoughts(clue.receiver)
    newer = [card for card in thoughts if card > clue.focus and position.is_touched(card)]
    return any(thoughts[card] & could_be for card in newer)
