"""One player's progress: mistakes over time, the habit to work on, and what goes well."""

from typing import Any

import polars as pl
from dash import dcc, html

from analyzer.findings.model import reason_named
from analyzer.store import queries
from analyzer.words.habits import habit
from analyzer.words.phrases import count, percent
from dashboard.figures import mistakes_figure
from dashboard.pages.visit import Visit
from dashboard.ui import Node, address, filter_form, game_address, panel, prose, quiet, stat, table

PRAISE_FROM = 0.9


def layout(visit: Visit) -> list[Node]:
    name, chosen = visit.query.get("name", ""), visit.rules_filter()
    with visit.database.read() as con:
        variants, games = queries.variants(con), queries.player_games(con, chosen, name)
        habits = queries.habits(con, chosen, name)
        examples = (
            queries.habit_examples(con, chosen, name, habits["reason"][0])
            if habits.height
            else None
        )
    filters = filter_form("/player", *visit.rules_fields(variants), name=name)
    if not games.height:
        return [html.H1(name or "Player"), filters, panel("No judged game of this player matches")]
    total = games.drop("played_on", "number").cast(pl.Int64).sum().row(0, named=True)
    stats = [
        stat(f"{games.height:,}", "game" if games.height == 1 else "games"),
        stat(f"{total['mistakes'] / games.height:.2f}", "mistakes per game"),
        stat(f"{total['score'] / games.height:.1f}", "average score"),
    ]
    links = [
        dcc.Link(
            "Practise these mistakes",
            href=address("/practice", player=name),
            className="button small",
        ),
        dcc.Link("All their games", href=address("/", player=name), className="button small"),
    ]
    heading = [
        html.Div([html.H1(name), html.Div(links, className="tools")]),
        html.Div(stats, className="stats"),
    ]
    strengths = _strengths(total, games.height, games.filter(pl.col("mistakes") == 0).height)
    return [
        html.Div(heading, className="heading"),
        filters,
        _timeline(queries.timeline(games)),
        html.Div([_habit(habits, examples), strengths], className="pair"),
    ]


def _timeline(points: pl.DataFrame) -> Node:
    rows = points.to_dicts()
    grouped = rows[0]["last"] > rows[0]["first"]
    labels = [
        (
            f"Games {row['first']:,} to {row['last']:,}, from "
            if grouped
            else f"Game {row['first']}, "
        )
        + str(row["played_on"])
        for row in rows
    ]
    ticks = [f"{row['first']:,}" for row in rows]
    figure = mistakes_figure("timeline", points, labels, None, "Their games, oldest first", ticks)
    averaged = f" Each bar is the average of {rows[0]['last']:,} games." if grouped else ""
    note = quiet(f"Counted by fault, not by who held the card.{averaged}")
    return panel("Mistakes per game over time", figure, note)


def _habit(habits: pl.DataFrame, examples: pl.DataFrame | None) -> Node:
    if examples is None:
        return panel("The habit to work on", html.P("None found. Keep it up!"), id="habit")
    (reason, times, cost), *others = habits.rows()
    name, tip = habit(reason_named(reason))
    links = [
        html.Li(
            [
                dcc.Link(f"Turn {turn}", href=game_address(game_id, turn, seat)),
                f" of the {score}-point game of {day}" + f", costing {points}" * bool(points),
            ]
        )
        for game_id, turn, seat, points, score, day in examples.iter_rows()
    ]
    rest = [
        [prose(habit(reason_named(reason)).name), f"{times:,}", f"{cost:,}"]
        for reason, times, cost in others
    ]
    more = (
        html.Details([html.Summary("Other habits"), table(["Habit", "Times", "Points"], rest)])
        if rest
        else None
    )
    return panel(
        "The habit to work on",
        html.H3(prose(name)),
        quiet(f"{count(times, 'time')}, costing {count(cost, 'point')}."),
        html.P(prose(tip), className="better"),
        html.Ul(links),
        more,
        id="habit",
    )


def _strengths(total: dict[str, Any], games: int, clean: int) -> Node:
    lost = total["blind_critical_discard"] + total["clued_critical_discard"]
    shares = [
        (total["clues"], total["wasted_clue"], "of their clues were useful, or a fair way to pass"),
        (total["plays"], total["failed_plays"], "of their plays fitted"),
    ]
    rated = sorted(((1 - bad / made, words) for made, bad, words in shares if made), reverse=True)
    lines = [
        f"{percent(share)} {words}."
        for n, (share, words) in enumerate(rated)
        if share >= PRAISE_FROM or (share and not n)
    ]
    if total["good_saves"]:
        lines.insert(
            0, f"Saved a critical card on a teammate's chop {count(total['good_saves'], 'time')}."
        )
    if not lost:
        lines.append("Was never at fault for a critical discard.")
    if clean:
        lines.append(f"Played {clean:,} of {count(games, 'game')} without a mistake.")
    return panel(
        "What goes well", html.Ul([html.Li(prose(line)) for line in lines]), id="strengths"
    )
