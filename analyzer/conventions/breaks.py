"""Where a team's understanding broke: the move at which intent and reading parted."""

from enum import StrEnum, auto
from typing import NamedTuple

from analyzer.conventions.agreed_reading import in_all
from analyzer.conventions.answers import MissedFinesse, asked_for, misses
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.notes import Reason
from analyzer.conventions.profile_fit import GOOD_FIT, fit
from analyzer.conventions.scene import Belief
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.turn import Turn


class Loss(StrEnum):
    MISPLAY = auto()
    LOST_CARD = auto()
    MISSED_FINESSE = auto()


class Cause(StrEnum):
    NO_MEANING = auto()  # the clue fits no convention, and was acted on as it read
    BAD_TOUCH = auto()  # the clue touched trash or a second copy
    MISREAD = auto()  # the signal was valid, and read rightly from the seat that went against it
    PASSED = auto()  # a teammate let a blind play go by, so that the clue seemed direct
    SEVERAL_READINGS = auto()  # it read one way from the giver's seat and another from this one


class Break(NamedTuple):
    loss: Loss
    turn: int  # of the loss, whose mover is the responder
    card: int
    origin: int  # the turn of the signal, whose mover is the giver
    cause: Cause
    fault: int | None  # a seat, or nobody
    follows: int | None = None  # the turn of an earlier break that this one only carries on


class _Parting(NamedTuple):
    origin: Turn
    cause: Cause
    fault: int | None


def breaks(reading: GameReading) -> list[Break]:
    """In order of turn. Nobody is named in a game that fits its profile badly."""
    return in_all([_breaks(possible) for possible in reading.possible()])


def _breaks(reading: GameReading) -> list[Break]:
    found = [_missed(reading, miss) for miss in misses(reading)]
    found += [loss for turn in reading.game.turns if (loss := _lost(reading, turn))]
    found.sort(key=lambda one: one.turn)
    may_name, first_from = fit(reading) >= GOOD_FIT, dict[int, int]()
    for n, one in enumerate(found):
        if one.origin in first_from:
            found[n] = one._replace(fault=None, follows=first_from[one.origin])
        elif not may_name:
            found[n] = one._replace(fault=None)
        first_from.setdefault(one.origin, one.turn)
    return found


def _missed(reading: GameReading, miss: MissedFinesse) -> Break:
    turn, card = miss.turn, miss.link.card
    was_clear = reading.scene(turn, turn.seat).is_due(turn.seat, card)
    cause, fault = (Cause.MISREAD, turn.seat) if was_clear else (Cause.SEVERAL_READINGS, None)
    return Break(Loss.MISSED_FINESSE, turn.number, card, miss.clue.number, cause, fault)


def _lost(reading: GameReading, turn: Turn) -> Break | None:
    if turn.card is None or not (turn.misplayed or turn.max_score_fall):
        return None
    belief = reading.belief(turn, turn.card)
    if belief is None or (turn.misplayed and reading.intent(turn)):  # on purpose
        return None
    if turn.misplayed:
        loss, parting = Loss.MISPLAY, _behind_misplay(reading, turn, belief)
    else:
        loss, parting = Loss.LOST_CARD, _behind_discard(reading, turn, belief)
    if parting is None:
        return None
    return Break(loss, turn.number, turn.card, parting.origin.number, parting.cause, parting.fault)


def _behind_misplay(reading: GameReading, turn: Turn, belief: Belief) -> _Parting | None:
    if belief.is_due:
        is_spare = not turn.before.is_needed(belief.card)
        twice = _duplicated(reading, turn, belief.card) if is_spare else None
        return twice or _misled(reading, turn, belief)
    origin = _clue_answered(reading, turn, belief.card)
    if origin is None:
        return None
    if _is_unexplained(reading, origin):
        return _Parting(origin, Cause.NO_MEANING, None)  # nor did it read as a call to play
    return _passed(reading, origin, turn) or _Parting(origin, Cause.MISREAD, turn.seat)


