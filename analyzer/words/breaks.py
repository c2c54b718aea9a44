"""A break, told from both seats, and a signal that worked."""

from typing import assert_never

from analyzer.conventions.answers import AnsweredClue
from analyzer.conventions.breaks import Break, Cause, Loss
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile_fit import GOOD_FIT, fit
from analyzer.rules.turn import Turn
from analyzer.words.beliefs import taken_for
from analyzer.words.meanings import says, signal
from analyzer.words.phrases import did, joined, listed, mover, on_turns, the_card


def break_text(reading: GameReading, found: Break) -> str:
    turn = reading.game.turn(found.turn)
    return joined(
        from_givers_seat(reading, found),
        from_responders_seat(reading, turn, found.card),
        f"{mover(turn)} {did(turn)}.",
        whose_slip(reading, found),
    )


def success_text(reading: GameReading, success: AnsweredClue) -> str:
    game = reading.game
    responders = listed(game.setup.players[seat] for seat in success.responders)
    cards = [game.turn(number) for number in success.answers]
    played = listed(the_card(t.before, t.card) for t in cards if t.card is not None)
    return (
        f"{signal(game.turn(success.turn))} was a {success.kind} that worked: "
        f"{responders} played {played} on {on_turns(list(success.answers))}."
    )


def from_givers_seat(reading: GameReading, found: Break) -> str:
    origin = reading.game.turn(found.origin)
    subject, intent = f"On turn {found.origin}, {signal(origin)}", reading.intent(origin)
    if found.cause is Cause.BAD_TOUCH:
        card = the_card(origin.before, found.card)
        if origin.before.is_needed(found.card):
            return f"{subject} leaves more than one copy of {card} clued."
        return f"{subject} touches {card}, which is trash."
    return f"{subject} {says(origin, intent) if intent else 'is not meant as a signal'}."


def from_responders_seat(reading: GameReading, turn: Turn, card: int) -> str:
    """Nothing, where unknown cards leave it open."""
    texts = {_as_read(possible, turn, card) for possible in reading.possible()}
    return texts.pop() if len(texts) == 1 else ""


def _as_read(reading: GameReading, turn: Turn, card: int) -> str:
    belief = reading.belief(turn, card)
    if belief is None:
        return ""
    seat = f"From {mover(turn)}'s seat on turn {turn.number}"
    slot = f"slot {turn.before.slot_of(turn.seat, card)}"
    if not (belief.is_gotten or belief.is_moved or belief.is_due):
        return f"{seat}, nothing had been said of {slot}."
    taken = taken_for(turn.before.setup.variant, belief.inferred)
    if belief.is_due:
        return f"{seat}, {slot} read as {taken}, to play now."
    if reading.scene(turn, turn.seat).is_thought_trash(turn.seat, card):
        return f"{seat}, {slot} read as trash."
    return f"{seat}, {slot} read as {taken}, to keep for now."


def whose_slip(reading: GameReading, found: Break) -> str:
    if found.follows is not None:
        return f"This carries on the break of turn {found.follows}."
    if found.fault is None:
        return _why_nobody(reading, found.cause)
    name = reading.game.setup.players[found.fault]
    match found.cause:
        case Cause.NO_MEANING | Cause.BAD_TOUCH | Cause.SEVERAL_READINGS:
            return f"{name}'s clue was misleading."
        case Cause.PASSED:
            return f"{name} had let a turn go by without the blind play, which made it look safe."
        case Cause.MISREAD:
            return _should_have(name, reading.game.turn(found.turn), found)
    assert_never(found.cause)


def _should_have(name: str, turn: Turn, found: Break) -> str:
    match found.loss:
        case Loss.MISPLAY if turn.before.is_touched(found.card) and turn.before.is_needed(
            found.card
        ):
            return f"{name} should have waited."
        case Loss.MISPLAY:
            return f"Nothing asked {name} to play that card."
        case Loss.LOST_CARD:
            return f"{name} should have kept it."
        case Loss.MISSED_FINESSE:
            return f"{name} should have made the blind play."
    assert_never(found.loss)


def _why_nobody(reading: GameReading, cause: Cause) -> str:
    if max(map(fit, reading.possible())) < GOOD_FIT:
        return "The game fits these conventions too loosely to name anyone."
    if cause is Cause.SEVERAL_READINGS:
        return "More than one reading fits, so nobody is named."
    return "The conventions do not settle whose slip it was, so nobody is named."
