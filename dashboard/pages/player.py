"""One player's progress over time, the habit to work on, and what goes well."""

from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl
from dash import Dash, Output, dcc, html

from analyzer.conventions.profile import Profile
from analyzer.findings.families import REASONS
from analyzer.findings.model import Habit
from analyzer.practice.course import lesson_against
from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.queries import Filter
from dashboard.components.addresses import address, game_address, homework_address, lesson_address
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
    with_tip,
)
from dashboard.components.improvement import improvement
from dashboard.components.player_record import (
    ACCURACY_TIP,
    day_text,
    how_often,
    partly_judged_note,
    points_text,
    quarters,
    strengths,
)
from dashboard.components.progress import averages_note
from dashboard.pages.filters import as_stored, common_choices, common_filter, filter_fold
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database


@dataclass
class _Tendency:
    """A habit, over all the reasons that bear its name."""

    habit: Habit
    reasons: list[str] = field(default_factory=list)
    times: int = 0
    points: float = 0


def register(app: Dash) -> None:
    add_page(__name__, "/player", _page)

    @app.callback(*(Output(f"player-{n}", "children") for n in ("stats", "head", "record")), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, Node, Node]:
        with database().read() as con:
            return _parts(as_stored(Visit(query), con), con)


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit = as_stored(visit, con)
        choices, (stats, head, record) = (
            common_choices(con, queries.variety(con)),
            _parts(visit, con),
        )
    name = visit.text("name")
    links = [
        link_button("Homework", address("/practice", player=name)),
        link_button("All their games", visit.address("/", player=name, name=None)),
        link_button("Compare with…", visit.address("/compare", a=name, name=None)),
    ]
    heading = [html.H1(name or "Player"), region("player-stats", stats, "stats")]
    content = [
        html.Div(heading, className="titled"),
        region("player-head", head),
        html.Div([filter_fold(visit, "/player", choices), *links], className="folds"),
        region("player-record", record),
    ]
    return Page(name or "Player", content)


def _parts(visit: Visit, con: Connection) -> tuple[Node, Node, Node]:
    """The numbers in the heading, the answer below it, and the panels at the end."""
    chosen = replace(common_filter(visit), player=visit.query.get("name", ""))
    found = queries.player_totals(con, chosen).to_dicts()
    if not found:
        return None, panel("No game of this player matches"), None
    (totals,), games = found, queries.graded_games(con, chosen)
    left_out = notice(averages_note(totals["games"], totals["graded"], totals["waiting"]))
    if not games.height:
        return _stats(totals), improvement(games), left_out
    partly = notice(partly_judged_note(totals["partly_judged"], totals["games"]))
    pair = html.Div(
        [_habit(con, chosen, _mostly_signals(games)), _strengths(games)], className="pair"
    )
    return _stats(totals), improvement(games), [left_out, partly, pair]


def _stats(totals: dict[str, Any]) -> list[Node]:
    games = [
        stat(f"{totals['games']:,}", "game" if totals["games"] == 1 else "games"),
        stat(f"{totals['score']:.1f}", "average score"),
    ]
    if totals["accuracy"] is None:
        return games
    return [*games, stat(f"{totals['accuracy']:.0f}", with_tip("accuracy", ACCURACY_TIP))]


def _mostly_signals(games: pl.DataFrame) -> bool:
    return 2 * games.filter(pl.col("profile") != Profile.BASIC).height > games.height


def _tendencies(con: Connection, chosen: Filter, has_signals: bool) -> list[_Tendency]:
    """The costliest first. Each has the tip of its costliest reason."""
    by_name: dict[str, _Tendency] = {}
    for reason, times, points in queries.habits(con, chosen).rows():
        named = REASONS[reason].habit_under(has_signals)
        tendency = by_name.setdefault(named.name, _Tendency(named))
        tendency.reasons.append(reason)
        tendency.times += times
        tendency.points += points
    return sorted(by_name.values(), key=lambda each: (-each.points, -each.times))


def _habit(con: Connection, chosen: Filter, has_signals: bool) -> Node:
    title, tendencies = "The habit to work on", _tendencies(con, chosen, has_signals)
    if not tendencies:
        return panel(title, html.P("None found so far. Keep it up!"), id="habit")
    costliest, *others = tendencies
    examples = queries.habit_examples(con, chosen, costliest.reasons).to_dicts()
    rest = [[prose(o.habit.name), f"{o.times:,}", quarters(o.points)] for o in others]
    more = html.Details([html.Summary("Other habits"), table(["Habit", "Times", "Points"], rest)])
    cost = points_text(costliest.points)
    return panel(
        title,
        html.H3(prose(costliest.habit.name)),
        quiet(f"{how_often(costliest.times).capitalize()}, costing {cost}."),
        html.P(prose(costliest.habit.tip), className="better"),
        html.Ul([_example(example) for example in examples]),
        _practise(chosen.player or "", costliest.reasons[0]),
        more if rest else None,
        id="habit",
    )


def _practise(player: str, reason: str) -> Node:
    lesson = lesson_against(reason)
    if lesson is None:
        return None
    start = dcc.Link(
        "Practise this habit", homework_address(player, reason), className="button primary"
    )
    taught = dcc.Link("Learn it in two minutes", lesson_address(lesson.name))
    return html.Div([start, taught], className="tools")


def _example(fault: dict[str, Any]) -> Node:
    turn = fault["move_turn"]
    link = dcc.Link(f"Turn {turn}", href=game_address(fault["game_id"], turn, fault["seat"]))
    day = day_text(fault["played_on"], fault["dated"])
    game = f"the {fault['score']}-point game {'of ' if fault['dated'] else ''}{day}"
    cost = f", costing {points_text(fault['share'])}" if fault["share"] else ""
    return html.Li([link, f" of {game}{cost}"])


def _strengths(games: pl.DataFrame) -> Node:
    lines = [html.Li(prose(line)) for line in strengths(games)]
    return panel("What goes well", html.Ul(lines), id="strengths")
