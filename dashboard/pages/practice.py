"""Practice: choosing a player, then one of their mistakes as a puzzle."""

import polars as pl
from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from analyzer.pipeline.stored_game import open_game
from analyzer.rules.moves import from_numbers
from analyzer.store import edits, queries
from analyzer.store.database import Connection
from analyzer.store.queries import Filter
from analyzer.words.phrases import count
from dashboard.board.practice_data import question, verdict
from dashboard.components.addresses import address, game_address
from dashboard.components.basics import Node, notice, panel, quiet, region, table
from dashboard.components.progress import waiting_note
from dashboard.pages.feedback import redraw
from dashboard.pages.filters import as_stored
from dashboard.pages.progress import LIVE
from dashboard.pages.scripts import AtTurn, MoveNumbers, Question, Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import PracticePage, PuzzleVerdict

# While a new setting is applied, some listed puzzles are puzzles no more. This many are tried.
LOOK_AHEAD = 8


class Answer(AtTurn):
    game: str
    move: MoveNumbers


def register(app: Dash) -> None:
    add_page(__name__, "/practice", _page)
    SCREEN.register(app)

    @app.callback(Output("practice-counts", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> Node:
        with database().read() as con:
            return _counts(as_stored(Visit(query), con), con)

    @app.callback(
        Output("puzzle", "children"), Input("next-puzzle", "data"), State("visit", "data")
    )
    def next_puzzle(_: object, query: dict[str, str]) -> Node:
        return _puzzle(Visit(query))

    @app.callback(
        Output("puzzle", "children", allow_duplicate=True),
        *LIVE,
        State("practice", "id", allow_optional=True),
    )
    def await_puzzle(_: object, query: dict[str, str], board: str | None) -> Node:
        """A puzzle that is on the screen stays there."""
        if board:
            raise PreventUpdate
        return _puzzle(Visit(query))


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit = as_stored(visit, con)
        name, counts = visit.text("player"), _counts(visit, con)
    title = f"Practice for {name}" if name else "Practice"
    content = [html.H1(title), region("practice-counts", counts)]
    if name:
        stores = [dcc.Store(id="next-puzzle"), *SCREEN.question_stores()]
        content += [region("puzzle", _puzzle(visit)), *stores]
    return Page(title, content)


def _counts(visit: Visit, con: Connection) -> list[Node]:
    counts = queries.puzzle_counts(con, visit.text("player"))
    tally = queries.count_games(con, Filter(player=visit.text("player")))
    note = waiting_note(tally.waiting, tally.games, "A game's puzzles appear once it is.")
    return [_totals(visit, counts, tally.waiting), notice(note)]


def _totals(visit: Visit, counts: pl.DataFrame, ungraded: int) -> Node:
    if ungraded and not counts.height:
        return None
    if visit.text("player"):
        total, solved = int(counts["puzzles"].sum()), int(counts["solved"].sum())
        return quiet(f"{solved:,} of {count(total, 'puzzle')} solved.")
    if not counts.height:
        add = dcc.Link("add a game", href="/")
        return html.P(["Your own mistakes become puzzles here. There are none yet: ", add, "."])
    paging = visit.paging(counts.height, queries.PLAYERS_PAGE_SIZE)
    rows = [
        [dcc.Link(name, href=address("/practice", player=name)), f"{total:,}", f"{solved:,}"]
        for name, total, solved in counts.slice(paging.skipped, paging.size).iter_rows()
    ]
    return panel(
        "Who is practising?",
        quiet(
            "Each puzzle is a position where that player went wrong, seen from their seat. "
            "Any move that gives up less than a quarter of a point solves it."
        ),
        table(["Player", "Puzzles", "Solved"], rows),
        paging.links("/practice"),
    )


def _puzzle(visit: Visit) -> Node:
    with database().read() as con:
        visit = as_stored(visit, con)
        name, skipped = visit.query["player"], visit.number("skip") or 0
        waiting = queries.open_puzzles(con, name, skipped, LOOK_AHEAD).rows()
        ungraded = queries.count_games(con, Filter(player=name)).waiting
    for place, (game_id, turn) in enumerate(waiting, skipped):
        analysis = open_game(database(), game_id).analysis
        if analysis.is_puzzle(turn):
            data: PracticePage = {
                **question(analysis, turn),
                "game": game_id,
                "review": game_address(game_id, turn, analysis.game.turn(turn).seat),
                "skip": visit.address("/practice", skip=place + 1),
            }
            return [region("practice", class_name="panel narrow"), SCREEN.store(data)]
        services().queue.look_at(game_id)
    if waiting or (ungraded and not skipped):
        return panel("Looking for puzzles", html.P("The next one will appear here by itself."))
    if skipped:
        back = dcc.Link("Go back to those you skipped", href=visit.address("/practice", skip=None))
        return panel("That was the last one", back)
    return panel("Nothing left to practise", html.P("New games bring new puzzles."))


def _judge(_: Visit, given: Answer) -> PuzzleVerdict:
    analysis = open_game(database(), given.game).analysis
    judged = verdict(analysis, given.turn, from_numbers(*given.move))
    edits.record_attempt(database(), given.game, given.turn, judged["solved"])
    redraw()
    return judged


SCREEN = Screen("practice", [Question("attempt", Answer, _judge)])
