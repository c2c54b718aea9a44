"""What the chart of a game's score shows, whether plotly draws it or the report does."""

from typing import NamedTuple

from analyzer.review.analysis import Analysis
from analyzer.review.explanation import title
from dashboard.board.palette import KIND_STYLES
from dashboard.components.findings import is_inaccuracy

BAND_COLOR = "#8b6ff040"  # of the range around an estimate


class Line(NamedTuple):
    name: str
    values: list[int]
    color: str
    dash: str


class Mark(NamedTuple):
    kind: str
    turn: int
    value: int
    label: str


def curve_lines(analysis: Analysis) -> list[Line]:
    positions, curve = analysis.game.positions, analysis.curve
    lines = [Line("Max score", [position.max_score for position in positions], "#8a90a3", "dot")]
    if curve and curve.exact:
        lines.append(Line("Best in hindsight", curve.lower, "#8b6ff0", "solid"))
    elif curve:
        lines.append(Line("Hindsight, at most (unproven)", curve.upper, "#8b6ff0", "dash"))
        lines.append(Line("Hindsight, at least", curve.lower, "#8b6ff0", "solid"))
    elif analysis.band:
        lines.append(Line("Hindsight estimate", analysis.band.middle, "#8b6ff0", "dash"))
    return [*lines, Line("Score", [position.score for position in positions], "#2f8fd6", "solid")]


def curve_marks(analysis: Analysis) -> list[Mark]:
    """Costly moves sit on the line that they lowered, and the other mistakes on the score."""
    marks, curve = [], analysis.curve
    for finding in analysis.findings:
        shown = (
            finding.cost
            or finding.points_lost
            or (finding.is_mistake and not analysis.is_dismissed(finding))
        )
        if shown and finding.kind.name in KIND_STYLES and not is_inaccuracy(finding):
            after = analysis.game.positions[finding.turn]
            value = after.max_score if finding.points_lost else after.score
            if finding.cost and curve:
                value = curve.lower[finding.turn]
            marks.append(Mark(finding.kind.name, finding.turn, value, title(analysis, finding)))
    return marks
