"""Turns the search's steps into real moves, and lets the rules engine say what they score."""

from analyzer.hindsight.problem import TRASH, Problem, Step, Use
from analyzer.rules.legality import is_legal
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position


def realise(problem: Problem, start: Position, steps: list[Step], target: int) -> list[Move] | None:
    """Legal moves that reach the target, or None if the steps do not work under the real rules."""
    position = start
    moves: list[Move] = []
    for step in steps:
        for last in [False] * step.passes + [True]:
            if position.score >= target:
                return moves
            move = _move(problem, position, step) if last else _any_clue(position)
            if move is None or not is_legal(position, move):
                return None
            position = position.after_unchecked(move)
            moves.append(move)
    return moves if position.score >= target else None


def _move(problem: Problem, position: Position, step: Step) -> Move | None:
    hand = position.hands[position.seat]
    if step.use is Use.PLAY_FROM_DECK:
        return PlayMove(position.drawn)
    if step.use is Use.PASS and (clue := _any_clue(position)):
        return clue
    if step.card != TRASH:
        card = next((card for card in hand if problem.deck[card] == step.card), None)
    else:
        card = _least_useful(position)
    if card is None:
        return None
    blocked = position.tokens_full and not problem.free_discards
    return PlayMove(card) if step.use is Use.PLAY or blocked else DiscardMove(card)


def _least_useful(position: Position) -> int | None:
    """Trash, else one of two copies in the hand, else (to pass a last turn) any card."""
    hand, deck = position.hands[position.seat], position.deck
    for card in hand:
        if not position.is_needed(card):
            return card
    held = [deck[card] for card in hand]
    return min(
        hand,
        key=lambda card: (held.count(deck[card]) < 2, position.is_critical(card)),
        default=None,
    )


def _any_clue(position: Position) -> Move | None:
    """A clue that passes the turn. One about a playable card reads best."""
    setup, playable = position.setup, position.fireworks.playable
    if not position.has_token:
        return None
    clues = setup.variant.clues
    for distance in range(1, setup.seats + 1):
        seat = (position.seat + distance) % setup.seats
        held = position.faces(position.hands[seat])
        for wanted in (held & playable, held, None):
            for index in range(len(clues) - 1, -1, -1):
                if wanted is None or clues[index].touches & wanted:
                    move = ClueMove(seat, index)
                    if is_legal(position, move):
                        return move
    return None
