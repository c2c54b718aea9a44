"""One player's progress: mistakes over time, the habit to work on, and what goes well."""

from dataclasses import replace
from typing import Any

import polars as pl
from dash import Dash, Output, dcc, html

from analyzer.conventions.profile import Profile
from analyzer.findings.model import reason_named
from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.queries import Filter
from analyzer.words.habits import habit
from analyzer.words.phrases import count
from analyzer.words.players import (
    Record,
    day_text,
    game_text,
    partly_judged_note,
    points_text,
    strengths,
    unjudged_note,
)
from analyzer.words.progress import quick_averages_note
from dashboard.components.addresses import address, game_address
from dashboard.components.basics import (
    Node,
    link_button,
    notice,
    panel,
    prose,
    quiet,
    region,
    stat,
    table,
)
from dashboard.components.fields import fields
from dashboard.components.figures import Bar, mistakes_figure
from dashboard.components.tags import by_tag
from dashboard.pages.filters import as_stored, common_fields, common_filter
from dashboard.pages.progress import LIVE
from dashboard.pages.services import database
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit


def register(app: Dash) -> None:
    add_page(__name__, "/player", _page)

    @app.callback(Output("player-stats", "children"), Output("player-record", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, Node]:
        with database().read() as con:
            return _figures(as_stored(Visit(query), con), con)


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit = as_stored(visit, con)
        filters, (stats, record) = common_fields(visit, con), _figures(visit, con)
    name = visit.text("name")
    their_games = visit.address("/", player=name, name=None)
    links = [
        link_button("Practise these mistakes", address("/practice", player=name)),
        link_button("All their games", their_games),
    ]
    heading = [
        html.Div([html.H1(name or "Player"), html.Div(links, className="tools")]),
        region("player-stats", stats, "stats"),
    ]
    content = [
        html.Div(heading, className="heading"),
        fields(*filters, class_name="filters"),
        region("player-record", record),
    ]
    return Page(name or "Player", content)


def _figures(visit: Visit, con: Connection) -> tuple[Node, Node]:
    """The numbers in the heading, and the panels below it."""
    chosen = replace(common_filter(visit), player=visit.query.get("name", ""))
    games = queries.player_games(con, chosen)
    judged = games.filter("judged")
    unjudged = notice(unjudged_note(games.height - judged.height, games.height))
    if not judged.height:
        return None, [unjudged, panel("No judged game of this player matches")]
    totals = queries.player_totals(con, chosen).row(0, named=True)
    quick = notice(quick_averages_note(totals["quick"], totals["games"]))
    partly = notice(partly_judged_note(totals["partly_judged"], totals["games"]))
    so_far = " so far" if totals["quick"] else ""
    stats = [
        stat(f"{games.height:,}", "game" if games.height == 1 else "games"),
        stat(f"{totals['mistakes']:.2f}", f"mistakes per game{so_far}"),
        stat(f"{totals['score']:.1f}", "average score"),
    ]
    pair = html.Div(
        [_habit(con, chosen, _usual_profile(judged)), _strengths(judged)], className="pair"
    )
    tags = by_tag(queries.tag_totals(con, chosen), lambda tag: visit.address("/player", tag=tag))
    return stats, [quick, unjudged, partly, _timeline(judged), pair, tags]


def _timeline(games: pl.DataFrame) -> Node:
    points = queries.timeline(games).to_dicts()
    bars = [Bar(point, f"{point['first']:,}", _point_label(point)) for point in points]
    run = points[0]["last"]
    averaged = f" Each bar is the average of {run:,} games." if run > 1 else ""
    return panel(
        "Mistakes per game over time",
        mistakes_figure("timeline", bars, "Their games, oldest first"),
        quiet(f"Counted by fault, not by who held the card.{averaged}"),
    )


def _point_label(point: dict[str, Any]) -> str:
    day = day_text(point["played_on"], point["dated"])
    if point["first"] == point["last"]:
        return f"Game {point['first']:,}, {day}"
    return f"Games {point['first']:,} to {point['last']:,} (the first: {day})"


def _usual_profile(games: pl.DataFrame) -> Profile:
    under_h_group = games.filter(profile=Profile.H_GROUP).height
    read = games.filter(~pl.col("quick")).height
    return Profile.H_GROUP if 2 * under_h_group > read else Profile.BASIC


def _habit(con: Connection, chosen: Filter, profile: Profile) -> Node:
    title, habits = "The habit to work on", queries.habits(con, chosen).rows()
    if not habits:
        return panel(title, html.P("None found so far. Keep it up!"), id="habit")
    (reason, times, cost), *others = habits
    costliest = habit(reason_named(reason), profile)
    examples = queries.habit_examples(con, chosen, reason).to_dicts()
    rest = [
        [prose(habit(reason_named(reason), profile).name), f"{times:,}", f"{round(cost, 1):,g}"]
        for reason, times, cost in others
    ]
    more = html.Details([html.Summary("Other habits"), table(["Habit", "Times", "Points"], rest)])
    return panel(
        title,
        html.H3(prose(costliest.name)),
        quiet(f"{count(times, 'time')}, costing {points_text(cost)}."),
        html.P(prose(costliest.tip), className="better"),
        html.Ul([_example(example) for example in examples]),
        more if rest else None,
        id="habit",
    )


def _example(fault: dict[str, Any]) -> Node:
    turn = fault["move_turn"]
    link = dcc.Link(f"Turn {turn}", href=game_address(fault["game_id"], turn, fault["seat"]))
    game = game_text(fault["score"], fault["played_on"], fault["dated"])
    cost = f", costing {points_text(fault['share'])}" if fault["share"] else ""
    return html.Li([link, f" of {game}{cost}"])


def _strengths(games: pl.DataFrame) -> Node:
    def total(column: str) -> int:
        return int(games[column].sum())

    record = Record(
        games=games.height,
        clean_games=None if games["quick"].any() else games.filter(mistakes=0).height,
        clues=total("clues"),
        wasted_clues=total("wasted_clue"),
        plays=total("plays"),
        failed_plays=total("failed_plays"),
        good_saves=total("good_saves"),
        good_signals=total("good_signals"),
        good_reads=total("good_reads"),
        critical_discards=total("blind_critical_discard") + total("clued_critical_discard"),
    )
    lines = [html.Li(prose(line)) for line in strengths(record)]
    return panel("What goes well", html.Ul(lines), id="strengths")
