"""Where the report's chart puts things. plotly's script would make the file twenty times larger."""

from dataclasses import dataclass
from typing import ClassVar

from analyzer.hindsight.curve import Band
from analyzer.review.analysis import Analysis
from dashboard.board.palette import KIND_STYLES, KindStyle
from dashboard.components.curve import BAND_COLOR, Line, Mark, curve_lines, curve_marks

_MARGIN = 24


@dataclass(frozen=True)
class Sketch:
    width: ClassVar[int] = 480
    height: ClassVar[int] = 140
    band_color: ClassVar[str] = BAND_COLOR

    turns: int
    top_score: int
    lines: list[Line]
    band: Band | None
    marks: list[Mark]
    styles: dict[str, KindStyle]  # of the kinds that are marked

    def x(self, turn: int) -> float:
        return round(_MARGIN + (self.width - 1.5 * _MARGIN) * turn / self.turns, 1)

    def y(self, score: int) -> float:
        span = self.height - 1.5 * _MARGIN
        return round(self.height - _MARGIN - span * score / self.top_score, 1)


def sketch(analysis: Analysis) -> Sketch:
    game, marks = analysis.game, curve_marks(analysis)
    marked = {mark.kind for mark in marks}
    styles = {kind: style for kind, style in KIND_STYLES.items() if kind in marked}
    turns = max(len(game.moves), 1)
    lines = curve_lines(analysis)
    return Sketch(turns, game.setup.variant.top_score, lines, analysis.band, marks, styles)
