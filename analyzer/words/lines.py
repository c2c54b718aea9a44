"""Hindsight's lines in words: why a line makes a move that looks wrong."""

from analyzer.findings.analysis import Analysis
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.turn import Turn
from analyzer.words.phrases import did, joined, mover


def hindsights_move(analysis: Analysis, number: int) -> str:
    curve = analysis.curve
    if not (curve and curve.fall(number) and (proof := analysis.proof(number))):
        return ""
    made, better = analysis.game.turn(number), proof.turn(number)
    both_discard = isinstance(made.move, DiscardMove) and isinstance(better.move, DiscardMove)
    would_have = "would instead have" if both_discard else "would have"
    move = "passed the turn with a clue" if isinstance(better.move, ClueMove) else did(better)
    return joined(
        f"With every card in sight, {mover(made)} {would_have} {move}, keeping "
        f"{curve.lower[number - 1]} in reach.",
        _note(proof, better),
    )


def line_notes(proof: Replay, first_turn: int) -> dict[int, str]:
    """By turn, for the moves of the line that misplay a card or throw away a needed one."""
    notes = {turn.number: _note(proof, turn) for turn in proof.turns[first_turn - 1 :]}
    return {number: note for number, note in notes.items() if note}


def _note(proof: Replay, turn: Turn) -> str:
    card, before = turn.card, turn.before
    if card is None or turn.stacked:
        return ""
    why_misplay = why_needed = ""
    if turn.misplayed and card == before.drawn:
        why_misplay = "That misplay is on purpose: it ends the deck and keeps every hand whole."
    elif turn.misplayed:
        why_misplay = (
            "That misplay is on purpose: with every token available, no discard is allowed."
        )
    if before.is_needed(card):
        identity = proof.deck[card]
        if identity in proof.last.fireworks.pile_of(identity).cards:
            why_needed = "The card is needed, but this line plays another copy."
        else:
            why_needed = "The card is needed, but this line reaches its score without it."
    return joined(why_misplay, why_needed)
