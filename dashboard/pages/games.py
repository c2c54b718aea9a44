"""All games: adding them, a chart of their mistakes, and a table to sort and filter."""

from dataclasses import replace
from typing import Any, NamedTuple

import polars as pl
from dash import Dash, Output, dcc, html

from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.queries import Filter
from analyzer.store.tags import tags_by_game
from analyzer.words.phrases import count
from dashboard.board.palette import KIND_STYLES
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, notice, panel, player_link, quiet, region, table
from dashboard.components.fields import fields
from dashboard.components.figures import Bar, mistakes_figure
from dashboard.components.player_record import PARTLY_JUDGED, accuracy_cell, day_text
from dashboard.components.progress import waiting_note
from dashboard.components.tags import by_tag, tag_links
from dashboard.pages import upload
from dashboard.pages.filters import as_stored, common_fields, common_filter, filter_field
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services

_ENDINGS = {
    "strikeout": "strikeout",
    "lost_card": "lost",
    "abandoned": "stopped",
    "unfinished": "unfinished",
}
_HIGHEST_SCORE = 35
_ONE_DEAL = "These games were played on one deal: the same cards in the same order. "
_UNNAMED = (
    "These games came without names, so their seats count for nobody. Open one and choose "
    "“Edit names and date”, or add a log of it that has the names. "
)
_DEMO = (
    "This is the demo, with example games. Games that you add here stay in the demo; "
    "hanabi-review serve opens your own collection."
)


class Order(NamedTuple):
    by: str
    descending: bool


def register(app: Dash) -> None:
    add_page(__name__, "/", _page)
    upload.register(app)

    @app.callback(
        Output("games-head", "children"),
        Output("games-filters", "hidden"),
        Output("games-list", "children"),
        *LIVE,
    )
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, bool, Node]:
        with database().read() as con:
            empty = not queries.count_games(con, Filter()).games
            visit = as_stored(Visit(query), con)
            return _head(empty), empty, None if empty else _listing(visit, con)


def _page(visit: Visit) -> Page:
    with database().read() as con:
        empty = not queries.count_games(con, Filter()).games
        visit = as_stored(visit, con)
        content = [
            region("games-head", _head(empty)),
            upload.uploader(),
            html.Div(_filters(visit, con), id="games-filters", hidden=empty),
            region("games-list", None if empty else _listing(visit, con)),
        ]
    return Page("Games", content)


def _head(empty: bool) -> list[Node]:
    play = dcc.Link("Play a game with coaches", href="/play", className="button primary")
    title = html.Div([html.H1("No games yet" if empty else "Games"), play], className="titled")
    if not empty:
        return [title, notice(_DEMO) if services().demo else None]
    record = dcc.Link("Record the game as you play", href="/record")
    ways: list[Node] = [
        ["New to Hanabi? Play a game with coaches, and it is reviewed when it ends."],
        ["Played on hanab.live? Drop its JSON export below, or paste a link to the replay."],
        ["Playing with real cards? ", record, "."],
        [
            "Thousands of games? Run ",
            html.Code("hanabi-review load FOLDER"),
            " and reload this page.",
        ],
        ["Just looking? Run ", html.Code("hanabi-review demo"), " for example games."],
    ]
    return [title, panel("Add your first game", html.Ul([html.Li(way) for way in ways]))]


def _filters(visit: Visit, con: Connection) -> Node:
    scores = [str(score) for score in range(_HIGHEST_SCORE, -1, -1)]
    kinds = {kind: style.label for kind, style in KIND_STYLES.items()}
    return fields(
        filter_field(visit, "Player", "player", queries.player_names(con)),
        *common_fields(visit, con),
        filter_field(visit, "Score from", "min", scores),
        filter_field(visit, "Score up to", "max", scores),
        filter_field(visit, "Their mistake" if visit.text("player") else "Mistake", "kind", kinds),
        class_name="filters",
    )


