"""How a game ended."""

from enum import StrEnum


class Outcome(StrEnum):
    # The rules end a game in one of these ways.
    PERFECT = "perfect"
    STRIKEOUT = "strikeout"
    LOST_CARD = "lost_card"  # where only a perfect show counts
    DECK_OUT = "deck_out"
    # A log can stop before they do.
    ABANDONED = "abandoned"
    NOTHING_LEFT = "nothing_left"
    UNFINISHED = "unfinished"
