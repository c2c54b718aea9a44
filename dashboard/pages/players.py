"""Players side by side, and merging the names that belong to one person."""

import polars as pl
from dash import dcc, html

from analyzer.store import queries
from dashboard.figures import mistakes_figure
from dashboard.pages.visit import Visit
from dashboard.palette import KIND_STYLES
from dashboard.ui import (
    Node,
    action,
    address,
    filter_form,
    form,
    panel,
    player_link,
    quiet,
    select,
    table,
    text_field,
)

CHARTED_PLAYERS = 10


def layout(visit: Visit) -> list[Node]:
    with visit.database.read() as con:
        totals = queries.player_totals(con, visit.rules_filter())
        variants, names, merges = (
            queries.variants(con),
            queries.player_names(con),
            queries.merges(con),
        )
    if not names:
        return [
            html.H1("Players"),
            html.P(["Players appear here once you ", dcc.Link("add a game", href="/"), "."]),
        ]
    comparison = (
        _comparison(totals) if totals.height else [panel("No judged game matches these filters")]
    )
    return [
        html.H1("Players"),
        quiet(
            "A mistake counts for whoever was at fault, who is often not the one who held the card."
        ),
        filter_form("/players", *visit.rules_fields(variants)),
        *comparison,
        _merging(names, merges),
    ]


def _comparison(totals: pl.DataFrame) -> list[Node]:
    top = totals.head(CHARTED_PLAYERS)
    names = top["player"].to_list()
    links = [address("/player", name=name) for name in names]
    ticks = [name if len(name) < 16 else name[:14] + "…" for name in names]
    headings = [
        "Player",
        "Games",
        "Mistakes per game",
        *(s.label for s in KIND_STYLES.values()),
        "Good saves per game",
        "Average score",
    ]
    rows = [
        [
            player_link(row["player"]),
            f"{row['games']:,}",
            html.Strong(f"{row['mistakes']:.2f}"),
            *(f"{row[kind]:.2f}" for kind in KIND_STYLES),
            f"{row['good_saves']:.2f}",
            f"{row['score']:.1f}",
        ]
        for row in totals.iter_rows(named=True)
    ]
    return [
        panel("Mistakes per game", mistakes_figure("players", top, names, links, "", ticks)),
        panel("Side by side, most games first", table(headings, rows, "players")),
    ]


def _merging(names: list[str], merges: pl.DataFrame) -> Node:
    merged = [
        html.Li([f"{name} counts as {into} ", action("Separate", "unmerge", name=name)])
        for name, into in merges.iter_rows()
    ]
    return panel(
        "One person, several names",
        quiet(
            "This applies to every game, and to those you add later. To rename someone in "
            "one game only, open that game."
        ),
        form(
            "merge",
            select("Count", "name", {name: name for name in names}),
            text_field("as", "into", required=True),
            submit="Merge",
        ),
        html.Ul(merged, className="plain"),
    )
