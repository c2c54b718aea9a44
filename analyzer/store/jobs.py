"""What goes to a worker, and what comes back."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from analyzer.formats.raw import RawGame
from schemas import LogError

# Turns are most of the rows, so they travel as bytes: these numbers for each, one after another.
TURN_NUMBERS = (
    "seat",
    "kind",
    "target",
    "score",
    "half_tokens",
    "strikes",
    "deck_size",
    "max_score",
    "critical",
    "best",
)
NO_VALUE = 255

Row = tuple[Any, ...]


class Job(NamedTuple):
    raw: RawGame
    game_id: str | None = None  # of a stored game that is analysed again
    curve: str | None = None


class Settings(NamedTuple):
    newest_chop: bool
    hindsight_seconds: float | None  # None skips the solver


@dataclass
class Rows:
    """The first value of a row is `item`, the game's place in `game_ids`."""

    game_ids: list[str | None] = field(default_factory=list)  # None where the game was refused
    errors: list[LogError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    curves: list[Row] = field(default_factory=list)
    games: list[Row] = field(default_factory=list)
    seats: list[Row] = field(default_factory=list)
    findings: list[Row] = field(default_factory=list)
    faults: list[Row] = field(default_factory=list)
    turn_numbers: bytearray = field(default_factory=bytearray)
    turn_words: list[str] = field(default_factory=list)  # the card or the clue
