"""What came of playing a move out, as plain data."""

from enum import StrEnum, auto
from typing import NamedTuple

from analyzer.rules.moves import Move


class Verdict(StrEnum):
    AVOIDABLE = auto()
    LUCK = auto()
    CLOSE = auto()


class Hindrance(StrEnum):
    """Why there is no verdict."""

    UNKNOWN_RULES = auto()
    UNREADABLE = auto()  # coaches would answer the move badly only because they cannot read it
    FORCED = auto()


class PlayedOut(NamedTuple):
    turn: int
    verdict: Verdict | None
    better: Move | None = None  # the best of the other moves, whether or not it gains
    gain: float = 0.0  # its mean lead over the move made, in points
    error: float = 0.0  # the standard error of that
    deals: int = 0  # those that the gain was measured on
    costly_deals: int = 0  # those of them in which the move lowers the best score in reach
    hindrance: Hindrance | None = None
