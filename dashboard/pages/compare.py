"""Two players or two tags: the difference with its interval, and the causes that differ most."""

from dataclasses import replace
from functools import partial

from dash import Dash, Output, dcc, html

from analyzer.findings.causes import CAUSES
from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.intervals import FEWEST_GAMES, Comparison, Difference, compare
from analyzer.store.people import player_called
from analyzer.store.tags import tag_called
from analyzer.words.phrases import count, joined
from dashboard.components.addresses import address
from dashboard.components.basics import Node, link_button, panel, quiet, region, table, with_tip
from dashboard.components.fields import fields
from dashboard.components.improvement import ACCURACY_IS, figures
from dashboard.components.tags import by_tag
from dashboard.pages.filters import (
    Choice,
    as_stored,
    choice_field,
    common_choices,
    common_filter,
    filter_fold,
)
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database

Names = tuple[str, str]


def register(app: Dash) -> None:
    add_page(__name__, "/compare", _page)

    @app.callback(Output("compared", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> list[Node]:
        with database().read() as con:
            return _compared(_as_stored(Visit(query), con), con)


def _of_tags(visit: Visit) -> bool:
    return visit.text("by") == "tag"


def _as_stored(visit: Visit, con: Connection) -> Visit:
    called = tag_called if _of_tags(visit) else player_called
    sides = {side: called(con, name) for side in "ab" if (name := visit.text(side))}
    return Visit(as_stored(visit, con).query | sides)


def _page(visit: Visit) -> Page:
    noun, other = ("tag", "player") if _of_tags(visit) else ("player", "tag")
    with database().read() as con:
        visit = _as_stored(visit, con)
        names = queries.tag_names(con) if _of_tags(visit) else queries.player_names(con)
        choices = [c for c in common_choices(con, queries.variety(con)) if c.name != noun]
        compared = _compared(visit, con)
    sides = [
        choice_field(visit, Choice(f"{label} {noun}", side, names), "Choose")
        for label, side in (("First", "a"), ("Second", "b"))
    ]
    title = f"Compare two {noun}s"
    switch = link_button(f"Compare {other}s", address("/compare", by=other))
    content = [
        html.Div([html.H1(title), switch], className="titled"),
        fields(*sides, class_name="filters"),
        html.Div(filter_fold(visit, "/compare", choices), className="folds"),
        region("compared", compared),
    ]
    return Page(title, content)


def _compared(visit: Visit, con: Connection) -> list[Node]:
    chosen, first, second = common_filter(visit), visit.text("a"), visit.text("b")
    if not (first and second) or first == second:
        noun = "tags" if _of_tags(visit) else "players"
        ask = quiet(f"Choose two different {noun} to see how they differ.")
        if not _of_tags(visit):
            return [ask]
        tags = by_tag(queries.tag_totals(con, chosen), partial(_games_tagged, visit))
        return [ask, tags or quiet("No game has a tag yet. Add tags on a game's page.")]
    names = (first, second)
    sides = (
        replace(chosen, tag=name) if _of_tags(visit) else replace(chosen, player=name)
        for name in names
    )
    found = compare(con, *sides)
    if not found.figures:
        missing = names[found.games.index(0)]
        every_game = dcc.Link("See the games", href="/")
        return [panel(f"There is no graded game for {missing} here", every_game)]
    if _of_tags(visit):
        names = (f"“{first}”", f"“{second}”")
    return [_verdict(found, names), _causes(found, names, _of_tags(visit))]


def _games_tagged(visit: Visit, tag: str) -> str:
    return visit.address("/", tag=tag, by=None, a=None, b=None)


def _verdict(found: Comparison, names: Names) -> Node:
    accuracy = found.figures["accuracy"]
    first, second, gap, margin = figures(accuracy)
    both = f"{first} for {names[0]} and {second} for {names[1]}"
    if accuracy.margin is None:
        said = f"Too few games to tell: accuracy is {both}, but each needs {FEWEST_GAMES} deals."
    elif accuracy.is_clear:
        ahead = names[accuracy.gain > 0]
        said = f"Accuracy is higher for {ahead} by {gap}, give or take {margin}: it is {both}."
    else:
        said = (
            f"No clear difference: accuracy is {both}, and chance alone could part them by "
            f"{margin}."
        )
    shared = (
        f"They share {count(found.shared_deals, 'deal')} (the same cards in the same order), and "
        "on those they are compared deal by deal."
    )
    basis = joined(
        ACCURACY_IS,
        f"This rests on {count(found.games[0], 'graded game')} for {names[0]} and "
        f"{found.games[1]:,} for {names[1]}.",
        shared if found.shared_deals else "They share no deal, so luck of the cards plays a part.",
    )
    return html.Section(
        [html.P(said, className="headline"), quiet(basis)], className="night", id="verdict"
    )


def _causes(found: Comparison, names: Names, of_teams: bool) -> Node:
    costs = [(cause, found.figures[cause.column]) for cause in CAUSES]
    costs.sort(key=lambda pair: -abs(pair[1].gain))
    rows = [
        _row(with_tip(cause.name.capitalize(), cause.meaning), cost, names)
        for cause, cost in costs
        if cost.first or cost.second
    ]
    total = "All points lost" if of_teams else "All points that their teams lost"
    rows.append(_row(html.B(total), found.figures["lost"], names))
    return panel(
        "Points lost in an average game, the largest difference first",
        table(["Cause", *names, "Difference"], rows, "differences"),
        quiet(
            "± means give or take, and a difference that is smaller than that may be chance. "
            "One side's games on a single deal count as one game."
        ),
        id="causes",
    )


def _row(label: Node, found: Difference, names: Names) -> list[Node]:
    first, second, gap, margin = figures(found, 1)
    if found.margin is None:
        return [label, first, second, [gap, html.Div("too few games", className="quiet")]]
    amount = f"{gap}\N{NO-BREAK SPACE}±{margin}"
    verdict = f"more for {names[found.gain > 0]}" if found.is_clear else "may be chance"
    shown = html.B(amount) if found.is_clear else amount
    return [label, first, second, [shown, " ", html.Span(verdict, className="quiet")]]
