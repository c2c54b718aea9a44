"""The charts, as plotly figures. A point's `customdata` is the address that a click opens."""

from html import escape
from typing import Any

from dash import dcc, html

from dashboard.components.basics import Node

_CONFIG: Any = {"showSendToCloud": False, "displaylogo": False, "displayModeBar": False}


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
