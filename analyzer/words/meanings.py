"""What a clue or a discard meant, and what a player should have believed about a card."""

from typing import assert_never

from analyzer.conventions.meaning import Link, Meaning, MeaningKind
from analyzer.conventions.notes import Reason
from analyzer.conventions.scene import Belief
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities, each_identity
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.phrases import listed, signal, the_card, the_last_copy

MOST_NAMED = 4
MOST_IN_A_LABEL = 2


def meaning_text(turn: Turn, meaning: Meaning) -> str:
    return f"{signal(turn)} {says(turn, meaning)}."


def says(turn: Turn, meaning: Meaning) -> str:
    """The mover's intent, with every card in sight: "saves the red 5 in Bob's slot 5"."""
    position = turn.before
    if meaning.focus is None:
        is_open = meaning.kind is MeaningKind.UNRECORDED
        return "cannot be read without the unrecorded cards" if is_open else "points at no card"
    focus = _placed(position, meaning.focus)
    match meaning.kind:
        case MeaningKind.PLAY:
            return f"is a play clue on {focus}{_waiting(position, meaning.focus)}"
        case MeaningKind.SAVE:
            name = the_last_copy if position.is_critical(meaning.focus) else the_card
            return f"saves {name(position, meaning.focus)} in {_slot(position, meaning.focus)}"
        case MeaningKind.PROMPT | MeaningKind.FINESSE:
            return f"is a {meaning.kind}: it asks {_asks(position, meaning)}, to lead up to {focus}"
        case MeaningKind.BLUFF:
            return (
                f"is a bluff: it asks {_asks(position, meaning)}, "
                f"although that does not make {focus} playable"
            )
        case MeaningKind.FIX:
            return f"is a fix: it corrects what was believed of {focus}"
        case MeaningKind.CHOP_MOVE:
            how = "" if isinstance(turn.move, ClueMove) else ", out of order,"
            return f"is{how} a chop move: it says to keep {_kept(position, meaning)}"
        case MeaningKind.STALL:
            return "is a stall: it passes the turn and promises nothing"
        case MeaningKind.UNEXPLAINED:
            return f"fits no convention, taken as a clue about {focus}"
        case MeaningKind.UNRECORDED:
            return f"is about {focus}, and what it means depends on the unrecorded cards"
        case MeaningKind.SCREAM:
            return f"is a scream: it says to keep {_kept(position, meaning)}"
        case MeaningKind.GENERATION_DISCARD:
            return f"earns a token, so that the next player can clue {focus}"
        case MeaningKind.SARCASTIC_DISCARD:
            return f"is sarcastic: it points to a clued copy, {focus}"
        case MeaningKind.GENTLEMANS_DISCARD:
            return f"is a gentleman's discard: it asks for {focus} to be played blind"
        case MeaningKind.BATON_DISCARD:
            return f"is a baton discard: it says to keep {focus}"
        case MeaningKind.POSITIONAL_DISCARD:
            return f"is positional: it asks for {focus} to be played blind"
    assert_never(meaning.kind)


def _slot(position: Position, card: int) -> str:
    seat = next(seat for seat, hand in enumerate(position.hands) if card in hand)
    return f"{position.setup.players[seat]}'s slot {position.slot_of(seat, card)}"


def _placed(position: Position, card: int) -> str:
    return f"{the_card(position, card)} in {_slot(position, card)}"


def _kept(position: Position, meaning: Meaning) -> str:
    return listed(_placed(position, card) for card in meaning.moved)


def _waiting(position: Position, card: int) -> str:
    must_wait = position.is_known(card) and not position.is_playable(card)
    return ", which must wait for the cards below it" if must_wait else ""


def _asks(position: Position, meaning: Meaning) -> str:
    return ", then ".join(_ask(position, link) for link in meaning.readings[0].asked)


def _ask(position: Position, link: Link) -> str:
    how = "blind from" if link.is_blind else "from"
    return (
        f"{position.setup.players[link.seat]} to play {the_card(position, link.card)} "
        f"{how} slot {position.slot_of(link.seat, link.card)}"
    )


def taken_for(variant: Variant, identities: Identities) -> str:
    """For example "the red 2 or green 2"."""
    labels = [variant.label(identity) for identity in each_identity(identities)]
    if not 0 < len(labels) <= MOST_NAMED:
        return f"any of {len(labels)} cards"
    *first, last = labels
    return f"the {', '.join(first)} or {last}" if first else f"the {last}"


def belief_text(variant: Variant, belief: Belief) -> str:
    """For example "the red 2, to play now (finessed on turn 4)"."""
    text = taken_for(variant, belief.inferred)
    if belief.is_due:
        text += ", to play now"
    elif belief.is_moved and not belief.is_gotten:
        text += ", chop moved"
    if belief.why:
        last = belief.why[-1]
        text += f" ({_reason(last.reason)} on turn {last.turn})"
    return text


def belief_label(variant: Variant, belief: Belief) -> str:
    """Short enough to stand under a card: "play R2"."""
    faces = each_identity(belief.inferred)
    names = [variant.card_names[face] for face in faces] if len(faces) <= MOST_IN_A_LABEL else []
    if belief.is_due:
        return " ".join(["play", *names])
    if belief.is_moved and not belief.is_gotten:
        return "moved"
    return " ".join(names) or f"1 of {len(faces)}"


def _reason(reason: Reason) -> str:
    match reason:
        case Reason.GOOD_TOUCH:
            return "clued"
        case Reason.FOCUS:
            return "the focus"
        case Reason.PROMPT:
            return "prompted"
        case Reason.FINESSE:
            return "finessed"
        case Reason.FIX:
            return "fixed"
        case Reason.DISCARD:
            return "shown by the discard"
        case Reason.ANXIETY:
            return "left locked with no token"
    assert_never(reason)
