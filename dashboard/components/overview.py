"""The head of Games: one sentence and one chart, of the points or of the mistakes."""

from collections.abc import Callable
from typing import Any

import polars as pl
from dash import dcc, html

from analyzer.findings.causes import CAUSES
from analyzer.findings.clues import WASTED_CLUE
from analyzer.findings.families import MISTAKE_KINDS
from analyzer.words.phrases import count, joined
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, quiet
from dashboard.components.charts import (
    KIND_PARTS,
    NOT_GRADED,
    POINT_PARTS,
    by_date,
    legend,
    present,
    stacked,
)
from dashboard.components.game_list import game_name, with_causes
from dashboard.components.player_record import how_often, points_text, quarters, short_day

Link = Callable[..., str]  # the page's own address, with changes


def overview(runs: pl.DataFrame, of_mistakes: bool, link: Link) -> Node:
    totals = runs.select(pl.selectors.numeric().sum()).row(0, named=True)
    parts = present(KIND_PARTS if of_mistakes else POINT_PARTS, runs)
    # A run's mistakes are averaged over its graded games, and are null if it has none.
    games = pl.col("graded").replace(0, None) if of_mistakes else pl.col("games")
    rows = runs.to_dicts()
    columns = runs.with_columns(
        *(pl.col(part.column) / games for part in parts),
        label=pl.Series([_label(run) for run in rows]),
        link=pl.Series([_opens(run, link) for run in rows]),
    )
    if of_mistakes and parts and 0 in runs["graded"]:
        tallest = columns.select(pl.sum_horizontal(part.column for part in parts).max()).item()
        columns = columns.with_columns(ungraded=pl.when(games.is_null()).then(tallest))
        parts.append(NOT_GRADED._replace(has_amount=False))
    amounts = {
        part.column: f"{totals[part.column]:,.0f}"
        if of_mistakes
        else _a_game(totals[part.column], totals["games"])
        for part in parts
    }
    length = rows[0]["games"]
    return html.Section(
        [
            html.P(
                with_causes((_mistakes if of_mistakes else _points)(totals)), className="headline"
            ),
            stacked("games", columns, parts, by_date(runs)) if parts else None,
            html.Div([legend(parts, amounts), views(of_mistakes, link)], className="under-chart"),
            quiet(f"Each column is the average of {length:,} games.") if length > 1 else None,
        ],
        className="night",
        id="overview",
    )


def views(of_mistakes: bool, link: Link) -> Node:
    """The switch between a chart's two views."""
    label, view = ("Show the points", None) if of_mistakes else ("Count the mistakes", "mistakes")
    return dcc.Link(label, href=link(view=view), className="button small", scrollToTop=False)


def _label(run: dict[str, Any]) -> str:
    days = " to ".join(dict.fromkeys(short_day(run[end]) for end in ("played_on", "last_day")))
    what = game_name(run) if "game_id" in run else count(run["games"], "game")
    return f"{what}, {'' if run['dated'] else 'added '}{days}"


def _opens(run: dict[str, Any], link: Link) -> str:
    if "game_id" in run:
        return game_address(run["game_id"])
    return link(**{"from": run["played_on"], "to": run["last_day"], "page": None})


def _a_game(points: float, games: float) -> str:
    if games == 1:
        return quarters(points)
    return f"{points / games:.1f}" if points / games >= 0.05 else "under 0.1"


def _points(totals: dict[str, float]) -> str:
    games, score, top = totals["games"], totals["score"], totals["top_score"]
    scored = f"This game scored {score:g} of {top:g}"
    if games > 1:
        scored = f"{games:,} games averaged {score / games:.1f} of {top / games:.3g}"
    if score + totals["ungraded"] == top:
        return f"{scored}."
    cause = max(CAUSES, key=lambda cause: totals[cause.column])
    among = " in the graded games" if totals["ungraded"] else ""
    if not (cost := totals[cause.column]):
        return f"{scored}, and no mistake cost a point{among}."
    costliest = f"{scored}, and the costliest mistakes{among} were {cause.name}"
    if among:
        return f"{costliest}."
    if games == 1:
        return f"{costliest}, at about {points_text(cost)}."
    return f"{costliest}, at {_a_game(cost, games)} points a game."


def _mistakes(totals: dict[str, float]) -> str:
    graded, mistakes = int(totals["graded"]), sum(totals[kind] for kind in MISTAKE_KINDS)
    if not graded:
        return "Mistakes are counted once a game is graded."
    games = count(graded, "game" if graded == totals["games"] else "graded game")
    if not mistakes:
        return f"No mistake was found in {games}."
    blind, wasted = int(totals["blind_critical_discard"]), int(totals[WASTED_CLUE.name])
    return joined(
        f"{count(mistakes, 'mistake')} in {games}:",
        f"a last copy was {'' if blind else 'never '}discarded blind"
        + (f" {how_often(blind)}," if blind else ","),
        f"and {count(wasted, 'clue') if wasted else 'no clue'}",
        f"{'were' if wasted > 1 else 'was'} wasted.",
    )
