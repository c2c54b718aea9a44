"""Sound moves by a few rules of thumb, for the games that the coach does not know."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.conventions.clue_effect import ClueEffect, newly_known
from analyzer.conventions.profile import Conventions
from analyzer.conventions.stalls import may_stall
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView


def preference(candidate: Candidate) -> tuple[bool, int, float]:
    """A sort key: the best move first."""
    return not candidate.is_sound, candidate.purpose, -candidate.worth


def candidates(view: SeatView, conventions: Conventions) -> list[Candidate]:
    """Every legal move of the seat that is to move, with its purpose or its flaw."""
    position, may_be_idle, weighed = view.position, may_stall(view, conventions), []
    for move in legal_moves(position):
        after = position  # what a play or discard does depends on the hidden card
        match move:
            case PlayMove():
                candidate = _play(view, move)
            case DiscardMove():
                candidate = _discard(view, move, conventions)
            case ClueMove():
                after = position.after_unchecked(move)
                effect = ClueEffect(position, after, move.receiver)
                candidate = _clue(effect, move, may_be_idle, conventions)
        stranded = _stranded_card(position, after, conventions) if candidate.is_sound else None
        if stranded is not None:
            candidate = candidate._replace(flaw=Flaw.LEAVES_CHOP, cards=(stranded,))
        weighed.append(candidate)
    return weighed


def _play(view: SeatView, move: PlayMove) -> Candidate:
    if view.knows(move.card, view.position.fireworks.playable):
        return Candidate(move, Purpose.PLAY)
    could_fit = view.could_fit(move.card)
    return Candidate(move, flaw=Flaw.MAY_NOT_FIT if could_fit else Flaw.CANNOT_FIT)


def _discard(view: SeatView, move: DiscardMove, conventions: Conventions) -> Candidate:
    position, card = view.position, move.card
    if card in view.known_critical():
        return Candidate(move, flaw=Flaw.KNOWN_CRITICAL)
    if card in view.known_trash():
        purpose = Purpose.DISCARD_TRASH
    elif view.safe_cards():
        return Candidate(move, flaw=Flaw.SAFER_CARD)
    elif card != conventions.chop(position, view.seat):
        return Candidate(move, flaw=Flaw.NOT_CHOP)
    elif position.has_token and view.could(card, position.newly_critical):
        return Candidate(move, flaw=Flaw.DOUBLE_DISCARD)
    else:
        purpose = Purpose.DISCARD_CHOP
    return Candidate(move, purpose, Flaw.PACE_ZERO if position.is_out_of_pace else None)


def _clue(
    effect: ClueEffect, move: ClueMove, may_be_idle: bool, conventions: Conventions
) -> Candidate:
    before, pointed = effect.before, effect.after.pointed
    playable = before.fireworks.playable
    old, new = effect.receivers_views()
    informs = effect.informs(old, new, conventions)
    if not (effect.good or may_be_idle or informs):
        return Candidate(move, flaw=Flaw.NO_USE)
    if not effect.is_worthwhile() and any(new.could_fit(card) for card in pointed):
        return Candidate(move, flaw=Flaw.INVITES_MISPLAY)

    sure = newly_known(old, new, playable)
    tempting = [c for c in pointed if new.could_fit(c) and not before.is_playable(c)]
    polish = 4 * len(sure) + len(effect.good) - 2 * len(effect.bad) - 3 * len(tempting)
    chop = conventions.chop(before, move.receiver)
    if chop in effect.new and before.is_critical(chop):
        polish += 4 * (chop in new.known_critical())
        return Candidate(move, Purpose.SAVE, None, (chop,), polish)
    if plays := sure + [card for card in effect.good if before.is_playable(card)]:
        return Candidate(move, Purpose.PLAY_CLUE, None, (plays[0],), polish)
    if effect.good:
        critical = [card for card in effect.good if before.is_critical(card)]
        card = (critical or effect.good)[0]
        return Candidate(move, Purpose.KEEP_CLUE, None, (card,), polish + 2 * len(critical))
    return Candidate(move, Purpose.INFORM if informs else Purpose.STALL, None, (), polish)


def _stranded_card(before: Position, after: Position, conventions: Conventions) -> int | None:
    """A critical card that the move leaves on a chop where nobody else can save it in time."""
    if not before.has_token:
        return None
    seats = before.setup.seats
    still_to_move = seats if before.turns_left is None else min(seats, before.turns_left)
    for distance in range(1, still_to_move):
        seat = (before.seat + distance) % seats
        chop, old_chop = conventions.chop(after, seat), conventions.chop(before, seat)
        saved_one = chop != old_chop and before.is_critical(old_chop)
        if (
            before.is_critical(chop)
            and not saved_one
            and (distance == 1 or not after.has_token)
            and not SeatView(after, seat).safe_cards()
        ):
            return chop
    return None
