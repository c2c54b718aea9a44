"""The solver's result for one game, and the time that it may take."""

import json
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from analyzer.rules.moves import Move, as_numbers, from_numbers

DEALS = 40  # for a band

Result = TypeVar("Result")


class Budget:
    """CPU time. Other work in the same process does not count."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.thread_time() + seconds

    def is_spent(self) -> bool:
        return time.thread_time() >= self._deadline

    def charge(self, work: Callable[[], Result]) -> Result:
        """Counts work that a helper thread does while the budget's own thread waits."""
        start = time.thread_time()
        result = work()
        self._deadline -= time.thread_time() - start
        return result


class Curve(NamedTuple):
    """Index n is the position after turn n. Its best score lies from `lower[n]` to `upper[n]`."""

    lower: list[int]
    upper: list[int]
    lines: dict[int, list[Move]]  # by position, moves that reach its `lower`
    # By turn that cost a point: a card that the mover knew to be playable and that would have kept
    # more, or None if it is proven that there was none.
    sure_plays: dict[int, int | None]

    @property
    def exact(self) -> bool:
        return self.lower == self.upper

    @property
    def is_settled(self) -> bool:
        """More time would add nothing."""
        return self.exact and all(turn in self.sure_plays for turn in self.falls())

    def sure_play(self, turn: int) -> int | None:
        return self.sure_plays.get(turn)

    def value(self, n: int) -> int | None:
        return self.lower[n] if self.lower[n] == self.upper[n] else None

    def fall(self, turn: int) -> int | None:
        """What the move of that turn cost, or None if that is unproven."""
        before, after = self.value(turn - 1), self.value(turn)
        return None if before is None or after is None else before - after

    def falls(self) -> list[int]:
        """The turns that are proven to have cost a point."""
        return [turn for turn in range(1, len(self.lower)) if self.fall(turn)]

    def to_json(self) -> str:
        lines = {n: [as_numbers(move) for move in line] for n, line in self.lines.items()}
        return json.dumps([self.lower, self.upper, lines, self.sure_plays], separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> "Curve":
        lower, upper, lines, plays = json.loads(text)
        sure_plays = {int(turn): card for turn, card in plays.items()}
        moves = {int(n): [from_numbers(*move) for move in line] for n, line in lines.items()}
        return Curve(lower, upper, moves, sure_plays)


class Band(NamedTuple):
    """An estimate from deals that fit a log with unknown cards. The real curve may lie outside."""

    low: list[int]
    middle: list[int]
    high: list[int]
