"""Practice: choosing a player, then one of their mistakes as a puzzle."""

from dash import dcc, html

from analyzer.practice.puzzles import is_puzzle
from analyzer.store import queries
from analyzer.store.games import open_game
from analyzer.words.phrases import count
from dashboard.pages.visit import Visit
from dashboard.practice_data import question
from dashboard.ui import Node, address, game_address, panel, quiet, table, widget

# Mistakes where no sound move existed make no puzzle; this many are passed over in one go.
LOOK_AHEAD = 40


def layout(visit: Visit) -> list[Node]:
    name, skipped = visit.query.get("player"), visit.number("skip") or 0
    with visit.database.read() as con:
        counts = queries.puzzle_counts(con, name)
        waiting = queries.open_puzzles(con, name, skipped, LOOK_AHEAD).rows() if name else []
    if not name:
        return [html.H1("Practice"), _players(counts.rows())]
    _, total, solved = counts.row(0) if counts.height else (name, 0, 0)
    head = [
        html.H1(f"Practice for {name}"),
        quiet(f"{solved:,} of {count(total, 'mistake')} put right."),
    ]
    for place, (game_id, turn) in enumerate(waiting, skipped):
        analysis = open_game(visit.database, game_id).analysis
        if is_puzzle(analysis, turn):
            links = {
                "game": game_id,
                "review": game_address(game_id, turn, analysis.game.positions[turn - 1].seat),
                "skip": address("/practice", player=name, skip=place + 1),
            }
            return [
                *head,
                widget("practice", question(analysis, turn) | links, "panel narrow"),
            ]
    if len(waiting) == LOOK_AHEAD:
        more = address("/practice", player=name, skip=skipped + LOOK_AHEAD)
        return [
            *head,
            panel("These positions had no sound move to find", dcc.Link("Look further", href=more)),
        ]
    if skipped:
        return [
            *head,
            panel(
                "That was the last one",
                dcc.Link("Go back to those you skipped", href=address("/practice", player=name)),
            ),
        ]
    note = (
        "In the positions that are left no move was clearly safe, so they make no puzzle."
        if waiting
        else "New games bring new puzzles."
    )
    return [*head, panel("Nothing left to practise", html.P(note))]


def _players(counts: list[tuple[str, int, int]]) -> Node:
    if not counts:
        return html.P(
            [
                "Your own mistakes become puzzles here. There are none yet: ",
                dcc.Link("add a game", href="/"),
                ".",
            ]
        )
    rows = [
        [dcc.Link(name, href=address("/practice", player=name)), f"{total:,}", f"{solved:,}"]
        for name, total, solved in counts
    ]
    intro = quiet("Each puzzle is a position where that player went wrong, seen from their seat.")
    return panel("Who is practising?", intro, table(["Player", "Mistakes", "Put right"], rows))
