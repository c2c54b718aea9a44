"""The reading of a game's clues, as fields of the JSON review and as lines for the terminal."""

import textwrap
from typing import Any

import click

from analyzer.conventions.answers import successes
from analyzer.conventions.breaks import breaks
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning
from analyzer.conventions.profile import Profile
from analyzer.conventions.profile_fit import fit
from analyzer.conventions.scene import Belief
from analyzer.output.printable import printable
from analyzer.rules.sets import each_identity
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.beliefs import belief_text
from analyzer.words.breaks import break_text, success_text
from analyzer.words.meanings import meaning_text
from analyzer.words.phrases import mover, told


def with_reading(review: dict[str, Any], reading: GameReading, beliefs: bool) -> dict[str, Any]:
    """The JSON review, with what the reader adds to it. These fields are public."""
    conventions, variant, turns = reading.conventions, reading.game.setup.variant, []
    for turn, data in zip(reading.game.turns, review["turns"], strict=True):
        intent = reading.intent(turn)
        added: dict[str, Any] = {"meaning": intent and _meaning(turn, intent)}
        if beliefs:
            added["beliefs"] = [_belief(variant, b) for b in reading.beliefs(turn, turn.seat)]
        turns.append(data | added)
    level = {"level": conventions.level} if conventions.profile is Profile.H_GROUP else {}
    fits = {round(fit(possible), 3) for possible in reading.possible()}
    return review | {
        "conventions": conventions.profile.value,
        **level,
        "fit": fits.pop() if len(fits) == 1 else None,
        "turns": turns,
    }


def _meaning(turn: Turn, meaning: Meaning) -> dict[str, Any]:
    return {
        "kind": meaning.kind.value,
        "focus": meaning.focus,
        "text": meaning_text(turn, meaning),
        "links": [
            {"kind": link.kind.value, "player": link.seat, "index": link.card}
            for reading in meaning.readings[:1]
            for link in reading.links
        ],
        "moved": list(meaning.moved),
    }


def _belief(variant: Variant, belief: Belief) -> dict[str, Any]:
    return {
        "index": belief.card,
        "could_be": [variant.card_names[identity] for identity in each_identity(belief.inferred)],
        "play": belief.is_due,
        "possible": [variant.card_names[identity] for identity in each_identity(belief.possible)],
        "gotten": belief.is_gotten,
        "moved": belief.is_moved,
        "why": [{"turn": n.turn, "reason": n.reason.value} for n in belief.why],
    }


def render_reading(reading: GameReading, width: int) -> str:
    """Every move with its meaning, under what its mover should have believed."""
    lines = ["", click.style("Turn by turn", fg="cyan", bold=True)]

    def add(lead: str, text: str, color: str | None = None) -> None:
        indent = f"  {lead:<9}"
        wrapped = textwrap.wrap(
            printable(text), width, initial_indent=indent, subsequent_indent=" " * len(indent)
        )
        lines.extend(click.style(line, fg=color) if color else line for line in wrapped)

    broken, worked = breaks(reading), successes(reading)
    for turn in reading.game.turns:
        intent = reading.intent(turn)
        add(f"Turn {turn.number}", meaning_text(turn, intent) if intent else told(turn))
        believed = {belief.card: belief for belief in reading.beliefs(turn, turn.seat)}
        for slot, card in enumerate(turn.before.slots(turn.seat), 1):
            belief = believed[card]
            if belief.is_gotten or belief.is_moved or belief.is_due:
                text = belief_text(reading.game.setup.variant, belief)
                add("", f"{mover(turn)}'s slot {slot} read as {text}.", "bright_black")
        for success in worked:
            if success.answers[-1] == turn.number:
                add("", success_text(reading, success), "green")
        for found in broken:
            if found.turn == turn.number:
                add("", break_text(reading, found), "yellow")
    return "\n".join(lines)
