"""Where the report's chart puts things. plotly's script would make the file twenty times larger."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from dashboard.components import curve as chart

_MARGIN = 24


@dataclass(frozen=True)
class Sketch:
    width: ClassVar[int] = 480
    height: ClassVar[int] = 150
    grid_step: ClassVar[int] = chart.GRID_STEP
    colors: ClassVar[dict[str, str]] = {
        "line": chart.LINE_COLOR,
        "area": chart.AREA_COLOR,
        "hindsight": chart.HINDSIGHT_COLOR,
        "band": chart.BAND_COLOR,
    }

    curve: chart.GameCurve

    @property
    def turns(self) -> int:
        return len(self.curve.scores) - 1

    @property
    def step(self) -> float:
        """The width of a turn."""
        return (self.width - 1.5 * _MARGIN) / max(self.turns, 1)

    def x(self, turn: float) -> float:
        return round(_MARGIN + self.step * turn, 1)

    def y(self, score: float) -> float:
        share = (score - self.curve.bottom) / (self.curve.top - self.curve.bottom)
        return round(self.height - _MARGIN - (self.height - 1.5 * _MARGIN) * share, 1)

    def points(self, scores: Sequence[float]) -> list[str]:
        return [f"{self.x(turn)},{self.y(score)}" for turn, score in enumerate(scores)]
