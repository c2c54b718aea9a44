"""The ordinary clue: its focus is saved, or plays now, or plays once other cards have."""

from typing import Final

from analyzer.conventions.bluffs import bluff
from analyzer.conventions.clue import Clue
from analyzer.conventions.finesses import LinkSearch
from analyzer.conventions.meaning import Meaning, MeaningKind, Reading, kind_of
from analyzer.conventions.notes import blind_plays, simplest
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    each_identity,
    is_single,
    is_within,
    only,
    size_of,
    without,
)
from analyzer.rules.setup import HAND_SIZES

# The seats that are closed to prompts and finesses.
NO_SEAT: Final[frozenset[int]] = frozenset()
EVERY_SEAT: Final = frozenset(range(max(HAND_SIZES)))


def save_or_play(clue: Clue) -> Meaning | None:
    position, me = clue.after.position, clue.after.me
    saves = clue.saved() if clue.focus == clue.chop else NO_IDENTITIES
    if position.is_known(clue.focus):
        return _seeing_the_focus(clue, position.deck[clue.focus], saves)
    candidates = _candidates(clue, saves)
    readings = [r for i in each_identity(candidates) for r in _readings(clue, i, saves)]
    if all(blind_plays(reading, me) for reading in readings):
        for identity in each_identity(without(_doubles(clue), candidates)):
            readings += [r for r in _readings(clue, identity, saves) if not blind_plays(r, me)]
    if not readings:
        return None
    return Meaning(kind_of(simplest(tuple(readings), me)[0]), clue.focus, tuple(readings))


def revealed_play(clue: Clue) -> Meaning | None:
    """Whatever its focus, the clue shows its receiver that some card plays."""
    before, after = clue.before, clue.after
    for card in after.due(clue.receiver):
        if after.position.is_playable(card) and not before.is_due(clue.receiver, card):
            return Meaning(MeaningKind.PLAY, card)
    return None


def loose_focus(clue: Clue) -> Meaning | None:
    """A table with no written rules may mean any of the new cards that it points at."""
    position = clue.before.position
    if Rule.LOOSE_FOCUS not in clue.before.rules:
        return None
    if playable := [card for card in clue.new if position.is_playable(card)]:
        return Meaning(MeaningKind.PLAY, playable[-1])
    is_save = clue.focus == clue.chop and position.is_critical(clue.chop)
    return Meaning(MeaningKind.SAVE, clue.focus) if is_save else None


def _candidates(clue: Clue, saves: Identities) -> Identities:
    """What the receiver would take the focus for, before asking how it could play."""
    before, receiver = clue.before, clue.receiver
    useful = clue.after.possible(receiver)[clue.focus] & before.needed & (clue.promised() | saves)
    taken = before.taken(receiver)
    for card, named in before.named(receiver).items():
        if card != clue.focus:
            taken |= named & clue.after.position.allowed[card]
    fresh = without(useful, taken)
    return (fresh & before.thoughts(receiver)[clue.focus]) or fresh or useful


def _doubles(clue: Clue) -> Identities:
    """The gotten cards of which the reader's own focus may be a second copy."""
    scene, doubles = clue.before, to_distribute(clue.before)
    if Rule.SARCASTIC_DISCARD in scene.rules:  # the giver may hold one without knowing it
        for card in scene.gotten_cards(clue.giver):
            if not is_single(scene.thoughts(clue.giver)[card]):
                doubles |= scene.position.face(card)
    # At a table, the focus may also be a teammate's card that was never written down.
    could_be = clue.after.view.could_be.get(clue.focus, NO_IDENTITIES)
    return doubles & scene.needed & clue.promised() & could_be


def to_distribute(scene: Scene) -> Identities:
    """In the end game, the gotten cards of teammates who may not have time for all of theirs."""
    found = NO_IDENTITIES
    if Rule.DISTRIBUTION_CLUE in scene.rules and scene.is_endgame:
        for seat in scene.seats_after(scene.me):
            held = scene.position.faces(tuple(scene.gotten_cards(seat))) & scene.needed
            if size_of(held) > 1:
                found |= held
    return found


def _readings(
    clue: Clue, identity: int, saves: Identities, closed: frozenset[int] = NO_SEAT
) -> list[Reading]:
    scene = clue.after
    missing = scene.missing_below(identity)
    if not missing:
        return [Reading(identity)]
    if only(identity) & saves:
        links = LinkSearch(scene, clue.signal, EVERY_SEAT).connect(missing)
        return [Reading(identity, is_play=links is not None)]
    links = LinkSearch(scene, clue.signal, closed).connect(missing)
    honest = None if links is None else Reading(identity, links)
    if honest and not any(link.is_blind for link in honest.links):
        return [honest]
    bluffing = None if scene.next_seat(clue.giver) in closed else bluff(clue, identity)
    if honest and bluffing:
        return _finesse_or_bluff(honest, bluffing, scene.me)
    return [reading for reading in (honest, bluffing) if reading]


def _finesse_or_bluff(finesse: Reading, bluffing: Reading, me: int) -> list[Reading]:
    bluffed, first = bluffing.links[0], finesse.asked[0]
    if bluffed.seat == me and blind_plays(finesse, me) < 2:
        return [finesse]  # a player prefers any true reading that asks no more of them
    if first.is_layer and first.card == bluffed.card:
        return [bluffing]  # its player would take the layer for a bluff, and stop there
    # A blind card that does not lead to the focus reads as a bluff, whatever lies under it.
    return [bluffing, finesse] if first.card == bluffed.card else [finesse, bluffing]


def _seeing_the_focus(clue: Clue, identity: int, saves: Identities) -> Meaning | None:
    scene, face = clue.after, only(identity)
    if not face & scene.needed:
        return None
    rivals = NO_IDENTITIES
    for other in each_identity(without(_candidates(clue, saves), face)):
        if only(other) & saves or _comes_by_itself(clue, other):
            rivals |= only(other)
    # A false number does no harm if the card plays at once all the same.
    is_harmless = bool(rivals) and is_within(rivals | face, scene.playable)
    if not face & (clue.promised() | saves) and not is_harmless:
        return None
    readings = _readings(clue, identity, saves)
    if rivals and readings and _starts_with_receiver(clue, readings[0]):
        # The receiver has a simpler reading, and so would not look in their own hand.
        readings = _readings(clue, identity, saves, frozenset([clue.receiver]))
    readings = [reading for reading in readings if not _stops_at_a_layer(clue, reading)]
    if not readings:
        return None
    simple = simplest(tuple(readings), scene.me)
    in_reserve = [reading for reading in readings if reading not in simple]
    return Meaning(kind_of(simple[0]), clue.focus, (simple[0], *in_reserve), rivals)


def _stops_at_a_layer(clue: Clue, reading: Reading) -> bool:
    """The receiver would play a layer of their own, and take the focus for its successor."""
    layers = [link for link in reading.links if link.is_layer and link.seat == clue.receiver]
    return any(clue.after.successor(link.identities) & clue.promised() for link in layers)


def _comes_by_itself(clue: Clue, identity: int) -> bool:
    scene = clue.after
    missing = scene.missing_below(identity)
    return not missing or LinkSearch(scene, clue.signal, EVERY_SEAT).connect(missing) is not None


def _starts_with_receiver(clue: Clue, reading: Reading) -> bool:
    asked = reading.asked
    return bool(asked) and asked[0].seat == clue.receiver
