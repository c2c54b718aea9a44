"""Players side by side, and merging the names that belong to one person."""

from typing import Any

from dash import MATCH, Dash, Input, Output, State, ctx, dcc, html

from analyzer.replay.seats import spelling_key
from analyzer.store import edits, queries
from analyzer.store.database import Connection
from analyzer.store.people import Merges
from analyzer.words.phrases import count
from dashboard.board.palette import KIND_STYLES
from dashboard.components.addresses import address, player_address
from dashboard.components.basics import Node, notice, panel, player_link, quiet, region, table
from dashboard.components.fields import button, dropdown, fields, options, text_field
from dashboard.components.figures import Bar, mistakes_figure
from dashboard.components.player_record import accuracy_heading, games_cell, mean_accuracy_cell
from dashboard.components.progress import averages_note
from dashboard.pages.feedback import redraw, say
from dashboard.pages.filters import as_stored, common_fields, common_filter
from dashboard.pages.progress import LIVE
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError

CHARTED_PLAYERS = 10


def register(app: Dash) -> None:
    add_page(__name__, "/players", _page)

    @app.callback(Output("comparison", "children"), Output("merges", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> tuple[Node, Node]:
        with database().read() as con:
            return _comparison(as_stored(Visit(query), con), con), _merges(con)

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
        content = [
            html.H1("Players"),
            quiet(
                "Compare players by accuracy: a count of mistakes weighs a slip like a blunder. A "
                "mistake counts for whoever was at fault, who often did not hold the card."
            ),
            _left_out(con),
            fields(*common_fields(visit, con), class_name="filters"),
            region("comparison", _comparison(visit, con)),
            _merging(names, _merges(con)),
        ]
    return Page("Players", content)


def _left_out(con: Connection) -> Node:
    games = queries.count_games(con, queries.Filter(unnamed=True)).games
    if not games:
        return None
    text = f"In {count(games, 'game')}, seats have only made-up names, and count for nobody. "
    return notice(text, dcc.Link("Give them names", href=address("/", unnamed=1)))


def _comparison(visit: Visit, con: Connection) -> list[Node]:
    chosen = common_filter(visit)
    total = queries.count_players(con, chosen)
    if not total:
        return [panel("No game matches these filters")]
    paging = visit.paging(total, queries.PLAYERS_PAGE_SIZE)
    players = queries.player_totals(con, chosen, paging.skipped).to_dicts()
    bars = [_bar(player) for player in players if player["graded"]][:CHARTED_PLAYERS]
    which = f"The first {len(bars)} above" if len(players) > CHARTED_PLAYERS else ""
    headings = [
        "Player",
        "Games",
        accuracy_heading(),
        "Points charged per game",
        "Average score",
        "Mistakes per game",
        *(style.label for style in KIND_STYLES.values()),
        "Good saves per game",
    ]
    return [
        notice(averages_note(*queries.count_games(con, chosen))),
        panel(
            f"{count(total, 'player')}, most games first",
            table(headings, map(_row, players), "players"),
            paging.links("/players"),
        ),
        panel("Mistakes per game", mistakes_figure("players", bars, which)) if bars else None,
    ]


def _bar(player: dict[str, Any]) -> Bar:
    name = player["player"]
    return Bar(player, name if len(name) < 16 else name[:14] + "…", name, player_address(name))


def _row(player: dict[str, Any]) -> list[Node]:
    return [
        player_link(player["player"]),
        games_cell(player),
        mean_accuracy_cell(player),
        _per_game(player["points_charged"]),
        f"{player['score']:.1f}",
        *(_per_game(player[column]) for column in ("mistakes", *KIND_STYLES, "good_saves")),
    ]


def _per_game(average: float | None) -> str:
    return "–" if average is None else f"{average:.2f}"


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
