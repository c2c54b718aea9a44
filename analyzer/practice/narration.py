"""Moves and cards, told to the person who is playing. Every position here is their own view."""

from enum import StrEnum, auto
from typing import assert_never

from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.sets import each_identity, is_single
from analyzer.rules.turn import Turn
from analyzer.words.meanings import MOST_NAMED, taken_for
from analyzer.words.phrases import a_chance, holder, joined, listed, mover, the_card, the_last_copy


class Plan(StrEnum):
    """What the conventions tell a player to do with a card of their own."""

    PLAY = auto()
    RISKY = auto()  # it should fit, but nothing proves it, and only one fuse is left
    WAIT = auto()
    KEEP = auto()
    TRASH = auto()


def is_last_fuse(position: Position) -> bool:
    return position.strikes + 1 == position.setup.rules.fuses


def plan_for(scene: Scene, card: int) -> Plan | None:
    if scene.is_due(scene.me, card):
        is_sure = scene.view.knows(card, scene.playable)
        return Plan.RISKY if is_last_fuse(scene.position) and not is_sure else Plan.PLAY
    if scene.is_thought_trash(scene.me, card):
        return Plan.TRASH
    if scene.is_called(card):
        return Plan.WAIT
    return Plan.KEEP if scene.is_gotten(card) or scene.is_moved(card) else None


def slots(position: Position, seat: int, cards: list[int] | tuple[int, ...]) -> str:
    numbers = sorted(position.slot_of(seat, card) or 0 for card in cards)
    return f"slot{'s' if len(numbers) > 1 else ''} {listed(numbers)}" if numbers else "no card"


def happened(turn: Turn, me: int) -> str:
    move, after = turn.move, turn.after
    who = "You" if turn.seat == me else mover(turn)
    if isinstance(move, ClueMove):
        to = "you" if move.receiver == me else after.setup.players[move.receiver]
        said = after.setup.variant.clues[move.clue].name
        return f"{who} said '{said}' to {to}: {slots(after, move.receiver, after.pointed)}."
    if turn.stacked:
        earns = after.half_tokens > turn.before.half_tokens
        return f"{who} played {the_card(after, move.card)}{', winning a token' if earns else ''}."
    card = (the_last_copy if turn.max_score_fall else the_card)(after, move.card)
    return joined(
        f"{who} tried {card}. It did not fit, and burnt a fuse."
        if turn.misplayed
        else f"{who} discarded {card}.",
        f"The max score is now {after.max_score}." if turn.max_score_fall else "",
    )


def move_label(position: Position, move: Move) -> str:
    """For the button that makes the move, once its card is picked."""
    if isinstance(move, ClueMove):
        pointed = slots(position, move.receiver, position.after_unchecked(move).pointed)
        said = f"Say '{position.setup.variant.clues[move.clue].name}'"
        if pointed == slots(position, move.receiver, ()):
            said += f" to {position.setup.players[move.receiver]}"
        return f"{said} ({pointed})"
    slot = position.slot_of(position.seat, move.card)
    return f"{move.kind.capitalize()} {f'slot {slot}' if slot else 'the last card of the deck'}"


def seen_card_note(position: Position, card: int) -> str:
    name = f"{holder(position, card)}'s {position.setup.variant.label(position.deck[card])}"
    if not position.is_needed(card):
        return f"{name} is trash: it can never be played."
    fits = "fits right now" if position.is_playable(card) else "does not fit yet"
    critical = "It is critical: there is no other." if position.is_critical(card) else ""
    return joined(f"{name} {fits}.", critical)


def proven_note(scene: Scene, card: int) -> str:
    """What clues and counting prove of the person's own card."""
    view, name = scene.view, f"Your {slots(scene.position, scene.me, [card])}"
    thought, chance = view.could_be[card], view.odds(card).playable
    verb = "is" if is_single(thought) else "could be"
    what = f"{name} {verb} {taken_for(scene.position.setup.variant, thought)}."
    if chance == 1:
        return f"{what} It is sure to fit."
    if view.knows(card, scene.position.fireworks.trash):
        return f"{what} It is sure to be trash."
    return f"{what} It has {a_chance(chance)} to fit." if chance else f"{what} It cannot fit now."


def own_card_note(scene: Scene, card: int) -> str:
    """What the conventions make of it, where they say anything."""
    if plan_for(scene, card):
        return planned(scene, card)
    is_chop = card == scene.chop(scene.me)
    chop = "It is your chop, the card to discard if you have nothing better." if is_chop else ""
    return joined(proven_note(scene, card), chop)


def planned(scene: Scene, card: int) -> str:
    """It says "is" only of what is proven, and "should" of what rests on the conventions."""
    view, fireworks = scene.view, scene.position.fireworks
    name, plan = f"Your {slots(scene.position, scene.me, [card])}", plan_for(scene, card)
    thought = scene.thoughts(scene.me)[card]
    verb = "is" if thought == view.could_be[card] else "should be"
    is_few = len(each_identity(thought)) <= MOST_NAMED
    what = f"{name} {verb} {taken_for(scene.position.setup.variant, thought)}" if is_few else ""
    match plan:
        case None:
            return ""
        case Plan.PLAY:
            fits = "is sure to fit" if view.knows(card, fireworks.playable) else "should fit"
            reason = f"{what}, so it {fits}" if what else f"{name} {fits}"
            return f"{reason}: you can play it."
        case Plan.RISKY:
            reason = f"{what}, so it should fit" if what else f"{name} should fit"
            return f"{reason}. But nothing proves it, and a miss would end the game."
        case Plan.WAIT:
            wait = "may not fit yet" if view.could_fit(card) else "does not fit yet"
            return f"{what}. It {wait}, so wait." if what else f"{name} {wait}, so wait."
        case Plan.KEEP:
            return f"{what}: keep it." if what else f"{name} should be worth keeping."
        case Plan.TRASH:
            is_sure = view.knows(card, fireworks.trash)
            return (
                f"{name} {'is trash' if is_sure else 'should not be needed'}: you may discard it."
            )
    assert_never(plan)
