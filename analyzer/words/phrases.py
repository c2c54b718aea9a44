"""Small pieces of sentences."""

from collections.abc import Iterable

from analyzer.rules.moves import CLUE, PLAY, Move
from analyzer.rules.position import Position
from analyzer.rules.setup import Setup
from analyzer.rules.transcript import slot_of


def count(number: float, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def on_turns(turns: list[int]) -> str:
    return f"turn{'s' if len(turns) > 1 else ''} {listed(turns)}"


def percent(chance: float) -> str:
    """Never rounds a doubt up to certainty, or a chance down to none."""
    rounded = round(100 * chance)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def the_card(setup: Setup, card: int) -> str:
    return f"the {setup.variant.label(setup.deck[card])}"


def clue_said(position: Position, move: Move) -> str:
    setup = position.setup
    return f"'{setup.variant.clues[move.clue].name}' to {setup.players[move.target]}"


def did(position: Position, move: Move) -> str:
    """With every card in sight: "played the red 1"."""
    if move.kind == CLUE:
        return f"said {clue_said(position, move)}"
    card = the_card(position.setup, move.target)
    if move.kind != PLAY:
        return f"discarded {card}"
    verb = "played" if position.after(move).score > position.score else "misplayed"
    return f"{verb} {card}" + (" from the deck" if move.target == position.drawn else "")


def chose(position: Position, move: Move, past: bool = True) -> str:
    """From the mover's seat, where a card is only a slot: "played slot 2"."""
    verb = (("play", "played"), ("discard", "discarded"), ("say", "said"))[move.kind][past]
    if move.kind == CLUE:
        return f"{verb} {clue_said(position, move)}"
    slot = slot_of(position, position.seat, move.target)
    return f"{verb} " + (f"the card in slot {slot}" if slot else "the last card of the deck")


def told(position: Position, move: Move) -> str:
    return f"{position.setup.players[position.seat]} {did(position, move)}."
