"""Discards that say where a card is."""

from typing import Final

from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import NO_IDENTITIES, Identities

LAST_DRAWS: Final = 3


def transfer(before: Scene, card: int, after: Scene) -> Meaning | None:
    """Whoever throws a card that they know to be needed can see its twin."""
    position, seat, twin = after.position, before.position.seat, after.position.face(card)
    if Rule.SARCASTIC_DISCARD not in before.rules or not twin & after.needed:
        return None
    is_clued = before.position.is_touched(card)
    if not is_clued and not (Rule.CERTAIN_DISCARD in before.rules and before.is_called(card)):
        return None
    thought = before.thoughts(seat)[card]
    knew = thought == twin or (before.is_due(seat, card) and bool(thought & twin))
    for other in before.seats_after(seat):
        for held in position.hands[other]:
            if position.face(held) == twin and position.is_touched(held):
                is_meant = knew or not before.is_locked(seat)
                return _among_clued(before, other, twin, held) if is_meant else None
    if not knew:
        return None
    for other in before.seats_after(seat):
        if other != before.me and twin & position.faces(position.hands[other]):
            return _from_finesse_position(before, other, twin) if is_clued else None
    if seat == before.me:
        return None
    if _clued_like(before, before.me, twin):
        return _among_clued(before, before.me, twin, None)
    return _from_finesse_position(before, before.me, twin) if is_clued else None


def _among_clued(scene: Scene, seat: int, twin: Identities, seen: int | None) -> Meaning:
    clued = _clued_like(scene, seat, twin)
    focus = clued[0] if len(clued) == 1 else seen
    return Meaning(MeaningKind.SARCASTIC_DISCARD, focus, among=tuple(clued))


def _clued_like(scene: Scene, seat: int, twin: Identities) -> list[int]:
    """Cards that were taken for something else count only if no others could be the twin."""
    position, possible = scene.position, scene.possible(seat)
    clued = [c for c in possible if position.is_touched(c) and possible[c] & twin]
    clued = [c for c in clued if seat != scene.me or position.face(c) in (twin, NO_IDENTITIES)]
    return [card for card in clued if scene.said.get(card, twin) & twin] or clued


def _from_finesse_position(scene: Scene, seat: int, twin: Identities) -> Meaning | None:
    """A twin that plays may lie under other cards that do."""
    position, possible, playable = scene.position, scene.possible(seat), scene.playable
    if twin & playable:
        rule, kind = Rule.GENTLEMANS_DISCARD, MeaningKind.GENTLEMANS_DISCARD
    else:
        rule, kind = Rule.BATON_DISCARD, MeaningKind.BATON_DISCARD
    if rule not in scene.rules:
        return None
    layers: list[Told] = []
    for card in scene.blind_cards(seat):
        face = position.face(card)
        if not possible[card] & twin:
            continue
        if face in (twin, NO_IDENTITIES):
            return Meaning(kind, card, told=(*layers, Told(card, twin)))
        if not (face & playable and twin & playable):
            break
        layers.append(Told(card, face))
        playable = scene.playable_after(playable, face)
    return None


def may_be_positional(scene: Scene) -> bool:
    position = scene.position
    return Rule.POSITIONAL_DISCARD in scene.rules and position.deck_size <= position.setup.seats + 2


def positional(before: Scene, card: int, after: Scene) -> Meaning | None:
    """Late on, a misplay or an unexpected discard of trash asks for that slot to be played."""
    position, seat = before.position, before.position.seat
    if not may_be_positional(before):
        return None
    is_discard = after.position.strikes == position.strikes
    if not is_discard and (position.strikes or position.deck_size > LAST_DRAWS):
        return None  # likelier an accident, and an answer to one would be a second strike
    if before.is_gotten(card) or (is_discard and card == before.chop(seat)):
        return None
    if card not in position.hands[seat] or not _holds_only_trash(before, seat):
        return None
    slot = position.hands[seat][::-1].index(card) + 1  # by age, like the chop
    # A misplay where a discard would have done asks two players.
    could_discard = position.setup.may_discard_when_full or not position.tokens_full
    is_double = not is_discard and could_discard and card != before.chop(seat)
    asked = _in_slot(before, slot, 2 if is_double else 1)
    if not asked:
        return None
    return Meaning(MeaningKind.POSITIONAL_DISCARD, asked[0].card, told=tuple(asked))


def _in_slot(scene: Scene, slot: int, count: int) -> list[Told]:
    """The last players for whom the slot works.

    The reader is one of them if they see too few, or if an earlier player lets the slot go by.
    """
    position, playable = scene.position, scene.playable
    seen: list[Told] = []
    own: list[Told] = []
    for seat in scene.seats_after(position.seat):
        hand = position.hands[seat]
        if slot > len(hand) or scene.is_gotten(hand[-slot]):
            continue
        card = hand[-slot]
        if position.face(card) & playable:
            seen.append(Told(card, playable))
            if count > 1:
                playable = scene.playable_after(playable, position.face(card))
        elif seat == scene.me and not position.is_known(card) and scene.view.could(card, playable):
            earlier = seen[-count].card if len(seen) >= count else None
            own.append(Told(card, playable, unless=earlier))
    is_settled = len(seen) >= count and own and own[0].unless != seen[-count].card
    return seen[-count:] if is_settled else seen[-count:] + own


def _holds_only_trash(scene: Scene, seat: int) -> bool:
    """Apart from gotten cards, and those that the seat can see gotten elsewhere."""
    wanted = scene.wanted(seat)
    could_be, position = scene.view.could_be, scene.position
    return not any(
        could_be.get(card, position.face(card)) & wanted for card in scene.blind_cards(seat)
    )
