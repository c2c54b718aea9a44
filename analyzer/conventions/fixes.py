"""A clue that stops its receiver from playing the wrong card."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Rule
from analyzer.rules.sets import is_single, without


def fix(clue: Clue) -> Meaning | None:
    """A fix that comes before any other reading, and promises nothing of other cards."""
    after = clue.after
    if Rule.FIX not in after.rules:
        return None
    # A table with no written rules may mean a clue both ways.
    may_play = Rule.LOOSE_FOCUS in after.rules and bool(clue.new)
    if may_play and after.thoughts(clue.receiver)[clue.focus] & after.playable:
        return None
    return _stopped_play(clue) or _shown_twins(clue) or _repeated(clue)


def correction(clue: Clue) -> Meaning | None:
    """At any level, a clue with no other meaning may prove its receiver wrong about a card."""
    return _stopped_play(clue) or _shown_trash(clue)


def _stopped_play(clue: Clue) -> Meaning | None:
    before, after, receiver = clue.before, clue.after, clue.receiver
    for card in clue.pointed[::-1]:
        is_about_it = before.position.is_touched(card) or not clue.new
        is_stopped = not after.thoughts(receiver)[card] & after.playable
        if is_about_it and is_stopped and before.is_due(receiver, card):
            return None if after.position.is_playable(card) else Meaning(MeaningKind.FIX, card)
    return None


def _shown_trash(clue: Clue) -> Meaning | None:
    before, after, receiver = clue.before, clue.after, clue.receiver
    for card in clue.pointed:
        was_kept = before.is_gotten(card) and not before.is_thought_trash(receiver, card)
        if (
            was_kept
            and after.is_thought_trash(receiver, card)
            and not after.position.is_needed(card)
        ):
            return Meaning(MeaningKind.FIX, card)
    return None


def _shown_twins(clue: Clue) -> Meaning | None:
    """The clue only shows that two clued cards are the same."""
    before, possible = clue.before, clue.after.position.allowed
    named = [card for card in clue.pointed if is_single(possible[card])]
    for card in [] if clue.new else named:
        is_news = before.position.allowed[card] != possible[card]
        if is_news and any(other != card and possible[other] == possible[card] for other in named):
            return Meaning(MeaningKind.FIX, card)
    return None


def _repeated(clue: Clue) -> Meaning | None:
    """The same clue again, on cards about to be played, says that the next of them does not fit."""
    before, position = clue.before, clue.after.position
    is_news = any(position.allowed[card] != before.position.allowed[card] for card in clue.pointed)
    if before.is_endgame or is_news:
        return None
    if not all(before.is_due(clue.receiver, card) for card in clue.pointed):
        return None
    card = clue.pointed[0] if clue.rank == 1 else clue.focus
    possible = clue.after.possible(clue.receiver)[card]
    last_of_reversed = possible & clue.row.promises & before.table.false_ones & before.needed
    stopped = (clue.rank == 1 and last_of_reversed) or without(possible, before.needed)
    if not stopped or (position.is_known(card) and not position.face(card) & stopped):
        return None
    return Meaning(MeaningKind.FIX, card, told=(Told(card, stopped),))