def _behind_discard(reading: GameReading, turn: Turn, belief: Belief) -> _Parting | None:
    scene, card = reading.scene(turn, turn.seat), belief.card
    if scene.is_thought_trash(turn.seat, card):
        return _misled(reading, turn, belief)
    if scene.is_locked(turn.seat):
        return None  # something had to go
    for origin in reversed(reading.game.turns_before(turn)):
        intent = reading.intent(origin)
        if intent and (card in intent.moved or (card == intent.focus and intent.readings)):
            if belief.is_gotten or (belief.is_moved and _is_fresh_clue(reading, origin, turn)):
                return _Parting(origin, Cause.MISREAD, turn.seat)
            return _Parting(origin, Cause.SEVERAL_READINGS, None)
    return None


def _misled(reading: GameReading, turn: Turn, belief: Belief) -> _Parting | None:
    """The first signal that told the mover something false about the card."""
    for narrowing in belief.why:
        if not narrowing.identities & turn.before.face(belief.card):
            origin = reading.game.turn(narrowing.turn)
            if narrowing.reason is Reason.GOOD_TOUCH:
                return _Parting(origin, Cause.BAD_TOUCH, origin.seat)
            if _is_unexplained(reading, origin):
                return _Parting(origin, Cause.NO_MEANING, origin.seat)
            return _passed(reading, origin, turn) or _Parting(origin, Cause.SEVERAL_READINGS, None)
    return None


def _passed(reading: GameReading, origin: Turn, turn: Turn) -> _Parting | None:
    """A teammate had a turn since the clue, and did not make the blind play that it asked for."""
    for link in asked_for(reading, origin):
        if link.is_blind and link.seat != turn.seat and link.card in turn.before.hands[link.seat]:
            for chance in reading.game.turns[origin.number : turn.number - 1]:
                if chance.seat == link.seat and chance.before.is_playable(link.card):
                    was_clear = reading.scene(chance, link.seat).is_due(link.seat, link.card)
                    return _Parting(origin, Cause.PASSED, link.seat if was_clear else None)
    return None


def _duplicated(reading: GameReading, turn: Turn, card: int) -> _Parting | None:
    """The clue that left both the card and its twin clued. Its giver may have held one."""
    deck = reading.game.deck
    for origin in reading.game.turns_before(turn):
        after = origin.after
        copies = [c for hand in after.hands for c in hand if deck[c] == deck[card]]
        clued = [c for c in copies if after.is_touched(c)]
        if card in clued and len(clued) > 1:
            in_sight = [c for c in clued if c not in after.hands[origin.seat]]
            could_see = card in in_sight and len(in_sight) > 1
            return _Parting(origin, Cause.BAD_TOUCH, origin.seat if could_see else None)
    return None


def _clue_answered(reading: GameReading, turn: Turn, card: int) -> Turn | None:
    """The clue to which playing a card that was not due can be put down."""
    scene, game = reading.scene(turn, turn.seat), reading.game
    if not turn.before.deck_size:
        return None  # on a last turn, any chance is worth taking
    for promise in reversed(scene.notes.promises):
        if promise.signal.focus == card and promise.is_open:
            return game.turn(promise.signal.turn)
    if scene.is_endgame:
        return None
    clues = [t for t in reversed(game.since_previous_turn(turn)) if t.after.pointed]
    for clue in clues:
        is_asked = any(link.seat == turn.seat for link in asked_for(reading, clue))
        if is_asked or card in clue.after.pointed:
            return clue
    if card not in scene.blind_cards(turn.seat)[:1]:
        return None
    # A blind play answers the clue just before it, or one to the player's own hand.
    hand = turn.before.hands[turn.seat]
    near = [t for t in clues if t.number == turn.number - 1 or t.after.pointed[0] in hand]
    return near[0] if near else None


def _is_fresh_clue(reading: GameReading, origin: Turn, turn: Turn) -> bool:
    """A chop move by any other means, or long ago, may never have been one to this group."""
    between = reading.game.turns[origin.number : turn.number - 1]
    has_discarded = any(t.seat == turn.seat and isinstance(t.move, DiscardMove) for t in between)
    return isinstance(origin.move, ClueMove) and not has_discarded


def _is_unexplained(reading: GameReading, origin: Turn) -> bool:
    intent = reading.intent(origin)
    return intent is not None and intent.kind is MeaningKind.UNEXPLAINED
