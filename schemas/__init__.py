"""The native log format as pydantic models."""

from schemas.errors import HanabiError, IllegalMoveError, LogError
from schemas.log import (
    Arrange,
    Character,
    Clock,
    Clue,
    Coached,
    Discard,
    Ending,
    GameLog,
    Note,
    Options,
    Play,
    Source,
)

__all__ = [
    "Arrange",
    "Character",
    "Clock",
    "Clue",
    "Coached",
    "Discard",
    "Ending",
    "GameLog",
    "HanabiError",
    "IllegalMoveError",
    "LogError",
    "Note",
    "Options",
    "Play",
    "Source",
]
