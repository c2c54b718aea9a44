"""What a move signals, told to a player who cannot see their own cards."""

from typing import assert_never

from analyzer.conventions.meaning import Link, LinkKind, Meaning, MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.practice.narration import Plan, plan_for, planned, slots
from analyzer.rules.position import Position
from analyzer.words.phrases import holder, joined, listed, the_card, the_last_copy


def explanation(before: Scene, reader: SeatReader) -> str:
    """Of the move that `reader` has just followed. Most plays and discards have none."""
    meaning, scene = reader.meaning, reader.scene
    if meaning is None:
        return ""
    return joined(_gist(before, reader, meaning), *_for_you(before, scene, meaning))


def _gist(before: Scene, reader: SeatReader, meaning: Meaning) -> str:
    scene, focus = reader.scene, meaning.focus
    if focus is None:
        return "It points at no card, so it only tells what those cards are not."
    match meaning.kind:
        case MeaningKind.PLAY | MeaningKind.SAVE:
            return _play_or_save(before, scene, focus, meaning.kind)
        case MeaningKind.PROMPT | MeaningKind.FINESSE | MeaningKind.BLUFF:
            links = scene.notes.promises[-1].links  # a card is there once for each reading
            asked = {link.card: link for link in links if link.kind is not LinkKind.KNOWN}
            if not asked:
                return "It may ask a teammate to play first. Their next moves will tell."
            asks = ", then ".join(_ask(scene, link) for link in asked.values())
            return (
                f"It reads as a {meaning.kind}. It is about {_name(scene, focus)}, which "
                f"{'does' if scene.position.is_known(focus) else 'should'} not fit yet, so it "
                f"asks {asks}."
            )
        case MeaningKind.FIX:
            return f"It is a fix: it corrects what was believed of {_name(scene, focus)}."
        case MeaningKind.CHOP_MOVE:
            return f"It is a chop move: it says not to discard {_moved(scene, meaning)}."
        case MeaningKind.SCREAM:
            return f"That odd discard is a scream: it says not to discard {_moved(scene, meaning)}."
        case MeaningKind.GENERATION_DISCARD:
            return f"That odd discard earns a token, for a clue on {_name(scene, focus)}."
        case MeaningKind.STALL:
            return "It is a stall: it passes the turn without a discard, and asks for nothing."
        case MeaningKind.UNEXPLAINED | MeaningKind.UNRECORDED:
            return "From your seat it is neither a play clue nor a save: take it at its word."
        case MeaningKind.SARCASTIC_DISCARD | MeaningKind.BATON_DISCARD:
            return f"Discarding a needed card says that {_name(scene, focus)} is its twin, to keep."
        case MeaningKind.GENTLEMANS_DISCARD:
            return f"Discarding a playable card asks for its twin: {_name(scene, focus)}."
        case MeaningKind.POSITIONAL_DISCARD:
            return f"This late, that odd move asks for the same slot: {_name(scene, focus)}."
    assert_never(meaning.kind)


def _play_or_save(before: Scene, scene: Scene, focus: int, kind: MeaningKind) -> str:
    position = scene.position
    if not position.is_known(focus):
        if scene.is_called(focus) or scene.is_due(scene.me, focus):
            return f"It is a play clue{_why_that_card(before, position, focus)}."
        if focus == before.chop(scene.me):
            return "It points at the card that you would have discarded next, so it may be a save."
        return ""
    name, card = holder(position, focus), the_card(position, focus)
    if kind is MeaningKind.SAVE:
        if position.is_critical(focus):
            return f"It is a save: {name}'s next discard was {the_last_copy(position, focus)}."
        return f"It is a save: {name}'s next discard was {card}, which is still needed."
    asks = f"It is a play clue: it asks {name} to play"
    if not position.is_playable(focus):
        return f"{asks} {card}, once the cards before it are played."
    seat = position.setup.players.index(name)
    started = [c for c in scene.due(seat) if position.is_playable(c) and c not in before.due(seat)]
    names = dict.fromkeys(the_card(position, c) for c in (focus, *started))
    return f"{asks} {listed(names)}, which {'fit' if len(names) > 1 else 'fits'} now."


def _why_that_card(before: Scene, position: Position, focus: int) -> str:
    if len(position.pointed) == 1:
        return ""
    if focus == before.chop(before.me):
        return ", about the card that you would have discarded next"
    new = [card for card in position.pointed if not before.position.is_touched(card)]
    if new == [focus]:
        return ", about the one card that had no clue before"
    return ", about the newest card that it points at" if focus == position.pointed[-1] else ""


def _for_you(before: Scene, scene: Scene, meaning: Meaning) -> list[str]:
    """The card that it is about, if that is theirs, and any other whose plan has changed."""
    changed: dict[Plan, list[int]] = {}
    for card in reversed(scene.view.hand):
        plan = plan_for(scene, card)
        is_told = card == meaning.focus or card in meaning.moved
        if plan and not is_told and plan is not plan_for(before, card):
            changed.setdefault(plan, []).append(card)
    about = [planned(scene, meaning.focus)] if meaning.focus in scene.view.could_be else []
    return about + [_in_short(scene, plan, cards) for plan, cards in changed.items()]


def _in_short(scene: Scene, plan: Plan, cards: list[int]) -> str:
    yours = f"your {slots(scene.position, scene.me, cards)}"
    match plan:
        case Plan.PLAY:
            if set(cards) <= set(scene.view.known_playable()):
                return f"{yours.capitalize()} {'are' if len(cards) > 1 else 'is'} sure to fit."
            return f"{yours.capitalize()} should fit now."
        case Plan.RISKY:
            return f"{yours.capitalize()} should fit now, but a miss would end the game."
        case Plan.WAIT:
            return f"Keep {yours}, to play later."
        case Plan.KEEP:
            return f"{yours.capitalize()} should be worth keeping."
        case Plan.TRASH:
            return f"{yours.capitalize()} should not be needed."
    assert_never(plan)


def _name(scene: Scene, card: int) -> str:
    position = scene.position
    if not position.is_known(card):
        return f"your {slots(position, scene.me, [card])}"
    return f"{holder(position, card)}'s {position.setup.variant.label(position.deck[card])}"


def _moved(scene: Scene, meaning: Meaning) -> str:
    return listed(_name(scene, card) for card in meaning.moved)


def _ask(scene: Scene, link: Link) -> str:
    position, blind = scene.position, " blind" if link.is_blind else ""
    if link.seat == scene.me:
        return f"you to play {slots(position, scene.me, [link.card])}{blind}"
    return f"{holder(position, link.card)} to play {the_card(position, link.card)}{blind}"