def _listing(visit: Visit, con: Connection) -> list[Node]:
    player = visit.text("player")
    chosen = replace(
        common_filter(visit),
        player=player,
        min_score=visit.number("min"),
        max_score=visit.number("max"),
        kind=visit.text("kind"),
        deal_id=visit.text("deal"),
        unnamed=visit.text("unnamed") is not None,
    )
    total, _, waiting = queries.count_games(con, chosen)
    if not total:
        return [panel("No game matches", dcc.Link("Clear the filters", href="/"))]
    sort = visit.query.get("sort", "")
    order = Order(sort if sort in queries.SORTS else "date", visit.text("order") != "up")
    paging = visit.paging(total, queries.PAGE_SIZE)
    games = queries.page_of_games(con, chosen, order.by, order.descending, paging.skipped)
    games = games.with_row_index("place", paging.skipped + 1)
    whose = None
    if player:
        link = player_link(player)
        whose = quiet("Accuracy and mistakes are for ", link, " alone, not for the team.")
    tags = tags_by_game(con, games["game_id"].to_list())
    rows = [_row(game, tags[game["game_id"]]) for game in games.iter_rows(named=True)]
    listing = table(_headings(visit, order), rows, "games")
    chart = panel(f"{player}'s mistakes per game" if player else "Mistakes per game", _chart(games))
    compared = by_tag(
        queries.tag_totals(con, chosen), lambda tag: visit.address("/", tag=tag, page=None)
    )
    every_deal = dcc.Link("Show every deal", href=visit.address("/", deal=None, page=None))
    every_game = dcc.Link("Show every game", href=visit.address("/", unnamed=None, page=None))
    return [
        notice(_ONE_DEAL, every_deal) if chosen.deal_id else None,
        notice(_UNNAMED, every_game) if chosen.unnamed else None,
        notice(waiting_note(waiting, total, "The mistakes found there may change.")),
        html.Div([chart, compared], className="pair"),
        panel(count(total, "game"), whose, listing, paging.links("/")),
    ]


def _name(game: dict[str, Any]) -> str:
    return str(game["title"] or ", ".join(game["players"]))


def _chart(games: pl.DataFrame) -> Node:
    bars = [
        Bar(
            counts=game,
            tick=str(game["place"]),
            label=f"{_name(game)} ({game['score']}/{game['top_score']})",
            link=game_address(game["game_id"]),
            is_graded=game["graded"],
        )
        for game in games.iter_rows(named=True)
    ]
    return mistakes_figure("games", bars, "The games below. Click a bar to open one.")


def _headings(visit: Visit, order: Order) -> list[Node]:
    def heading(key: str) -> Node:
        label, next_is_up = key.capitalize(), key in ("players", "variant")
        if key == order.by:
            label, next_is_up = f"{label} {'↓' if order.descending else '↑'}", order.descending
        href = visit.address("/", sort=key, order="up" if next_is_up else None, page=None)
        return dcc.Link(label, href=href, scrollToTop=False)

    return ["#", *map(heading, ("players", "score", "accuracy", "mistakes", "variant", "date"))]


def _row(game: dict[str, Any], tags: list[str]) -> list[Node]:
    link = dcc.Link(_name(game), href=game_address(game["game_id"]), className="game-name")
    unnamed = game["unnamed_seats"]
    made_up = "made-up names" if unnamed == game["player_count"] else count(unnamed, "made-up name")
    about = [
        html.Span(", ".join(game["players"])) if game["title"] else None,
        html.Span("with coaches", className="coached") if game["coached"] else None,
        html.Em(made_up) if unnamed else None,
        *tag_links(tags),
    ]
    verdict = _ENDINGS.get(game["outcome"], game["rating"])
    score = html.Strong(f"{game['score']}/{game['top_score']} ")
    return [
        game["place"],
        [link, html.Div(about, className="quiet about-game")],
        [score, html.Span(verdict, className="quiet")],
        accuracy_cell(game["accuracy"], game["graded"], game["waiting"]),
        _mistakes(game),
        game["variant"],
        day_text(game["played_on"], game["dated"]),
    ]


def _mistakes(game: dict[str, Any]) -> Node:
    if not (game["graded"] or game["mistakes"]):
        return "–"
    kinds = [
        html.Span(
            [html.Span(style.sign, style={"color": style.color}), str(game[kind])],
            title=style.label,
            className="count",
        )
        for kind, style in KIND_STYLES.items()
        if game[kind]
    ]
    caveat = "so far" if game["waiting"] else ""
    if not game["waiting"] and (game["open_turns"] or not game["graded"]):
        caveat = PARTLY_JUDGED
    note = html.Div(caveat, className="quiet") if caveat else None
    return [html.Strong(f"{game['mistakes']} "), *kinds, note]
