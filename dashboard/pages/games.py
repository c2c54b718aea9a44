"""All games: where their points went, a list by date, and the folds that add and filter them."""

from dataclasses import replace
from functools import partial
from itertools import groupby

import polars as pl
from dash import Dash, Input, Output, State, dcc, html

from analyzer.store import queries
from analyzer.store.database import Connection
from analyzer.store.evenings import groups_by_day
from analyzer.store.points import runs_of_games
from analyzer.store.queries import Filter
from analyzer.store.tags import tags_by_game
from analyzer.words.phrases import count
from dashboard.board.palette import KIND_STYLES
from dashboard.components.basics import Node, link_button, notice, panel, player_link, quiet, region
from dashboard.components.game_list import day_heading, game_row
from dashboard.components.overview import overview
from dashboard.components.progress import ungraded_note
from dashboard.pages import upload, welcome
from dashboard.pages.filters import (
    Choice,
    as_stored,
    common_choices,
    common_filter,
    filter_fold,
    if_several,
)
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database

_ONE_DEAL = "These games were played on one deal: the same cards in the same order. "
_UNNAMED = (
    "These games came without names, so their seats count for nobody. Open one and choose "
    "“Edit names and date”, or add a log of it that has the names. "
)


def register(app: Dash) -> None:
    add_page(__name__, "/", _page)
    upload.register(app)
    welcome.register(app)

    @app.callback(Output("games-head", "children"), Output("games-list", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, Node]:
        with database().read() as con:
            return _head_and_list(as_stored(Visit(query), con), con)

    @app.callback(
        Output("games-filters", "children"), Input("uploaded", "data"), State("visit", "data")
    )
    def offer_new_choices(_: object, query: dict[str, str]) -> Node:
        with database().read() as con:
            return _filters(as_stored(Visit(query), con), con)


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit = as_stored(visit, con)
        head, listing = _head_and_list(visit, con)
        folds = [
            upload.uploader(listing is None, welcome.other_ways()),
            region("games-filters", _filters(visit, con)),
        ]
    content = [
        region("games-head", head),
        html.Div(folds, className="folds"),
        upload.upload_result(),
        region("games-list", listing),
    ]
    return Page("Games", content)


def _filters(visit: Visit, con: Connection) -> list[Node]:
    variety = queries.variety(con)
    scores = if_several({str(score): str(score) for score in reversed(variety.scores)})
    kinds = {kind: KIND_STYLES[kind].label for kind in variety.kinds}
    choices = [
        Choice("Player", "player", queries.player_names(con)),
        *(common := common_choices(con, variety)),
        Choice("Score from", "min", scores),
        Choice("Score up to", "max", scores),
        Choice("Their mistake" if visit.text("player") else "Mistake", "kind", kinds),
    ]
    has_tags = any(choice.name == "tag" and choice.offered for choice in common)
    compare = link_button("Compare tags", "/compare?by=tag") if has_tags else None
    return [filter_fold(visit, "/", choices), compare]


def _chosen(visit: Visit) -> Filter:
    return replace(
        common_filter(visit),
        player=visit.text("player"),
        min_score=visit.number("min"),
        max_score=visit.number("max"),
        kind=visit.text("kind"),
        deal_id=visit.text("deal"),
        unnamed=visit.text("unnamed") is not None,
    )


def _head_and_list(visit: Visit, con: Connection) -> tuple[list[Node], list[Node] | None]:
    """The list is None while there is no game at all."""
    chosen = _chosen(visit)
    tally = queries.count_games(con, chosen)
    if not tally.games and not queries.count_games(con, Filter()).games:
        return [_title("No games yet"), welcome.welcome()], None
    head = [_title("Games"), welcome.examples_note(con)]
    if not tally.games:
        return head, [panel("No game matches", dcc.Link("Show every game", href="/"))]
    link = partial(visit.address, "/")
    every_deal = dcc.Link("Show every deal", href=link(deal=None, page=None))
    every_game = dcc.Link("Show every game", href=link(unnamed=None, page=None))
    head += [
        notice(_ONE_DEAL, every_deal) if chosen.deal_id else None,
        notice(_UNNAMED, every_game) if chosen.unnamed else None,
        overview(runs_of_games(con, chosen, tally.games), _of_mistakes(visit), link),
    ]
    return head, [notice(ungraded_note(*tally)), _listing(visit, con, chosen, tally.games)]


def _title(text: str) -> Node:
    play = dcc.Link("Play a game with coaches", href="/play", className="button small")
    return html.Div([html.H1(text), play], className="titled")


def _of_mistakes(visit: Visit) -> bool:
    return visit.text("view") == "mistakes"


def _listing(visit: Visit, con: Connection, chosen: Filter, total: int) -> Node:
    asked = visit.query.get("sort", "")
    sort, descending = asked if asked in queries.SORTS else "date", visit.text("order") != "up"
    paging = visit.paging(total, queries.PAGE_SIZE)
    games = queries.page_of_games(con, chosen, sort, descending, paging.skipped)
    whose = chosen.player and quiet(
        "Accuracy and counts of mistakes are for ",
        player_link(chosen.player),
        " alone. The points are the whole team's.",
    )
    sorts = _sorts(visit, sort, descending) if total > 1 else None
    return html.Section(
        [
            html.Div([html.H2(count(total, "game")), sorts], className="titled"),
            whose,
            html.Ul(_rows(con, games, sort, _of_mistakes(visit)), className="games"),
            paging.links("/"),
        ],
        className="panel",
    )


def _rows(con: Connection, games: pl.DataFrame, sort: str, of_mistakes: bool) -> list[Node]:
    tags = tags_by_game(con, games["game_id"].to_list())
    groups = groups_by_day(con, games) if sort == "date" else {}
    rows = []
    for day, same in groupby(games.to_dicts(), lambda game: game["played_on"]):
        played = list(same)
        if groups:
            rows.append(day_heading(day, any(game["dated"] for game in played), groups[day]))
        rows += [game_row(game, tags[game["game_id"]], of_mistakes, sort) for game in played]
    return rows


def _sorts(visit: Visit, sort: str, descending: bool) -> Node:
    def link(key: str) -> Node:
        arrow = (" ↓" if descending else " ↑") if key == sort else ""
        order = "up" if key == sort and descending else None
        href = visit.address("/", sort=key, order=order, page=None)
        return dcc.Link(key.capitalize() + arrow, href=href, scrollToTop=False)

    keys = ("date", "score", "mistakes" if _of_mistakes(visit) else "accuracy")
    return html.Div(["Order by", *map(link, keys)], className="sorts quiet")
