"""Discards that say where a card is."""

from typing import Final

from analyzer.conventions.meaning import Meaning, MeaningKind, Told
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import Identities

LAST_DRAWS: Final = 3


def transfer(before: Scene, card: int, after: Scene) -> Meaning | None:
    """Whoever throws a card that they know to be needed can see its twin."""
    seat, twin = before.position.seat, after.position.face(card)
    if Rule.SARCASTIC_DISCARD not in before.rules or not before.position.is_touched(card):
        return None
    if not twin & after.needed or before.thoughts(seat)[card] != twin:
        return None
    position = after.position
    for other in before.seats_after(seat):
        for held in position.hands[other]:
            if position.face(held) == twin:
                return _seen_twin(before, other, held)
    return None if seat == before.me else _own_twin(before, twin)


def _seen_twin(scene: Scene, seat: int, held: int) -> Meaning | None:
    twin = scene.position.face(held)
    if scene.position.is_touched(held):
        told = (Told(held, twin),) if _clued_like(scene, seat, twin) == [held] else ()
        return Meaning(MeaningKind.SARCASTIC_DISCARD, held, told=told)
    above = [card for card in scene.blind_cards(seat) if card > held]
    if above and not (twin & scene.playable and all(scene.position.is_playable(c) for c in above)):
        return None
    return _to_finesse_position(scene, held, twin)


def _own_twin(scene: Scene, twin: Identities) -> Meaning | None:
    if clued := _clued_like(scene, scene.me, twin):
        if len(clued) > 1:
            return Meaning(MeaningKind.SARCASTIC_DISCARD)
        return Meaning(MeaningKind.SARCASTIC_DISCARD, clued[0], told=(Told(clued[0], twin),))
    blind = [c for c in scene.blind_cards(scene.me) if scene.view.could(c, twin)]
    return _to_finesse_position(scene, blind[0], twin) if blind else None


def _clued_like(scene: Scene, seat: int, twin: Identities) -> list[int]:
    possible = scene.possible(seat)
    return [c for c in possible if scene.position.is_touched(c) and possible[c] & twin]


def _to_finesse_position(scene: Scene, held: int, twin: Identities) -> Meaning | None:
    if twin & scene.playable:
        rule, kind = Rule.GENTLEMANS_DISCARD, MeaningKind.GENTLEMANS_DISCARD
    else:
        rule, kind = Rule.BATON_DISCARD, MeaningKind.BATON_DISCARD
    return Meaning(kind, held, told=(Told(held, twin),)) if rule in scene.rules else None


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
    own = None
    for other in before.seats_after(seat)[::-1]:
        hand = position.hands[other]
        if slot > len(hand) or before.is_gotten(hand[-slot]):
            continue
        if position.is_playable(hand[-slot]):
            return _play_blind(before, hand[-slot])
        if other == before.me and before.view.could(hand[-slot], before.playable):
            own = hand[-slot]
    return None if own is None else _play_blind(before, own)


def _holds_only_trash(scene: Scene, seat: int) -> bool:
    """Apart from gotten cards, and those that the seat can see gotten elsewhere."""
    wanted = scene.wanted(seat)
    could_be, position = scene.view.could_be, scene.position
    return not any(
        could_be.get(card, position.face(card)) & wanted for card in scene.blind_cards(seat)
    )


def _play_blind(scene: Scene, card: int) -> Meaning:
    return Meaning(MeaningKind.POSITIONAL_DISCARD, card, told=(Told(card, scene.playable),))
