"""The names of findings, what the terms mean, and a tip for each habit."""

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
    "slot": "A card's place in a hand. Slot 1 is the newest card.",
    "fuse": "Each misplay burns a fuse. The last one ends the game.",
    "firework": "One colour's pile of played cards, built in order.",
    "blind": "Played or discarded without any clue having pointed at it.",
    "stall": "A clue given only to pass the turn, when nothing else is safe.",
}

KINDS = {
    "blind_critical_discard": "Critical card discarded blind",
    "clued_critical_discard": "Clued critical card discarded",
    "misplay": "Misplay",
    "wasted_clue": "Wasted clue",
    "tempo_loss": "Point lost to time",
    "costly_play": "Play that closed a route",
    "risky_discard": "Risky discard",
    "discarded_clued": "Clued card discarded",
    "ignored_play": "Play left waiting",
    "bad_touch": "Clue touched a useless card",
    "good_save": "Good save",
}

HABITS = {
    "knew": (
        "Discarding a card known to be critical",
        "Before a discard, check the discard pile: if every card this could be is a last "
        "copy, keep it.",
    ),
    "had_safe_move": (
        "Discarding when a safe move was in hand",
        "Look through your clued cards first. A sure play or sure trash always beats an "
        "unknown card.",
    ),
    "ignored_clue": (
        "Discarding a clued card",
        "A teammate paid a token to point at that card. Trust them, and discard your chop instead.",
    ),
    "off_chop": (
        "Discarding a card other than the chop",
        "Always discard from the same end of your hand, so that teammates know which "
        "card to guard.",
    ),
    "double_discard": (
        "Discarding straight after a card became critical",
        "If your chop could be the twin of the card just lost, give a clue and wait a round.",
    ),
    "missed_save": (
        "Missing a save",
        "Start each turn by looking at the next player's chop. If it is a 5 or a last "
        "copy, clue it.",
    ),
    "exposed": (
        "Moving a teammate's chop onto a critical card",
        "Before you clue someone's chop, look at the card that will become their chop next.",
    ),
    "last_token": (
        "Spending the last token while a card needed saving",
        "Before you spend the last token, check every chop for a critical card.",
    ),
    "could_not_fit": (
        "Playing a card that could not fit",
        "Compare your clues with the fireworks before you play: does any card it could be fit?",
    ),
    "misleading_clue": (
        "Misplays after a misleading clue",
        "Clue cards that are playable or critical. When you get a clue, remember it may be a save.",
    ),
    "guess": (
        "Playing on a guess",
        "If you are not sure that a card fits, discard your chop or give a clue, and "
        "wait for more.",
    ),
    "nothing_new": (
        "Repeating a clue",
        "Check what your teammate already knows. A token buys more when it tells them "
        "something new.",
    ),
    "duplicate": (
        "Cluing a card that is already clued elsewhere",
        "Look at the clued cards in every hand first. Only one copy of a card can ever be played.",
    ),
    "only_trash": (
        "Cluing trash",
        "Unclued trash is discarded in time anyway. Keep tokens for playable and critical cards.",
    ),
    "no_new_card": (
        "Cluing only cards that were already clued",
        "Come back to a clued card only when the clue lets its holder play it, or stops a misplay.",
    ),
    "pace_zero": (
        "Discarding when no turn was spare",
        "Near the end, count the cards still to play. At pace 0, give any clue rather "
        "than discard.",
    ),
}
