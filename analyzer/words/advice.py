"""Why a move is sound, or is not."""

from typing import assert_never

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.findings.advice import Advice
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.phrases import chose, joined, listed, mover, the_card, the_last_copy


def with_purpose(position: Position, candidate: Candidate, past: bool = True) -> str:
    """A sound move and what it is for: "said '5' to Bob, saving the red 5"."""
    return f"{chose(position, candidate.move, past)}, {_purpose(position, candidate)}"


def _its_card(position: Position, candidate: Candidate) -> str:
    return "" if candidate.card is None else the_card(position, candidate.card)


def _purpose(position: Position, candidate: Candidate) -> str:
    if candidate.card is not None and not position.is_known(candidate.card):
        return "which was safe whatever the unrecorded cards were"
    card = _its_card(position, candidate)
    match candidate.purpose:
        case Purpose.SAVE:
            return f"saving {card}"
        case Purpose.PLAY:
            return "which was sure to fit"
        case Purpose.PLAY_AS_ASKED:
            return "as the clues had asked"
        case Purpose.PLAY_CLUE:
            if candidate.card in position.after_unchecked(candidate.move).pointed:
                return f"pointing at {card}, which was playable"
            return f"which leaves out {card} and so shows that it was playable"
        case Purpose.DISCARD_TRASH:
            return "which was sure to be trash"
        case Purpose.DISCARD_CHOP:
            return "the chop"
        case Purpose.KEEP_CLUE:
            return f"marking {card} as worth keeping"
        case Purpose.INFORM:
            return "to clear up what their cards are"
        case Purpose.SEVERAL_PLAYS:
            return f"getting {listed(the_card(position, c) for c in candidate.cards)} for one clue"
        case Purpose.FIX:
            return f"stopping a misplay of {card}"
        case Purpose.CHOP_MOVE | Purpose.SCREAM:
            return f"as a signal to keep {card}"
        case Purpose.BUY_TIME:
            return "to pass the turn without drawing, while teammates need the time"
        case Purpose.FAIR_TRY:
            return "which might fit and was worth a try"
        case Purpose.LEAST_RISK:
            return "as the smallest risk"
        case Purpose.STALL | Purpose.NONE:
            return "just to pass the turn safely"
    assert_never(candidate.purpose)


def flaw(position: Position, candidate: Candidate) -> str:
    match candidate.flaw:
        case None:
            return ""
        case Flaw.CANNOT_FIT:
            return "Nothing that this card could be fits the fireworks."
        case Flaw.MAY_NOT_FIT:
            return "From this seat the card is not sure to fit, so playing it is a guess."
        case Flaw.KNOWN_CRITICAL:
            return "Every card that this could be is critical."
        case Flaw.SAFER_CARD:
            return "This hand holds a card that is sure to be playable or trash. Use that first."
        case Flaw.NOT_CHOP:
            return "That card is not the chop, so teammates would not have guarded it."
        case Flaw.DOUBLE_DISCARD:
            return "The chop could be the twin of the card just lost. A clue would wait safely."
        case Flaw.PACE_ZERO:
            return "Pace has run out: a discard leaves too few turns to reach the max score."
        case Flaw.NO_USE:
            return "That clue points at no new needed card and reveals nothing to act on."
        case Flaw.INVITES_MISPLAY:
            return "That clue points at nothing playable or critical, yet it invites a play."
        case Flaw.OWES_BLIND_PLAY:
            return "A clue has asked this player for a blind play, and that cannot wait."
        case Flaw.PROTECTED:
            return "By the group's conventions that card is to be kept."
        case Flaw.BAD_TOUCH:
            return "That clue also points at trash or a second copy, which would look needed."
        case Flaw.NO_MEANING:
            return "That clue fits none of the group's conventions, so it could be misread."
        case Flaw.MISREAD:
            return "A teammate would take that clue for something else."
        case Flaw.FALSE_SIGNAL:
            return "By the group's conventions that move would send a signal that is not meant."
        case Flaw.LEAVES_MISPLAY:
            return f"It lets a teammate misplay {_its_card(position, candidate)}."
        case Flaw.WASTES_TIME:
            return "Turns are running out, and another move leaves time for more cards."
        case Flaw.OUTDONE:
            return "Another move does clearly more."
        case Flaw.LEAVES_CHOP:
            card = _its_card(position, candidate)
            return f"It leaves {card}, which is critical, on a chop where nobody else can save it."
    assert_never(candidate.flaw)


def better_move(game: Replay, advice: Advice) -> str:
    turn = game.turn(advice.turn)
    position, name, save = turn.before, mover(turn), advice.flawed_save
    if advice.better is not None:
        move, purpose = chose(position, advice.better.move), _purpose(position, advice.better)
        return joined(
            f"{name} could have {move} on turn {turn.number}, {purpose}.", _its_price(turn, advice)
        )
    if save is not None and save.card is not None:
        return (
            f"No move was fully safe on turn {turn.number}: had {name} "
            f"{chose(position, save.move)}, {the_card(position, save.card)} would still have "
            "been in danger on another chop."
        )
    return f"No other move was clearly safe for {name} on turn {turn.number}."


def _its_price(turn: Turn, advice: Advice) -> str:
    move = advice.better and advice.better.move
    if not advice.backfires or move is None or isinstance(move, ClueMove):
        return ""
    harm = f"lost {the_last_copy(turn.before, move.card)}"
    if isinstance(move, PlayMove):
        harm = f"misplayed {the_card(turn.before, move.card)}"
    return f"That would have {harm}, which {mover(turn)} could not see."
