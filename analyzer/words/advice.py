"""Why a move is sound, or is not."""

from analyzer.findings.advice import Advice
from analyzer.findings.sound import Option, Purpose
from analyzer.findings.table import Table
from analyzer.rules.position import Position
from analyzer.words.phrases import chose, the_card

_PURPOSES = {
    Purpose.SAVE: "saving {card}",
    Purpose.PLAY: "which was sure to fit",
    Purpose.PLAY_CLUE: "pointing at {card}, which was playable",
    Purpose.DISCARD_TRASH: "which was sure to be trash",
    Purpose.DISCARD_CHOP: "the chop",
    Purpose.KEEP_CLUE: "marking {card} as worth keeping",
    Purpose.INFORM: "to clear up what their cards are",
    Purpose.STALL: "just to pass the turn safely",
}
_FLAWS = {
    "cannot_fit": "Nothing that this card could be fits the fireworks.",
    "may_not_fit": "From this seat the card is not sure to fit, so playing it is a guess.",
    "known_critical": "Every card that this could be is critical.",
    "safer_card": "This hand holds a card that is sure to be playable or trash. Use that first.",
    "not_chop": "That card is not the chop, so teammates would not have guarded it.",
    "double_discard": "The chop could be the twin of the card just lost. A clue would wait safely.",
    "pace_zero": "Pace has run out, so every discard now costs a point.",
    "no_use": "That clue points at no new needed card and reveals nothing to act on.",
    "invites_misplay": "That clue points at nothing playable or critical, yet it invites a play.",
    "leaves_chop": "It leaves {card}, which is critical, on a chop where nobody else can save it.",
}


def _fill(template: str, position: Position, option: Option) -> str:
    return template.format(
        card="" if option.card is None else the_card(position.setup, option.card)
    )


def with_purpose(position: Position, option: Option, past: bool = True) -> str:
    """A sound move and what it is for: "said '5' to Bob, saving the red 5"."""
    return f"{chose(position, option.move, past)}, {_purpose(position, option)}"


def _purpose(position: Position, option: Option) -> str:
    return _fill(_PURPOSES[Purpose(option.purpose or 0)], position, option)


def flaw(position: Position, option: Option) -> str:
    return _fill(_FLAWS[option.flaw or ""], position, option)


def better_move(table: Table, advice: Advice) -> str:
    position = table.positions[advice.turn - 1]
    name = table.setup.players[position.seat]
    if advice.option is None and (save := advice.flawed_save) and save.card is not None:
        return (
            f"No move was fully safe on turn {advice.turn}: had {name} "
            f"{chose(position, save.move)}, {the_card(table.setup, save.card)} would still have "
            "been in danger on another chop."
        )
    if advice.option is None:
        return f"No other move was clearly safe for {name} on turn {advice.turn}."
    move, purpose = chose(position, advice.option.move), _purpose(position, advice.option)
    return f"{name} could have {move} on turn {advice.turn}, {purpose}."
