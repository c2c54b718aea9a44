"""A clue that looks like a finesse to the next player, who plays some other card blind."""

from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Link, LinkKind, Reading
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import Identities, identity_set, only


def bluff(clue: Clue, identity: int) -> Reading | None:
    """The bluff that the clue would be, if its focus were that identity."""
    scene = clue.after
    position, seat = scene.position, scene.next_seat(clue.giver)
    if Rule.BLUFF not in scene.rules or (seat == clue.receiver and clue.rank is None):
        return None
    blind = scene.blind_cards(seat)
    if not blind or _owes_blind_play(scene, seat):
        return None
    if _would_be_prompted(clue, seat, identity):
        return None
    card = blind[0]
    played = scene.view.could_be.get(card, position.face(card)) & scene.playable
    if not played or not may_be_bluffed_with(scene, identity):
        return None
    if seat != scene.me and _leads_to(clue, played):
        return None
    return Reading(identity, (Link(LinkKind.BLUFF, seat, card, played),), is_play=False)


def may_be_bluffed_with(scene: Scene, identity: int) -> bool:
    """Whether the identity is one away, counting gotten cards as present."""
    missing = scene.missing_below(identity)
    if not missing:
        return False
    if scene.conventions.three_bluffs and scene.position.setup.variant.rank_of[identity] == 3:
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
    """The focus could be the blind card's successor, so its holder would see a finesse."""
    return bool(clue.after.possible(clue.receiver)[clue.focus] & clue.after.successor(played))
