"""The charts of many games. A point's `customdata` is the address that a click opens."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import polars as pl
from dash import html

from analyzer.findings.causes import CAUSES
from dashboard.board.palette import KIND_STYLES
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, with_tip
from dashboard.components.figures import as_label, graph
from dashboard.components.player_record import short_day

_MOST_TICKS, _MOST_WIDE_TICKS = 7, 3.5  # that fit a phone
_FEWEST_PLACES = 7  # so that a lone column is not a wall
_GAP_BETWEEN_DAYS = 0.7
_HEIGHT = 250
_GOLD = "#ffd84d"
_HATCHED = {"pattern": {"shape": "/", "fgcolor": "#6b7194", "size": 6, "solidity": 0.15}}


class Part(NamedTuple):
    """One layer of a chart's columns."""

    column: str
    name: str
    color: str
    meaning: str
    has_amount: bool = True


_CAUSE_COLORS = ("#ff7a59", "#f08fd0", "#ffd84d", "#4fd6b0", "#7cc7ff", "#c5e384")
CAUSE_PARTS = [
    Part(cause.column, cause.name.capitalize(), color, cause.meaning)
    for cause, color in zip(CAUSES, _CAUSE_COLORS, strict=True)
]
NOT_GRADED = Part(
    "ungraded", "Not graded", "#00000000", "Without grades, it is not known what went wrong."
)
POINT_PARTS = [
    Part("score", "Scored", "#4a51b0", "The cards that were added to the fireworks."),
    *CAUSE_PARTS,
    Part("dismissed_cost", "Dismissed", "#a58f7a", "Mistakes that you said were not mistakes."),
    Part("luck", "Luck", "#b4b9cf", "No move is to blame: the cards came in an unkind order."),
    Part("unplayed", "Unplayed", "#6b7194", "The game stopped before these could be played."),
    NOT_GRADED,
]
_KIND_MEANINGS = {
    "blind_critical_discard": "The last copy of a needed card was discarded, with no clue on it.",
    "clued_critical_discard": "The last copy of a needed card was discarded, despite a clue on it.",
    "misplay": "A card was played that did not fit.",
    "wasted_clue": "A clue told the team nothing that it could use.",
    "tempo_loss": "A move left too few turns to play every card.",
    "missed_finesse": "A clue asked for an unclued card to be played, and it was not.",
    "costly_move": "Any other move that cost points.",
}
KIND_PARTS = [
    Part(kind, style.label, style.color, _KIND_MEANINGS.get(kind, style.label))
    for kind, style in KIND_STYLES.items()
]


class Places(NamedTuple):
    """Where the columns or points of a chart stand. A tick may hold users' text."""

    x: list[float]
    ticks: dict[float, str]
    are_dates: bool = True  # which are spaced so that they fit

    def axis(self) -> dict[str, Any]:
        spare = max(0.6, (_FEWEST_PLACES - self.x[-1]) / 2)
        return {
            "range": [-spare, self.x[-1] + spare],
            "ticklabeloverflow": "allow",
            "tickangle": 0 if self.are_dates else "auto",
            "tickvals": list(self.ticks),
            "ticktext": [as_label(text) for text in self.ticks.values()],
        }


def by_date(games: pl.DataFrame) -> Places:
    """Side by side in their order, with a gap between evenings and the date under each."""
    rows = games.select("played_on", "dated").rows()
    days = [(day, [dated for _, dated in same]) for day, same in groupby(rows, lambda row: row[0])]
    gap = _GAP_BETWEEN_DAYS if 2 * len(days) <= len(rows) else 0
    spans_years = (rows[-1][0] - rows[0][0]).days > 365
    are_wide = spans_years or not all(dated for _, dated in rows)
    width = max(_FEWEST_PLACES, len(rows) + gap * len(days))
    room = width / (_MOST_WIDE_TICKS if are_wide else _MOST_TICKS)
    places = Places([], {})
    for number, (day, dated) in enumerate(days):
        start = len(places.x) + number * gap
        places.x.extend(start + n for n in range(len(dated)))
        middle = start + (len(dated) - 1) / 2
        if not places.ticks or middle - max(places.ticks) >= room:
            when = f"{day:%b %Y}" if spans_years else short_day(day, with_year=False)
            places.ticks[middle] = when if any(dated) else f"added {when}"
    return places


