"""What a clue or a discard meant, and which conventions a game was read under."""

from typing import assert_never

from analyzer.conventions.meaning import Link, Meaning, MeaningKind
from analyzer.conventions.profile import Profile
from analyzer.conventions.profile_fit import WhyBasic, why_basic
from analyzer.findings.analysis import Analysis
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.phrases import clue_said, listed, mover, the_card, the_last_copy


def profile_line(analysis: Analysis) -> str:
    conventions, asked = analysis.conventions, analysis.options.conventions
    if analysis.reading is None:
        return "The clues have not been read yet."
    level = f", level {conventions.level}" if conventions.profile is Profile.H_GROUP else ""
    line = f"Clues read as {conventions.profile}{level}"
    if asked.profile is Profile.BASIC:
        return f"{line}."
    match why_basic(analysis.game.setup, asked):
        case None if asked.profile is Profile.AUTO:
            return f"{line}, chosen from the moves."
        case None:
            return f"{line}."
        case WhyBasic.NEWEST_CHOP:
            return f"{line}, since h-group discards the oldest card."
        case WhyBasic.VARIANT:
            return f"{line}, since h-group is not covered for this variant."
        case WhyBasic.HOUSE_RULES:
            return f"{line}, since h-group is not covered for these rules."


def signal(turn: Turn) -> str:
    """The move as the subject of a sentence: "Alice's '3' to Bob"."""
    if isinstance(turn.move, ClueMove):
        return f"{mover(turn)}'s {clue_said(turn.before, turn.move)}"
    verb = "misplay" if turn.misplayed else turn.move.kind
    return f"{mover(turn)}'s {verb} of {the_card(turn.before, turn.move.card)}"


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
