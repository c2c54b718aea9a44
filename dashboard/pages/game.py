"""One game's review."""

from dash import html

from analyzer.store.games import StoredGame, open_game
from dashboard.figures import curve_figure
from dashboard.pages.visit import Visit
from dashboard.review_view import ReviewView
from dashboard.ui import Node, action, form, text_field


def layout(visit: Visit) -> list[Node]:
    stored = open_game(visit.database, visit.subject)
    view = ReviewView(
        stored.analysis, stored.notes, stored.warnings, stored.played_on, stored.game_id
    )
    download = html.A(
        "Download report",
        href=f"/_api/report/{stored.game_id}",
        className="button small",
        download="",
    )
    return view.layout(curve_figure(stored.analysis), download, _editor(stored))


def _editor(stored: StoredGame) -> Node:
    names = [
        text_field(f"Player {seat + 1}", "names[]", name, required=True)
        for seat, name in enumerate(stored.analysis.game.setup.players)
    ]
    date = text_field("Date played", "date", str(stored.played_on), type="date", required=True)
    question = "Remove this game, with its notes and practice progress? This cannot be undone."
    return html.Details(
        [
            html.Summary("Edit names and date", className="button small"),
            form("details", *names, date, submit="Save", game=stored.game_id),
            action("Remove this game", "remove", question, game=stored.game_id),
        ],
        className="editor",
    )
