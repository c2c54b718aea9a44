"""A weighed move, corrected by what the mover's conventions make of it."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.conventions.clue_effect import ClueEffect
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView


def by_convention(candidate: Candidate, reader: SeatReader) -> Candidate:
    """`reader` is the mover's, just before the move."""
    scene, move = reader.scene, candidate.move
    position, seat = scene.view.position, scene.view.seat
    due = scene.due(seat)
    if isinstance(move, PlayMove):
        is_asked = move.card in due and candidate.flaw is Flaw.MAY_NOT_FIT
        return Candidate(move, Purpose.PLAY_AS_ASKED) if is_asked else candidate
    if not candidate.is_sound:
        return candidate
    if isinstance(move, ClueMove):
        after = position.after_unchecked(move)
        meaning = reader.after(move, SeatView(after, seat)).meaning
        if meaning is None or meaning.kind is MeaningKind.UNEXPLAINED:
            return candidate._replace(flaw=Flaw.NO_MEANING)
        if candidate.purpose is not Purpose.SAVE and _touches_badly(position, after, move):
            return candidate._replace(flaw=Flaw.BAD_TOUCH)
    elif candidate.purpose is Purpose.DISCARD_CHOP and move.card != scene.chop(seat):
        return candidate._replace(flaw=Flaw.PROTECTED)
    owes_blind_play = any(scene.is_called(card) and not position.is_touched(card) for card in due)
    if owes_blind_play and candidate.purpose is not Purpose.SAVE:
        return candidate._replace(flaw=Flaw.OWES_BLIND_PLAY)
    return candidate


def _touches_badly(before: Position, after: Position, move: ClueMove) -> bool:
    effect = ClueEffect(before, after, move.receiver)
    named = [before.deck[card] for card in effect.new if before.is_known(card)]
    has_twins = len(set(named)) < len(named)
    return has_twins or any(before.is_known(card) for card in effect.bad)
