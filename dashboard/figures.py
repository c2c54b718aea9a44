"""The charts, as plotly figures. A point's `customdata` is the address that a click opens."""

from html import escape
from typing import Any, NamedTuple

import polars as pl
from dash import dcc

from analyzer.findings.analysis import Analysis
from analyzer.words.findings import title
from dashboard.palette import KIND_STYLES
from dashboard.ui import Node

_CONFIG: Any = {"showSendToCloud": False, "displaylogo": False, "displayModeBar": False}
_HATCHING = {
    "fillmode": "overlay",
    "fgcolor": "#fff",
    "fgopacity": 0.45,
    "size": 7,
    "solidity": 0.15,
}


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
        if shown and finding.kind in KIND_STYLES:
            after = analysis.game.positions[finding.turn]
            value = after.max_score if finding.points_lost else after.score
            if finding.cost and curve:
                value = curve.lower[finding.turn]
            marks.append(Mark(finding.kind, finding.turn, value, title(analysis, finding)))
    return marks


def curve_figure(analysis: Analysis) -> Node:
    turns = list(range(len(analysis.game.positions)))
    traces: list[dict[str, Any]] = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": line.name,
            "x": turns,
            "y": line.values,
            "line": {"color": line.color, "dash": line.dash, "shape": "hv", "width": 2.5},
            "customdata": [f"#turn={max(turn, 1)}" for turn in turns],
            "hovertemplate": f"{line.name} after turn %{{x}}: %{{y}}<extra></extra>",
        }
        for line in curve_lines(analysis)
    ]
    marks = curve_marks(analysis)
    for kind, style in KIND_STYLES.items():
        if mine := [mark for mark in marks if mark.kind == kind]:
            traces.append({
                "type": "scatter",
                "mode": "markers",
                "name": style.label,
                "x": [mark.turn for mark in mine],
                "y": [mark.value for mark in mine],
                "text": [mark.label for mark in mine],
                "marker": {"color": style.color, "symbol": style.marker, "size": 12},
                "customdata": [f"#turn={mark.turn}" for mark in mine],
                "hovertemplate": "Turn %{x}: %{text}<extra></extra>",
            })  # fmt: skip
    top = analysis.game.setup.variant.top_score
    x_axis = {"title": {"text": "Turn", "standoff": 4}, "range": [0, len(turns) + 0.5]}
    return _graph("curve", traces, x_axis, {"range": [-1, top + 2], "dtick": 5}, height=270)


def mistakes_figure(
    name: str,
    rows: pl.DataFrame,
    labels: list[str],
    links: list[str] | None,
    x_title: str,
    ticks: list[str] | None = None,
) -> Node:
    """A bar for each row, stacked by kind. The labels may hold users' text."""
    places = list(range(1, rows.height + 1))
    traces = [
        {
            "type": "bar",
            "name": f"{style.label} {style.sign}",
            "x": places,
            "y": rows[kind].to_list(),
            "marker": {
                "color": style.color,
                "pattern": {"shape": style.pattern, **_HATCHING},
            },
            "customdata": links,
            "hovertext": [as_label(label) for label in labels],
            "hovertemplate": f"%{{hovertext}}<br>{style.label}: %{{y:.3~g}}<extra></extra>",
        }
        for kind, style in KIND_STYLES.items()
    ]
    x_axis: dict[str, Any] = {
        "title": {"text": x_title, "standoff": 4},
        "range": [0.4, max(rows.height, 3) + 0.6],
    }
    if ticks:
        step = -(-len(ticks) // 10)
        x_axis |= {
            "tickvals": places[::step],
            "ticktext": [as_label(tick) for tick in ticks[::step]],
        }
    tallest = max(rows.select(pl.sum_horizontal(*KIND_STYLES)).to_series().to_list(), default=0)
    y_axis = {"range": [0, max(tallest, 1) * 1.05], "dtick": 1 if 1 <= tallest <= 6 else None}
    return _graph(name, traces, x_axis, y_axis, height=250)


def as_label(text: str) -> str:
    """plotly reads tags in labels, and %{...} in templates."""
    return escape(text, quote=False).replace("%", "&#37;")


def _graph(
    name: str, traces: list[Any], x_axis: dict[str, Any], y_axis: dict[str, Any], height: int
) -> Node:
    axis = {"fixedrange": True, "automargin": True, "zeroline": False}
    layout = {
        "barmode": "stack",
        "height": height,
        "margin": {"l": 10, "r": 6, "t": 6, "b": 10},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"family": "system-ui, sans-serif", "size": 12},
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1.02,
            "yanchor": "bottom",
            "traceorder": "normal",
        },
        "hovermode": "closest",
        "dragmode": False,
        "xaxis": axis | {"showgrid": False} | x_axis,
        "yaxis": axis | y_axis,
    }
    return dcc.Graph(
        id={"figure": name},
        figure={"data": traces, "layout": layout},
        config=_CONFIG,
        responsive=True,
        className=f"figure {name}",
        style={"height": f"{height}px"},
    )
