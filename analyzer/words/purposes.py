"""What a sound move is for, as a phrase that follows the move and a comma."""

from typing import assert_never

from analyzer.coach.candidate import Candidate, Purpose
from analyzer.findings.chances import points_at
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.variant import rank_name
from analyzer.words.phrases import holder, listed, spelled, the_card, the_last_copy


def nameable_cards(view: SeatView, candidate: Candidate) -> list[int]:
    """Never the mover's own cards, nor any that the log does not name."""
    return [card for card in candidate.cards if view.position.is_known(card)]


def purpose_text(position: Position, candidate: Candidate, past: bool) -> str:
    view, was = SeatView(position, position.seat), "was" if past else "is"
    move, cards = candidate.move, nameable_cards(view, candidate)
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
                if is_oldest_unclued(view, own)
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


def is_oldest_unclued(view: SeatView, card: int) -> bool:
    return card == next((own for own in view.hand if not view.position.is_touched(own)), None)


def _time_for(position: Position, cards: list[int]) -> str:
    if not cards:
        return "keep the deck from running out too soon"
    ranks = {position.setup.variant.rank_of[position.deck[card]] for card in cards}
    names = listed(the_card(position, card) for card in cards)
    if len(cards) == 2 and len(ranks) == 1:
        names = f"both {rank_name(*ranks)}s"
    return f"leave {holder(position, cards[0])} time for {names}"
