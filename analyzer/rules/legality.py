"""Which moves the rules allow. It never needs the mover's own cards, so it works from a seat."""

from enum import Enum, auto

from analyzer.rules.moves import CardMove, ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities, without


class Refusal(Enum):
    GAME_OVER = auto()
    NOT_IN_HAND = auto()
    TOKENS_FULL = auto()
    NO_SUCH_CLUE = auto()
    NO_TOKEN = auto()
    SELF_CLUE = auto()
    MUST_ALTERNATE = auto()
    POINTS_WRONGLY = auto()
    TOUCHES_NOTHING = auto()


def legal_moves(position: Position) -> list[Move]:
    """A clue is offered only if it is legal whatever the unknown cards are."""
    setup = position.setup
    cards = (*position.hands[position.seat], position.drawn)
    moves: list[Move] = [PlayMove(card) for card in cards]
    moves += [DiscardMove(card) for card in cards]
    for seat, hand in enumerate(position.hands):
        held = position.faces(hand)
        for index, clue in enumerate(setup.variant.clues):
            if held & clue.touches or setup.may_be_empty(index):
                moves.append(ClueMove(seat, index))
    return [move for move in moves if is_legal(position, move)]


def is_legal(position: Position, move: Move) -> bool:
    return refusal(position, move) is None


def refusal(position: Position, move: Move) -> Refusal | None:
    if position.ended is not None:
        return Refusal.GAME_OVER
    if isinstance(move, ClueMove):
        return _clue_refusal(position, move)
    return _card_refusal(position, move)


def _card_refusal(position: Position, move: CardMove) -> Refusal | None:
    setup, is_play = position.setup, isinstance(move, PlayMove)
    if move.card not in position.hands[position.seat]:
        is_last = move.card == position.drawn and position.deck_size == 1
        if not (is_last and setup.rules.deck_plays and (is_play or setup.variant.swaps_buttons)):
            return Refusal.NOT_IN_HAND
    if not is_play and position.tokens_full and not setup.may_discard_when_full:
        return Refusal.TOKENS_FULL
    return None


def _clue_refusal(position: Position, move: ClueMove) -> Refusal | None:
    setup, last = position.setup, position.last_clue
    clues = setup.variant.clues
    if not 0 <= move.receiver < setup.seats or not 0 <= move.clue < len(clues):
        return Refusal.NO_SUCH_CLUE
    if not position.has_token:
        return Refusal.NO_TOKEN
    if move.receiver == position.seat and not setup.rules.self_clues:
        return Refusal.SELF_CLUE
    clue = clues[move.clue]
    alternating = setup.variant.traits.alternating_clues
    if alternating and last is not None and clues[last.clue].is_color == clue.is_color:
        return Refusal.MUST_ALTERNATE
    if move.recorded is None:
        for card in position.hands[move.receiver]:
            if _may_be(position, card) & clue.touches:
                return None
    elif wrongly_pointed(position, move) is not None:
        return Refusal.POINTS_WRONGLY
    return None if move.recorded or setup.may_be_empty(move.clue) else Refusal.TOUCHES_NOTHING


def wrongly_pointed(position: Position, move: ClueMove) -> int | None:
    """The first card that the clue's record points at or leaves out against what it is."""
    touches = position.setup.variant.clues[move.clue].touches
    for card in position.hands[move.receiver]:
        may_be, is_pointed = _may_be(position, card), card in (move.recorded or ())
        if not (may_be & touches if is_pointed else without(may_be, touches)):
            return card
    return None


def _may_be(position: Position, card: int) -> Identities:
    return position.face(card) or position.allowed[card]
