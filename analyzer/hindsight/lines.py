"""Turns the search's steps into real moves, and lets the rules engine say what they score."""

from analyzer.hindsight.problem import TRASH, Problem, Step
from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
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
            if move is None or position.why_illegal(move):
                return None
            position = position.after(move)
            moves.append(move)
    return moves if position.score >= target else None


def _move(problem: Problem, position: Position, step: Step) -> Move | None:
    hand = position.hands[position.seat]
    if step.action == "deck":
        return Move(PLAY, position.drawn)
    if step.action == "pass" and (clue := _any_clue(position)):
        return clue
    if step.card != TRASH:
        card = next((card for card in hand if problem.deck[card] == step.card), None)
    else:
        card = _least_useful(position)
    if card is None:
        return None
    blocked = position.tokens_full and not problem.free_discards
    return Move(PLAY if step.action == "play" or blocked else DISCARD, card)


def _least_useful(position: Position) -> int | None:
    """Trash, else one of two copies in the hand, else (to pass a last turn) any card."""
    hand, bits = position.hands[position.seat], position.setup.bits
    fireworks = position.fireworks
    for card in hand:
        if not bits[card] & fireworks.needed:
            return card
    held = [bits[card] for card in hand]
    return min(
        hand,
        key=lambda card: (held.count(bits[card]) < 2, bits[card] & fireworks.critical != 0),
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
        held = 0
        for card in position.hands[seat]:
            held |= setup.bits[card]
        for wanted in (held & playable, held, -1):
            for index in range(len(clues) - 1, -1, -1):
                if wanted == -1 or clues[index].touches & wanted:
                    move = Move(CLUE, seat, index)
                    if position.why_illegal(move) is None:
                        return move
    return None
