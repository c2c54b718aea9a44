"""The charts, as plotly figures. A point's `customdata` is the address that a click opens."""

from html import escape
from typing import Any, NamedTuple

from dash import dcc, html

from dashboard.board.palette import KIND_STYLES
from dashboard.components.basics import Node

_CONFIG: Any = {"showSendToCloud": False, "displaylogo": False, "displayModeBar": False}
_NOT_GRADED = "Not graded"
_HATCHING = {
    "fillmode": "overlay",
    "fgcolor": "#fff",
    "fgopacity": 0.45,
    "size": 7,
    "solidity": 0.15,
}


class Bar(NamedTuple):
    """The tick and the label may hold users' text."""

    counts: dict[str, Any]  # by kind, and `accuracy`
    tick: str
    label: str
    link: str | None = None
    is_graded: bool = True

    def part(self, kind: str) -> float | None:
        """Without grades, nothing found is not a zero."""
        value: float | None = self.counts[kind]
        return value if value or self.is_graded else None

    @property
    def height(self) -> float:
        return sum(self.part(kind) or 0 for kind in KIND_STYLES)


def mistakes_figure(name: str, bars: list[Bar], x_title: str) -> Node:
    """Each bar is stacked by kind."""
    places = list(range(1, len(bars) + 1))
    traces: list[dict[str, Any]] = [
        {
            "type": "bar",
            "name": f"{style.label} {style.sign}",
            "x": places,
            "y": [bar.part(kind) for bar in bars],
            "marker": {"color": style.color, "pattern": {"shape": style.pattern, **_HATCHING}},
            "customdata": [bar.link for bar in bars],
            "hovertext": [as_label(bar.label) for bar in bars],
            "hovertemplate": f"%{{hovertext}}<br>{style.label}: %{{y:.3~g}}<extra></extra>",
        }
        for kind, style in KIND_STYLES.items()
    ]
    if ungraded := {place: bar for place, bar in enumerate(bars, 1) if not bar.is_graded}:
        traces.append({
            "type": "scatter",
            "mode": "markers",
            "name": _NOT_GRADED,
            "x": list(ungraded),
            "y": [bar.height for bar in ungraded.values()],
            "marker": {"color": "#8a90a3", "symbol": "hourglass", "size": 10},
            "cliponaxis": False,
            "customdata": [bar.link for bar in ungraded.values()],
            "hovertext": [as_label(bar.label) for bar in ungraded.values()],
            "hovertemplate": f"%{{hovertext}}<br>{_NOT_GRADED}<extra></extra>",
        })  # fmt: skip
    tallest = max((bar.height for bar in bars), default=0)
    y_axis = {"range": [0, max(tallest, 1) * 1.05], "dtick": 1 if 1 <= tallest <= 6 else None}
    return graph(name, traces, _axis_of(bars, x_title), y_axis, height=250)


def accuracy_figure(bars: list[Bar], x_title: str) -> Node:
    trace = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(range(1, len(bars) + 1)),
        "y": [bar.counts["accuracy"] for bar in bars],
        "line": {"color": "#8b6ff0", "width": 2.5},
        "cliponaxis": False,
        "hovertext": [as_label(bar.label) for bar in bars],
        "hovertemplate": "%{hovertext}<br>Accuracy: %{y:.0f}<extra></extra>",
    }
    lowest = min(filter(None, (bar.counts["accuracy"] for bar in bars)), default=0)
    y_axis = {"range": [min(70, lowest // 10 * 10), 100]}
    return graph("accuracy-trend", [trace], _axis_of(bars, x_title), y_axis, height=250)


def _axis_of(bars: list[Bar], title: str) -> dict[str, Any]:
    step = max(1, -(-len(bars) // 10))
    return {
        "title": {"text": title, "standoff": 4},
        "range": [0.4, max(len(bars), 3) + 0.6],
        "tickvals": list(range(1, len(bars) + 1, step)),
        "ticktext": [as_label(bar.tick) for bar in bars[::step]],
    }


def as_label(text: str) -> str:
    """plotly reads tags in labels, and %{...} in templates."""
    return escape(text, quote=False).replace("%", "&#37;")


def graph(
    name: str,
    traces: list[Any],
    x_axis: dict[str, Any],
    y_axis: dict[str, Any],
    height: int,
    **more: Any,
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
    drawn = dcc.Graph(
        id={"figure": name},
        figure={"data": traces, "layout": layout | more},
        config=_CONFIG,
        responsive=True,
        className=f"figure {name}",
        style={"height": f"{height}px"},
    )
    # It has no size until plotly arrives, and would then push down whatever the reader is using.
    return html.Div(drawn, style={"height": f"{height}px"})
