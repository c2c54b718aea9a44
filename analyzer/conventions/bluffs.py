"""A clue that looks like a finesse to the next player, who plays some other card blind."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Link, LinkKind, Reading
from analyzer.conventions.notes import Signal
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import Identities, each_identity, identity_set, only, without


def bluff(clue: Clue, identity: int) -> Reading | None:
    """The bluff that the clue would be, if its focus were that identity."""
    scene = clue.after
    position, seat = scene.position, scene.next_seat(clue.giver)
    if Rule.BLUFF not in scene.rules or (seat == clue.receiver and not clue.rank):
        return None
    blind = scene.blind_cards(seat)
    if not blind or _owes_blind_play(scene, seat):
        return None
    if _would_be_prompted(clue, seat, identity):
        return None
    card = blind[0]
    played = scene.view.could_be.get(card, position.face(card)) & scene.playable
    if not played or not may_be_bluffed_with(scene, clue.signal, identity):
        return None
    if seat != scene.me and _leads_to(clue, played):
        return None
    return Reading(identity, (Link(LinkKind.BLUFF, seat, card, played),), is_play=False)


def may_be_bluffed_with(scene: Scene, signal: Signal, identity: int) -> bool:
    """Whether the identity is one away, counting gotten cards as present, or may be further."""
    missing, table = scene.missing_below(identity), scene.table
    if not missing:
        return False
    if Rule.THREE_BLUFF in scene.rules and only(identity) & table.threes:
        return True
    is_critical = only(identity) & without(scene.position.fireworks.critical, table.fives)
    if Rule.CRITICAL_BLUFF in scene.rules and signal.is_color and is_critical:
        return True
    held = scene.placed(scene.me)
    return all(only(lower) & held for lower in missing[1:])


def _owes_blind_play(scene: Scene, seat: int) -> bool:
    position = scene.position
    return any(scene.is_called(c) and not position.is_touched(c) for c in position.hands[seat])


def _would_be_prompted(clue: Clue, seat: int, identity: int) -> bool:
    """The seat would look for the missing card among its clued ones first."""
    scene = clue.after
    lowest = identity_set(scene.missing_below(identity)[:1])
    clued = [card for card in scene.position.hands[seat] if scene.position.is_touched(card)]
    return any(scene.thoughts(seat)[card] & lowest for card in clued if card != clue.focus)


def _leads_to(clue: Clue, played: Identities) -> bool:
    """The focus could follow the blind card, so its holder would see a finesse."""
    scene = clue.after
    could_be = scene.possible(clue.receiver)[clue.focus] & clue.promised()
    if not clue.rank and played & clue.row.touches:
        suit = scene.position.fireworks.pile_of(each_identity(played)[0]).needed
        return bool(could_be & without(suit, played))
    return bool(could_be & scene.successor(played))
