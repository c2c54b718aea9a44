"""What the game's terms mean, and what each kind of finding is called."""

from typing import assert_never

from analyzer.findings.model import Kind

TERMS = {
    "chop": "The unclued card that a player discards when they have no better idea: "
    "their oldest, unless the group has chosen the newest.",
    "critical": "The last copy of a card that is still needed. Losing it lowers the max score.",
    "trash": (
        "A card that is no longer needed: already played, or above a gap that cannot be filled."
    ),
    "pace": "How many more discards the team can afford before it runs out of turns.",
    "max score": "The most cards that can still be stacked, given what has been discarded.",
    "hindsight": "The best score still reachable if everyone could see every card, the deck too.",
    "clue efficiency": "Cards played or usefully clued, for each clue spent. Higher is better.",
    "slot": "A card's place in a hand. Slot 1 is the newest card, unless the hand was rearranged.",
    "fuse": "Each misplay burns a fuse. The last one ends the game.",
    "firework": "One colour's pile of played cards, built in order.",
    "blind": "Played or discarded without any clue having pointed at it.",
    "finesse": (
        "A clue on a card that is not playable yet, which asks a teammate to play the missing "
        "card blind, from their newest unclued slot."
    ),
    "prompt": (
        "A clue on a card that is not playable yet, which asks a teammate to play the missing "
        "card from among their clued ones."
    ),
    "bluff": (
        "A clue that looks like a finesse to the next player, who plays an unrelated card blind."
    ),
    "stall": "A clue given only to pass the turn, when a discard would be unsafe or too soon.",
}


def kind_name(kind: Kind) -> str:
    match kind:
        case Kind.BLIND_DISCARD:
            return "Critical card discarded blind"
        case Kind.CLUED_DISCARD:
            return "Clued critical card discarded"
        case Kind.MISPLAY:
            return "Misplay"
        case Kind.WASTED_CLUE:
            return "Wasted clue"
        case Kind.TEMPO_LOSS:
            return "Point lost to time"
        case Kind.MISSED_FINESSE:
            return "Missed finesse"
        case Kind.GOOD_SIGNAL:
            return "Signal that worked"
        case Kind.GOOD_READ:
            return "Well read"
        case Kind.COSTLY_MOVE:
            return "Costly move"
        case Kind.COSTLY_PLAY:
            return "Play that closed a route"
        case Kind.RISKY_DISCARD:
            return "Risky discard"
        case Kind.DISCARDED_CLUED:
            return "Clued card discarded"
        case Kind.IGNORED_PLAY:
            return "Play left waiting"
        case Kind.UNSAVED_CARD:
            return "Useful card left unsaved"
        case Kind.BAD_TOUCH:
            return "Clue touched a useless card"
        case Kind.GOOD_SAVE:
            return "Good save"
    assert_never(kind)
