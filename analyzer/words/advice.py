"""The coach's reasons: what a sound move is for, and why another is not sound."""

from typing import assert_never

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.grading.choice import moves_chop, unknown_in_sight
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn
from analyzer.rules.variant import rank_name
from analyzer.words.phrases import (
    chose,
    holder,
    listed,
    mover,
    sentence,
    spelled,
    the_card,
    the_last_copy,
)

_KNOWN_CRITICAL = "Every card that this could be is critical."
_DEPENDS = "Depending on the unrecorded cards, another move is worth more."


def with_purpose(position: Position, candidate: Candidate, past: bool = True) -> str:
    """A move and, if it is sound, what it is for: "said '5' to Bob, saving the only red 5"."""
    purpose = purpose_text(position, candidate, past) if candidate.is_sound else ""
    return ", ".join(filter(None, (chose(position, candidate.move, past), purpose)))


def suggestion(position: Position, candidate: Candidate) -> str:
    """To the mover: "Say '5' to Bob, saving the only red 5." It names none of their cards."""
    return sentence(with_purpose(position, candidate, past=False))


def purpose_text(position: Position, candidate: Candidate, past: bool) -> str:
    view, was = SeatView(position, position.seat), "was" if past else "is"
    move, cards = candidate.move, _nameable_cards(view, candidate)
    own = -1 if isinstance(move, ClueMove) else move.card
    names = listed(the_card(position, card) for card in cards) if cards else "a card"
    whose = holder(position, cards[0]) if cards else "a teammate"
    match candidate.purpose:
        case Purpose.PLAY:
            return f"which {was} sure to fit"
        case Purpose.PLAY_AS_ASKED:
            return f"which by the conventions {was} ready to play"
        case Purpose.FAIR_TRY:
            return f"which {was} worth a try" if view.could_fit(own) else "as a last resort"
        case Purpose.DISCARD_TRASH:
            if view.knows(own, position.fireworks.trash):
                return f"which {was} sure to be trash"
            return f"which by the conventions {was} not needed"
        case Purpose.DISCARD_CHOP:
            return (
                "the chop"
                if _is_oldest_unclued(view, own)
                else "the chop by the group's conventions"
            )
        case Purpose.LEAST_RISK:
            return "as a calculated risk"
        case Purpose.SAVE:
            if cards and position.is_critical(cards[0]):
                return f"saving {the_last_copy(position, cards[0])}"
            return f"saving {names}, which {was} still needed"
        case Purpose.PLAY_CLUE | Purpose.SEVERAL_PLAYS:
            if len(cards) > 1:
                return f"getting {spelled(len(cards))} cards for one clue: {names}"
            is_ready = cards and position.is_playable(cards[0])
            when = f"which {was} playable" if is_ready else "to be played in its turn"
            if cards and points_at(position, move, cards[0]):
                return f"pointing at {names}, {when}"
            return f"asking {whose} for {names}, {when}, without pointing at it"
        case Purpose.KEEP_CLUE:
            return f"marking {names} as worth keeping"
        case Purpose.FIX:
            return f"stopping {whose} from misplaying {names}"
        case Purpose.CHOP_MOVE | Purpose.SCREAM:
            return f"as a signal for {whose} to keep {names}"
        case Purpose.ASK_FOR_SLOT:
            if not cards:
                return "as a signal for a teammate to play a card blind"
            slot = position.slot_of(position.setup.players.index(whose), cards[0])
            return f"as a signal for {whose} to play {names} from slot {slot}"
        case Purpose.INFORM:
            assert isinstance(move, ClueMove)
            return f"telling {position.setup.players[move.receiver]} more about that hand"
        case Purpose.BUY_TIME if position.deck_size:
            return f"as a stall, to {_time_for(position, cards)}"
        case Purpose.STALL | Purpose.BUY_TIME:
            return "as a stall, to pass the turn without a discard"
        case Purpose.NONE:
            return ""
    assert_never(candidate.purpose)


def _nameable_cards(view: SeatView, candidate: Candidate) -> list[int]:
    """Never the mover's own cards, nor any that the log does not name."""
    return [card for card in candidate.cards if view.position.is_known(card)]


def _is_oldest_unclued(view: SeatView, card: int) -> bool:
    return card == next((own for own in view.hand if not view.position.is_touched(own)), None)


def points_at(position: Position, move: Move, card: int) -> bool:
    if not isinstance(move, ClueMove) or card not in position.hands[move.receiver]:
        return False
    return bool(position.setup.variant.clues[move.clue].touches & position.face(card))


def _time_for(position: Position, cards: list[int]) -> str:
    if not cards:
        return "keep the deck from running out too soon"
    ranks = {position.setup.variant.rank_of[position.deck[card]] for card in cards}
    names = listed(the_card(position, card) for card in cards)
    if len(cards) == 2 and len(ranks) == 1:
        names = f"both {rank_name(*ranks)}s"
    return f"leave {holder(position, cards[0])} time for {names}"


