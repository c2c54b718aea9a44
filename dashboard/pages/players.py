"""Players side by side, and merging the names that belong to one person."""

from functools import partial
from typing import Any

import polars as pl
from dash import MATCH, Dash, Input, Output, State, ctx, dcc, html

from analyzer.findings.causes import CAUSES
from analyzer.replay.seats import spelling_key
from analyzer.store import edits, queries
from analyzer.store.database import Connection
from analyzer.store.people import Merges
from analyzer.words.phrases import count
from dashboard.components.addresses import address, player_address
from dashboard.components.basics import (
    Node,
    link_button,
    notice,
    panel,
    player_link,
    quiet,
    region,
    table,
    with_tip,
)
from dashboard.components.charts import CAUSE_PARTS, KIND_PARTS, by_name, legend, present, stacked
from dashboard.components.fields import button, dropdown, fields, options, text_field
from dashboard.components.improvement import ACCURACY_IS
from dashboard.components.overview import views
from dashboard.components.player_record import accuracy_heading, games_cell, mean_accuracy_cell
from dashboard.components.progress import averages_note
from dashboard.pages.feedback import redraw, say
from dashboard.pages.filters import as_stored, common_choices, common_filter, filter_fold
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError

CHARTED_PLAYERS = 10


def register(app: Dash) -> None:
    add_page(__name__, "/players", _page)

    @app.callback(
        *(Output(n, "children") for n in ("players-chart", "comparison", "merges")), *LIVE
    )
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, Node, Node]:
        with database().read() as con:
            return *_comparison(as_stored(Visit(query), con), con), _merges(con)

    @app.callback(Output("merge-name", "options"), Input("edited", "data"))
    def offer_names(_: object) -> list[Any]:
        with database().read() as con:
            return options(queries.player_names(con))

    @app.callback(
        Input("merge", "n_clicks"),
        Input("merge-into", "n_submit"),
        State("merge-name", "value"),
        State("merge-into", "value"),
    )
    def merge(_clicks: int, _enters: int, name: str | None, into: str) -> None:
        if not name:
            raise HanabiError("choose the name that should count as another")
        edits.merge_player(database(), name, into)
        with database().read() as con:
            say(f"{name} now counts as {Merges(con).person(con, name)}.")
        redraw()

    @app.callback(Input({"separate": MATCH}, "n_clicks"))
    def separate(_: int) -> None:
        edits.unmerge_player(database(), bytes.fromhex(ctx.triggered_id["separate"]).decode())
        say("The names are separate again.")
        redraw()


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit, names = as_stored(visit, con), queries.player_names(con)
        if not names:
            add = dcc.Link("add a game", href="/")
            why = _left_out(con) or html.P(["Players appear here once you ", add, "."])
            return Page("Players", [html.H1("Players"), why])
        compare = link_button(
            "Compare two players", visit.address("/compare", page=None, view=None)
        )
        fold = filter_fold(visit, "/players", common_choices(con, queries.variety(con)))
        chart, listing = _comparison(visit, con)
        content = [
            html.Div([html.H1("Players"), compare if len(names) > 1 else None], className="titled"),
            region("players-chart", chart),
            html.Div(fold, className="folds"),
            _left_out(con),
            region("comparison", listing),
            _merging(names, _merges(con)),
        ]
    return Page("Players", content)


def _left_out(con: Connection) -> Node:
    games = queries.count_games(con, queries.Filter(unnamed=True)).games
    if not games:
        return None
    text = f"In {count(games, 'game')}, seats have only made-up names, and count for nobody. "
    return notice(text, dcc.Link("Give them names", href=address("/", unnamed=1)))


def _comparison(visit: Visit, con: Connection) -> tuple[Node, Node]:
    chosen = common_filter(visit)
    total = queries.count_players(con, chosen)
    if not total:
        return panel("No game matches these filters"), None
    paging = visit.paging(total, queries.PLAYERS_PAGE_SIZE)
    players = queries.player_totals(con, chosen, paging.skipped)
    headings = ["Player", "Games", accuracy_heading(), "Average score", "Costliest mistakes"]
    listing = panel(
        f"{count(total, 'player')}, most games first",
        table(headings, map(_row, players.to_dicts()), "players"),
        quiet(f"{ACCURACY_IS} ± means give or take. Open a name to see if they are improving."),
        paging.links("/players"),
    )
    left_out = notice(averages_note(*queries.count_games(con, chosen)))
    return _chart(visit, players.filter(pl.col("graded") > 0)), [left_out, listing]


def _chart(visit: Visit, players: pl.DataFrame) -> Node:
    if players.is_empty():
        return None
    of_mistakes, shown = visit.text("view") == "mistakes", players.head(CHARTED_PLAYERS)
    parts, names = present(KIND_PARTS if of_mistakes else CAUSE_PARTS, shown), shown["player"]
    columns = shown.with_columns(label=names, link=pl.Series(map(player_address, names)))
    said = "The points that each player's own moves cost in an average game."
    if of_mistakes:
        said = "The mistakes that each player was at fault for in an average game."
    switch = views(of_mistakes, partial(visit.address, "/players"))
    return html.Section(
        [
            html.P(said, className="headline"),
            stacked("players", columns, parts, by_name(names.to_list())) if parts else None,
            None if parts else html.P("There are none so far."),
            html.Div([legend(parts), switch], className="under-chart"),
            quiet(f"These are the first {shown.height} below.")
            if players.height > shown.height
            else None,
        ],
        className="night",
    )


def _row(player: dict[str, Any]) -> list[Node]:
    cause = max(CAUSES, key=lambda cause: player[cause.column] or 0)
    return [
        player_link(player["player"]),
        games_cell(player),
        mean_accuracy_cell(player),
        f"{player['score']:.1f}",
        with_tip(cause.name.capitalize(), cause.meaning) if player[cause.column] else "–",
    ]


def _merges(con: Connection) -> Node:
    return html.Ul([_merge(*names) for names in queries.merges(con).iter_rows()], className="plain")


def _merge(name: str, into: str) -> Node:
    verb = "is spelled" if spelling_key(name) == spelling_key(into) else "counts as"
    # In hex, since Dash reads some characters of an id as its own syntax.
    separate = button("Separate", {"separate": name.encode().hex()}, "small")
    return html.Li([f"{name} {verb} {into} ", separate])


def _merging(names: list[str], merges: Node) -> Node:
    return panel(
        "One person, several names",
        quiet(
            "This applies to every game, and to those you add later. To rename someone in "
            "one game only, open that game."
        ),
        fields(
            dropdown("Count", "merge-name", names, placeholder="a name"),
            text_field("as", "merge-into"),
            button("Merge", "merge"),
        ),
        region("merges", merges),
    )
