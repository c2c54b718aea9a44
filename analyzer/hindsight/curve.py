"""The solver's result for one game."""

from typing import NamedTuple

from analyzer.rules.moves import Move


class Curve(NamedTuple):
    """Index n is the position after turn n. Its best score lies from `lower[n]` to `upper[n]`."""

    lower: list[int]
    upper: list[int]
    lines: dict[int, list[Move]]  # by position, moves that reach its `lower`

    @property
    def exact(self) -> bool:
        return self.lower == self.upper

    def value(self, n: int) -> int | None:
        return self.lower[n] if self.lower[n] == self.upper[n] else None

    def fall(self, turn: int) -> int | None:
        """What the move of that turn cost, or None if that is unproven."""
        before, after = self.value(turn - 1), self.value(turn)
        return None if before is None or after is None else before - after

    def falls(self) -> list[int]:
        """The turns that are proven to have cost a point."""
        return [turn for turn in range(1, len(self.lower)) if self.fall(turn)]
