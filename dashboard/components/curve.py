"""What the chart of a game shows, whether plotly draws it or the report does."""

from typing import NamedTuple

from dash import html

from analyzer.grading.grades import Mark
from analyzer.hindsight.curve import Band
from analyzer.review.account import span
from analyzer.review.analysis import Analysis
from analyzer.words.phrases import told
from dashboard.board.move_list import LOSS, marks_by_turn
from dashboard.board.replay_data import best_text
from dashboard.components.basics import Node, term
from dashboard.payloads import MarkChip

# These suit both themes, since plotly cannot follow one.
LINE_COLOR, AREA_COLOR = "#7c6cf0", "#7c6cf026"
HINDSIGHT_COLOR, BAND_COLOR = "#8a90a3", "#8a90a330"
GRID_STEP = 5  # points


class DotStyle(NamedTuple):
    label: str
    sign: str
    color: str
    size: int


DOT_STYLES = {
    Mark.BLUNDER: DotStyle("blunder", "??", "#d0342c", 20),
    Mark.MISTAKE: DotStyle("mistake", "?", "#c26a00", 16),
    Mark.INACCURACY: DotStyle("inaccuracy", "", "#2f8fd6", 8),
    LOSS: DotStyle("card lost", "↓", "#6b7185", 16),
}


class GameCurve(NamedTuple):
    """Each list has an entry for the deal, and then one after each turn."""

    name: str  # of the main line, as a term
    scores: list[float]
    caveat: str  # on hindsight, if it is not proven
    hindsight: list[int]  # empty if it is not known
    band: Band | None  # around hindsight, where that is an estimate
    dots: dict[int, DotStyle]  # by turn
    captions: list[list[str]]  # in lines, which hold users' text
    top: int

    @property
    def ticks(self) -> dict[int, str]:
        """The turns that the axis names."""
        turns = len(self.scores) - 1
        step = 10 if turns >= 20 else 5 if turns >= 5 else 1
        return {n: f"turn {n}" if n == step else str(n) for n in range(step, turns + 1, step)}

    @property
    def bottom(self) -> int:
        """Nothing is drawn below the lowest line, so a fall of one point is plain to see."""
        lowest = min([*self.scores, *(self.band.low if self.band else self.hindsight)])
        return max(0, int(lowest - 1) // GRID_STEP * GRID_STEP)


def game_curve(analysis: Analysis) -> GameCurve:
    """Without grades there is no expected score, and the max score takes its place."""
    game, curve, band = analysis.game, analysis.curve, analysis.band
    name, scores = "max score", [float(position.max_score) for position in game.positions]
    if analysis.grades:
        name, scores = "expected score", analysis.grades.expected
    caveat, hindsight = "", curve.lower if curve else []
    if curve and not curve.exact:
        caveat = ", at least"
    elif band and not curve:
        caveat, hindsight = ", estimated", band.middle
    marks = {n: mark for n, mark in marks_by_turn(analysis).items() if mark["name"] in DOT_STYLES}
    dots = {turn: DOT_STYLES[marks[turn]["name"]] for turn in sorted(marks)}
    captions = [_caption(analysis, n, marks.get(n)) for n in range(len(scores))]
    top = game.setup.variant.top_score
    return GameCurve(name, scores, caveat, hindsight, band, dots, captions, top)


def _caption(analysis: Analysis, n: int, mark: MarkChip | None) -> list[str]:
    game, grades, band = analysis.game, analysis.grades, analysis.band
    figures = f"Max score {game.positions[n].max_score}"
    if grades:
        figures = f"Expected score about {grades.expected[n]:.1f}"
    if best := f"about {span(band, n)}" if band else best_text(analysis.curve, n):
        figures += f" · hindsight {best}"
    move = f"Turn {n}: {told(game.turn(n))}" if n else "The deal"
    return [move, mark["label"], figures] if mark else [move, figures]


def curve_key(curve: GameCurve) -> Node:
    """It names only what this game's chart shows."""

    def line(class_name: str, color: str, *name: Node) -> Node:
        return html.Span([html.I(className=class_name, style={"color": color}), *name])

    def dot(style: DotStyle) -> Node:
        paint = {"background": style.color, "--size": f"{style.size}px"}
        return html.Span([html.I(style.sign, className="dot", style=paint), style.label])

    entries = [line("line", LINE_COLOR, html.B(term(curve.name.capitalize())))]
    if curve.hindsight:
        entries.append(line("line dotted", HINDSIGHT_COLOR, term("hindsight"), curve.caveat))
    entries += [dot(style) for style in DOT_STYLES.values() if style in curve.dots.values()]
    return html.P(entries, className="legend chart-key")
