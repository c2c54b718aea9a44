"""Checked moves, for those that come from a log or a person. A refusal names the broken rule."""

from collections.abc import Iterable
from typing import assert_never

from analyzer.rules.legality import Refusal, refusal, wrongly_pointed
from analyzer.rules.moves import CardMove, ClueMove, Move
from analyzer.rules.position import Outcome, Position
from schemas.errors import IllegalMoveError


def after(position: Position, move: Move) -> Position:
    """The next position. Raises IllegalMoveError if the move cannot be made."""
    reason = why_illegal(position, move)
    if reason is not None:
        raise IllegalMoveError(reason)
    return position.after_unchecked(move)


def follow(start: Position, moves: Iterable[Move], first_turn: int = 1) -> list[Position]:
    """The start, then the position after each move."""
    positions = [start]
    for number, move in enumerate(moves, first_turn):
        try:
            positions.append(after(positions[-1], move))
        except IllegalMoveError as error:
            raise IllegalMoveError(error.cause, number) from None
    return positions


def why_illegal(position: Position, move: Move) -> str | None:
    refused = refusal(position, move)
    if refused is None and not _uses_unknown_card(position, move):
        return None
    if position.ended is not None:
        return f"the game is already over ({_ending(position.ended)})"
    if isinstance(move, ClueMove):
        problem = _clue_problem(position, move, refused)
    else:
        problem = _card_problem(position, move, refused)
    return f"{position.setup.players[position.seat]} {problem}"


def _uses_unknown_card(position: Position, move: Move) -> bool:
    return not isinstance(move, ClueMove) and not position.is_known(move.card)


def _ending(outcome: Outcome) -> str:
    match outcome:
        case Outcome.PERFECT:
            return "every firework is complete"
        case Outcome.STRIKEOUT:
            return "the last fuse has burnt"
        case Outcome.LOST_CARD:
            return "a perfect show is no longer possible"
        case Outcome.DECK_OUT:
            return "everyone has had their last turn"
        case Outcome.ABANDONED | Outcome.NOTHING_LEFT | Outcome.UNFINISHED:
            return "it was stopped"
    assert_never(outcome)


def _card_problem(position: Position, move: CardMove, refused: Refusal | None) -> str:
    verb = f"{move.kind}s"
    if refused is Refusal.NOT_IN_HAND:
        return f"{verb} card {move.card} of the deck, which is {_whereabouts(position, move.card)}"
    if refused is Refusal.TOKENS_FULL:
        return f"discards, but all {position.setup.rules.clue_tokens} clue tokens are available"
    return f"{verb} a card that the log does not name"


def _whereabouts(position: Position, card: int) -> str:
    for name, hand in zip(position.setup.players, position.hands, strict=True):
        if card in hand:
            return f"in {name}'s hand"
    if not 0 <= card < len(position.deck):
        return f"not there: the cards are numbered 0 to {len(position.deck) - 1}"
    return "not drawn yet" if card >= position.drawn else "already played or discarded"


def _clue_problem(position: Position, move: ClueMove, refused: Refusal | None) -> str:
    if refused is Refusal.NO_SUCH_CLUE:
        return "gives a clue that does not exist in this game"
    if refused is Refusal.NO_TOKEN:
        return "gives a clue, but no clue token is left"
    if refused is Refusal.SELF_CLUE:
        return "gives a clue to themselves"
    if refused is Refusal.MUST_ALTERNATE:
        return "gives the same type of clue as the last one, but colour and rank must alternate"
    variant, receiver = position.setup.variant, position.setup.players[move.receiver]
    said = f"says '{variant.clues[move.clue].name}' to {receiver}, but that"
    card = wrongly_pointed(position, move) if refused is Refusal.POINTS_WRONGLY else None
    if card is None:
        return f"{said} touches no card"
    verb = "points at" if card in (move.recorded or ()) else "leaves out"
    if position.is_known(card):
        return f"{said} {verb} the {variant.label(position.deck[card])}"
    return f"{said} {verb} a card in a way that earlier clues rule out"
