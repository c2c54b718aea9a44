"""The chart of a game, as plotly draws it. A click anywhere on it opens the nearest turn."""

from typing import Any

from analyzer.hindsight.curve import Band
from dashboard.components.basics import Node
from dashboard.components.curve import (
    AREA_COLOR,
    BAND_COLOR,
    GRID_STEP,
    HINDSIGHT_COLOR,
    LINE_COLOR,
    GameCurve,
)
from dashboard.components.figures import as_label, graph

_SILENT = {"type": "scatter", "mode": "lines", "hoverinfo": "skip"}


def curve_figure(curve: GameCurve) -> Node:
    turns, styles = list(range(len(curve.scores))), curve.dots.values()
    hindsight = _SILENT | {
        "y": curve.hindsight,
        "line": {"color": HINDSIGHT_COLOR, "dash": "dot", "width": 1.5},
    }
    scores = {
        "type": "scatter",
        "mode": "lines",
        "y": curve.scores,
        "line": {"color": LINE_COLOR, "width": 2.5},
        "fill": "tozeroy",
        "fillcolor": AREA_COLOR,
        "customdata": [f"#turn={max(turn, 1)}" for turn in turns],
        "hovertext": ["<br>".join(map(as_label, lines)) for lines in curve.captions],
        "hovertemplate": "%{hovertext}<extra></extra>",
    }
    dots = _SILENT | {
        "mode": "markers+text",
        "x": list(curve.dots),
        "y": [curve.scores[turn] for turn in curve.dots],
        "text": [style.sign for style in styles],
        "textfont": {"color": "#fff", "size": 11, "weight": 700},
        "marker": {
            "color": [style.color for style in styles],
            "size": [style.size for style in styles],
            "opacity": 1,
            "line": {"width": 0},
        },
        "cliponaxis": False,
    }
    traces = [*(_shaded(curve.band) if curve.band else ()), hindsight, scores, dots]
    x_axis = {
        "range": [0, len(turns)],
        "tickvals": list(curve.ticks),
        "ticktext": list(curve.ticks.values()),
    }
    y_axis = {"range": [curve.bottom, curve.top + 1], "dtick": GRID_STEP}
    return graph(
        "curve",
        traces,
        x_axis,
        y_axis,
        height=170,
        showlegend=False,
        hovermode="x",
        hoverdistance=-1,
        hoverlabel={"bgcolor": "#171a2e", "font": {"color": "#fff"}, "align": "left"},
    )


def _shaded(band: Band) -> list[dict[str, Any]]:
    edge = _SILENT | {"line": {"width": 0}}
    return [
        edge | {"y": band.low},
        edge | {"y": band.high, "fill": "tonexty", "fillcolor": BAND_COLOR},
    ]
