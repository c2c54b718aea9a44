"""Clues that are not about their usual focus, because of what has happened before."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.notes import blind_plays, simplest
from analyzer.conventions.plays_and_saves import save_or_play
from analyzer.conventions.profile import Rule
from analyzer.rules.sets import without


def with_focus_inverted(clue: Clue, usual: Meaning | None) -> Meaning | None:
    """Where the clues prove that the chop does not play, the newest card is meant."""
    scene = clue.after
    if Rule.FOCUS_INVERSION not in scene.rules or clue.focus != clue.chop or len(clue.new) < 2:
        return usual
    if scene.position.allowed[clue.focus] & scene.playable:
        return usual
    # A save comes first, and so does a finesse by number.
    if usual and (clue.rank or not blind_plays(simplest(usual.readings, scene.me)[0], scene.me)):
        return usual
    inverted = save_or_play(clue.about(clue.new[-1]))
    return inverted if inverted and inverted.kind is MeaningKind.PLAY else usual


def stale_ones(clue: Clue) -> Meaning | None:
    """Had both 1s been good, the last player would have clued them before any discard."""
    scene, position = clue.before, clue.before.position
    if Rule.STALE_ONES not in scene.rules or clue.rank != 1 or len(clue.new) != 2:
        return None
    if scene.notes.is_early or clue.signal.turn != scene.notes.early_until + 1:
        return None
    could_have = scene.next_seat(clue.receiver) != clue.giver and position.clue_tokens >= 2
    if not could_have or clue.new[-1] >= position.setup.seats * position.setup.hand_size:
        return None
    stale, trash = clue.new[0], without(clue.row.promises, scene.needed)
    if not trash & position.allowed[stale] or position.is_needed(stale):
        return None
    meaning = save_or_play(clue.about(clue.new[1]))
    return None if meaning is None else meaning._replace(told=(Told(stale, trash),))