def by_name(names: Sequence[str]) -> Places:
    ticks = {float(n): name if len(name) < 13 else f"{name[:11]}…" for n, name in enumerate(names)}
    return Places(list(ticks), ticks, are_dates=False)


def present(parts: Iterable[Part], columns: pl.DataFrame) -> list[Part]:
    return [part for part in parts if columns[part.column].sum()]


def stacked(name: str, columns: pl.DataFrame, parts: Sequence[Part], places: Places) -> Node:
    """`columns` has a `label`, a `link` and each part. Where a part is null, nothing is known."""
    labels = [as_label(label) for label in columns["label"]]
    traces: list[dict[str, Any]] = [
        {
            "type": "bar",
            "name": part.name,
            "showlegend": False,
            "x": places.x,
            "y": columns[part.column].to_list(),
            "width": 0.84,
            "marker": {"color": part.color}
            | (_HATCHED if part.column == NOT_GRADED.column else {}),
            "customdata": columns["link"].to_list(),
            "hovertext": labels,
            "hovertemplate": f"%{{hovertext}}<br>{part.name}"
            + (": %{y:.3~g}" if part.has_amount else "")
            + "<extra></extra>",
        }
        for part in parts
    ]
    heights = columns.select(pl.sum_horizontal(0, *(part.column for part in parts))).to_series()
    tallest = max(heights) or 1
    step = next((n for n in (1, 2, 5, 10) if 2 <= tallest <= 7 * n), None)
    y_axis = {"range": [0, tallest * 1.03], "dtick": step}
    return graph(name, traces, places.axis(), y_axis, _HEIGHT)


def legend(parts: Iterable[Part], amounts: dict[str, str] | None = None) -> Node:
    entries = [
        html.Li(
            [
                html.Span(className=f"swatch {part.column}", style={"backgroundColor": part.color}),
                with_tip(part.name, part.meaning),
                html.B(amounts[part.column]) if amounts and part.has_amount else None,
            ]
        )
        for part in parts
    ]
    return html.Ul(entries, className="key")


def accuracy_chart(recent: pl.DataFrame, with_games: bool) -> Node:
    """Each game as a dot, and the mean of the latest ones as a line within its interval."""
    places, mean, margin = by_date(recent), recent["mean"], recent["margin"]
    low, high = (mean - margin).clip(0, 100), (mean + margin).clip(0, 100)
    days = [
        short_day(day) if dated else f"Added on {short_day(day)}"
        for day, dated in recent.select("played_on", "dated").rows()
    ]
    line = {"type": "scatter", "mode": "lines", "x": places.x, "showlegend": False}
    edge = line | {"line": {"width": 0}, "hoverinfo": "skip"}
    traces = [
        edge | {"y": low.to_list()},
        edge | {"y": high.to_list(), "fill": "tonexty", "fillcolor": f"{_GOLD}2e"},
        line
        | {
            "y": mean.to_list(),
            "line": {"color": _GOLD, "width": 3},
            "hovertext": days,
            "hovertemplate": "%{hovertext}<br>Recent average: %{y:.0f}<extra></extra>",
        },
    ]
    dots = line | {
        "mode": "markers",
        "y": recent["accuracy"].to_list(),
        "marker": {"color": "#aea6ff", "size": 8},
        "cliponaxis": False,
        "customdata": [game_address(game_id) for game_id in recent["game_id"]],
        "hovertext": days,
        "hovertemplate": "%{hovertext}<br>This game: %{y:.0f}<extra></extra>",
    }
    lowest = min([80, *low.drop_nulls().tail(-2), *(recent["accuracy"] if with_games else [])])
    y_axis = {"range": [max(0, (lowest - 2) // 10 * 10), 101]}
    shown = [*traces, dots] if with_games else traces
    return graph("accuracy-trend", shown, places.axis(), y_axis, _HEIGHT)
