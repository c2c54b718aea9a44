"""All games: adding them, a chart of their mistakes, and a table to sort and filter."""

from dataclasses import replace
from typing import Any

import polars as pl
from dash import dcc, html

from analyzer.formats.limits import MAX_UPLOAD_BYTES
from analyzer.store import queries
from analyzer.store.database import read_meta
from analyzer.words.phrases import count
from dashboard.figures import mistakes_figure
from dashboard.pages.visit import Visit, any_of
from dashboard.palette import KIND_STYLES
from dashboard.ui import (
    Node,
    address,
    filter_form,
    game_address,
    notice,
    panel,
    quiet,
    select,
    table,
    widget,
)

_ENDINGS = {
    "strikeout": "strikeout",
    "lost_card": "lost",
    "abandoned": "stopped",
    "unfinished": "unfinished",
}
_HIGHEST_SCORE = 35


def layout(visit: Visit) -> list[Node]:
    query = visit.query
    chosen = replace(
        visit.rules_filter(),
        player=query.get("player"),
        min_score=visit.number("min"),
        max_score=visit.number("max"),
        kind=query.get("kind"),
    )
    sort = query["sort"] if query.get("sort") in queries.SORTS else "date"
    descending = query.get("order") != "up"
    with visit.database.read() as con:
        variants, rebuilding = queries.variants(con), read_meta(con).get("rebuilding") == "yes"
        names, total = queries.player_names(con), queries.count_games(con, chosen)
        pages = max(1, -(-total // queries.PAGE_SIZE))
        page = min(visit.number("page") or 1, pages)
        games = queries.page_of_games(con, chosen, sort, descending, page - 1)
    uploader = widget("upload", {"limit": MAX_UPLOAD_BYTES})
    notices = [
        notice("The games are being analysed again, so some are missing for now.")
    ] * rebuilding
    if not variants:
        return [*notices, *_welcome(uploader)]
    if visit.demo:
        notices.append(
            notice(
                "This is the demo, with example games. Games that you add here stay in the "
                "demo; hanabi-review serve opens your own collection."
            )
        )
    scores = any_of([str(score) for score in range(_HIGHEST_SCORE, -1, -1)])
    kinds = {"": "Any"} | {kind: style.label for kind, style in KIND_STYLES.items()}
    filters = filter_form(
        "/",
        select(
            "Player",
            "player",
            any_of(names) | ({chosen.player: chosen.player} if chosen.player else {}),
            chosen.player,
        ),
        *visit.rules_fields(variants),
        select("Score from", "min", scores, chosen.min_score),
        select("Score up to", "max", scores, chosen.max_score),
        select("Mistake", "kind", kinds, chosen.kind),
        sort=query.get("sort"),
        order=query.get("order"),
    )
    head = [html.H1("Games"), *notices, uploader, filters]
    if not total:
        return [*head, panel("No game matches", dcc.Link("Clear the filters", href="/"))]
    first = (page - 1) * queries.PAGE_SIZE + 1
    listing = _table(visit, games, first, sort, descending)
    return [
        *head,
        _chart(games, first),
        panel(count(total, "game"), listing, _pager(visit, page, pages)),
    ]


def _welcome(uploader: Node) -> list[Node]:
    ways = [
        html.Li("Played on hanab.live? Drop its JSON export below, or paste a link to the replay."),
        html.Li(
            [
                "Playing with real cards? ",
                dcc.Link("Record the game as you play", href="/record"),
                ".",
            ]
        ),
        html.Li(
            ["Many files? Run ", html.Code("hanabi-review load FOLDER"), " and reload this page."]
        ),
        html.Li(["Just looking? Run ", html.Code("hanabi-review demo"), " for example games."]),
    ]
    return [html.H1("No games yet"), panel("Add your first game", html.Ul(ways), uploader)]


def _name(game: dict[str, Any]) -> str:
    return str(game["title"] or ", ".join(game["players"]))


def _chart(games: pl.DataFrame, first: int) -> Node:
    rows = games.to_dicts()
    labels = [f"{_name(game)} ({game['score']}/{game['top_score']})" for game in rows]
    links = [game_address(game["game_id"]) for game in rows]
    ticks = [str(first + n) for n in range(len(rows))]
    figure = mistakes_figure(
        "games", games, labels, links, "The games below. Click a bar to open one.", ticks
    )
    return panel("Mistakes per game", figure)


def _table(visit: Visit, games: pl.DataFrame, first: int, sort: str, descending: bool) -> Node:
    def heading(label: str, key: str) -> Node:
        flipped = descending if key == sort else key in ("players", "variant")
        link = address(
            "/", **visit.query | {"sort": key, "order": "up" if flipped else "", "page": ""}
        )
        return dcc.Link(label + (" ↓" if descending else " ↑") * (key == sort), href=link)

    headings = [
        "#",
        heading("Players", "players"),
        heading("Score", "score"),
        heading("Mistakes", "mistakes"),
        heading("Variant", "variant"),
        heading("Date", "date"),
    ]
    rows = [_row(number, game) for number, game in enumerate(games.iter_rows(named=True), first)]
    return table(headings, rows, "games")


def _row(number: int, game: dict[str, Any]) -> list[Node]:
    name = [dcc.Link(_name(game), href=game_address(game["game_id"]))]
    players = html.Div(", ".join(game["players"]), className="quiet") if game["title"] else None
    verdict = _ENDINGS.get(game["outcome"], game["rating"])
    kinds = [
        html.Span(
            [html.Span(style.sign, style={"color": style.color}), str(game[kind])],
            title=style.label,
            className="count",
        )
        for kind, style in KIND_STYLES.items()
        if game[kind]
    ]
    return [
        number,
        [*name, players],
        [
            html.Strong(f"{game['score']}/{game['top_score']} "),
            html.Span(verdict, className="quiet"),
        ],
        [html.Strong(f"{game['mistakes']} "), *kinds]
        if game["judged"]
        else html.Span("not judged", className="quiet"),
        game["variant"],
        str(game["played_on"]),
    ]


def _pager(visit: Visit, page: int, pages: int) -> Node:
    def link(label: str, to: int) -> Node:
        href = address("/", **visit.query | {"page": str(to)})
        return dcc.Link(label, href=href, className="button small") if 1 <= to <= pages else None

    parts = [
        link("← Previous", page - 1),
        quiet(f"Page {page:,} of {pages:,}"),
        link("Next →", page + 1),
    ]
    return html.Div(parts, className="tools pager") if pages > 1 else None