def flaw_text(position: Position, candidate: Candidate) -> str:
    """It is told to a player who still cannot see their own cards."""
    view, move = SeatView(position, position.seat), candidate.move
    own = -1 if isinstance(move, ClueMove) else move.card
    card = next(iter(_nameable_cards(view, candidate)), None)
    match candidate.flaw:
        case None:
            return ""
        case Flaw.CANNOT_FIT | Flaw.MAY_NOT_FIT:
            if not view.could_fit(own):
                return "Nothing that this card could be fits the fireworks."
            if unknown_in_sight(position):  # they may have ruled the play out altogether
                return "The recorded cards do not show that this card fits."
            return "From this seat the card is not sure to fit, so playing it is a guess."
        case Flaw.KNOWN_CRITICAL:
            return _KNOWN_CRITICAL
        case Flaw.PROTECTED | Flaw.DOUBLE_DISCARD if unknown_in_sight(position):
            return _DEPENDS  # the mover may have seen what rules the risk out
        case Flaw.PROTECTED:
            if view.knows(own, position.fireworks.critical):
                return _KNOWN_CRITICAL
            return "From this seat the card is not sure to be spare, so discarding it is a risk."
        case Flaw.SAFER_CARD:
            return _safer_card(view, own)
        case Flaw.NOT_CHOP:
            if position.is_touched(own):
                return "That card was clued, and a clued card is usually worth keeping."
            if _is_oldest_unclued(view, own):
                return "By the group's conventions, that card is not the chop."
            return "That card is not the chop, so teammates would not have guarded it."
        case Flaw.DOUBLE_DISCARD:
            if any(view.could(own, position.face(lost)) for lost in position.discards[-1:]):
                return "From this seat the card may be the twin of the one just lost."
            return "From this seat the card may be one that the last loss has made critical."
        case Flaw.PACE_ZERO:
            return "Pace has run out: a discard leaves too few turns to reach the max score."
        case Flaw.WASTES_TIME:
            return "By the coach's count, another move makes better use of the turns left."
        case Flaw.NO_USE:
            return "That clue does little more than pass the turn."
        case Flaw.INVITES_MISPLAY:
            return "That clue invites a play that would fail."
        case Flaw.BAD_TOUCH:
            return _bad_touch(view.position, card)
        case Flaw.NO_MEANING:
            return "That clue fits none of the group's conventions, so it could be misread."
        case Flaw.MISREAD:
            if card is None:
                return "By the conventions, a teammate would take that clue for something else."
            name = the_card(position, card)
            return (
                f"By the conventions, {holder(position, card)} would take {name} for another card."
            )
        case Flaw.FALSE_SIGNAL:
            return "By the conventions, that move would send a signal that is not meant."
        case Flaw.RISKY_SIGNAL:
            return "That clue counts on a prompt or a blind play, which is too risky just now."
        case Flaw.WARNED:
            return "The discard just before was a warning not to discard now."
        case Flaw.OWES_BLIND_PLAY:
            return "By the conventions, a blind play is asked for, and it cannot wait."
        case Flaw.LEAVES_MISPLAY:
            if card is None:
                return "It leaves a teammate about to misplay."
            return (
                f"It leaves {holder(position, card)} about to misplay {the_card(position, card)}."
            )
        case Flaw.LEAVES_CHOP:
            if card is None:
                return "It leaves a critical card on a chop, with nobody to save it."
            name = the_last_copy(position, card)
            if moves_chop(candidate):
                return f"It moves {holder(position, card)}'s chop onto {name}."
            return f"It leaves {name} on {holder(position, card)}'s chop, with nobody to save it."
        case Flaw.OUTDONE:
            if unknown_in_sight(position):
                return _DEPENDS
            return "By estimate, another move is worth more."
    assert_never(candidate.flaw)


def _safer_card(view: SeatView, discarded: int) -> str:
    if discarded in view.known_playable():
        return "That card is sure to fit, so play it."
    if set(view.safe_cards()) - {discarded}:
        return "This hand holds a card that is sure to be playable or trash. Use that first."
    return "By the conventions, this hand holds a card to play or to throw away. Use that first."


def _bad_touch(position: Position, card: int | None) -> str:
    if card is None:
        return "That clue makes a useless card look needed."
    marks = f"That clue makes {the_card(position, card)} look needed, but"
    if not position.is_needed(card):
        return f"{marks} it is trash."
    held = (other for hand in position.hands for other in hand if other != card)
    if any(position.deck[other] == position.deck[card] for other in held):
        return f"{marks} another copy is in a hand already."
    return f"{marks} the giver may hold a copy already."


def harm_of(position: Position, move: Move) -> str:
    """What the move would do to the real card, if harm: "misplayed the red 3"."""
    if isinstance(move, DiscardMove) and position.is_critical(move.card):
        return f"lost {the_last_copy(position, move.card)}"
    if isinstance(move, PlayMove) and position.is_known(move.card):
        fits = position.is_playable(move.card)
        return "" if fits else f"misplayed {the_card(position, move.card)}"
    return ""


def backfire(turn: Turn, move: Move) -> str:
    """Of a move that was chosen from the seat."""
    harm = harm_of(turn.before, move)
    return harm and f"That would have {harm}, which {mover(turn)} could not see."
