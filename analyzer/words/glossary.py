"""What the game's terms and the house rules mean."""

from analyzer.rules.setup import HAND_SIZES, HouseRules, Setup
from analyzer.words.phrases import count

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
    "save": "A clue that warns a player to keep a card which they were about to discard.",
    "play clue": "A clue that asks a player to play the card that it points at.",
    "focus": "The one card that a clue is mainly about, out of all those that it points at.",
    "conventions": "A group's agreements on what its clues and discards mean.",
    "signal": "A move that, by the group's agreement, means more than it says.",
    "coach": "One of this program's own players. Moves are rated by how coaches would fare.",
    "strikeout": "The end of a game in which wrong plays have burnt every fuse.",
    "expected score": "An estimate of the final score, if this program's own players took over.",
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
_OTHER_FORMS = {
    **{f"{word}s": word for word in TERMS},
    **dict.fromkeys(("saved", "saving", "unsaved"), "save"),
    "convention": "conventions",
    "coaches": "coach",
    "finessed": "finesse",
    "prompted": "prompt",
}
# Each way of writing a term, with its entry in TERMS.
TERM_OF = {word: word for word in TERMS} | _OTHER_FORMS
SWITCHES = {
    "discard_at_max_clues": "discarding is allowed with all tokens available",
    "empty_clues": "a clue may point at nothing",
    "self_clues": "players may clue themselves",
    "open_hands": "hands are open",
    "all_or_nothing": "play goes on past the empty deck, and only a perfect show counts",
    "speedrun": "the game ends once a perfect show is impossible",
    "deck_plays": "the last card of the deck may be played blind",
    "card_cycle": "giving a clue makes the giver's oldest unclued card their newest",
}


def house_rules_text(setup: Setup) -> str:
    """Empty for a game by the book."""
    rules, usual = setup.rules, HouseRules()
    departs = {
        count(rules.clue_tokens, "clue token"): rules.clue_tokens != usual.clue_tokens,
        count(rules.fuses, "fuse"): rules.fuses != usual.fuses,
        f"{count(setup.hand_size, 'card')} a hand": setup.hand_size != HAND_SIZES[setup.seats],
        **{text: getattr(rules, name) for name, text in SWITCHES.items()},
    }
    in_force = "; ".join(text for text, applies in departs.items() if applies)
    return f"House rules: {in_force}." if in_force else ""
