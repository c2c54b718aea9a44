"""The house rules in force, in words."""

from analyzer.rules.setup import HAND_SIZES, HouseRules, Setup
from analyzer.words.phrases import count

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
