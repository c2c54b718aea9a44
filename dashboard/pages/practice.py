"""Practice: the course, and for each player the habits that homework can be set on."""

import datetime
from dataclasses import dataclass

from dash import Dash, Output, dcc, html

from analyzer.pipeline.homework import SET_SIZE, Habit, due_again, habit_of
from analyzer.practice.course import COURSE
from analyzer.store import homework, queries
from analyzer.store.database import Connection
from analyzer.store.queries import Filter
from analyzer.words.phrases import count, joined
from dashboard.components.addresses import address, homework_address, lesson_address
from dashboard.components.basics import (
    Node,
    link_button,
    notice,
    panel,
    prose,
    quiet,
    region,
    table,
)
from dashboard.components.player_record import points_text
from dashboard.components.progress import waiting_note
from dashboard.pages.filters import as_stored
from dashboard.pages.progress import LIVE
from dashboard.pages.scripts import Screen
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from dashboard.payloads import Course

SCREEN = Screen("course")
_HABITS_SHOWN = 4


@dataclass
class _Tally:
    habit: Habit
    puzzles: int = 0
    untried: int = 0
    points: float = 0


def register(app: Dash) -> None:
    add_page(__name__, "/practice", _page)
    SCREEN.register(app)

    @app.callback(Output("homework", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> Node:
        with database().read() as con:
            return _homework(as_stored(Visit(query), con), con)


def _page(visit: Visit) -> Page:
    with database().read() as con:
        visit = as_stored(visit, con)
        name, sets = visit.text("player"), region("homework", _homework(visit, con))
    title = f"Practice for {name}" if name else "Practice"
    course = panel(
        "The course",
        quiet("Each lesson takes about two minutes. It shows one idea, and then asks for it."),
        region("course"),
        SCREEN.store(_course()),
        link_button("A card of your conventions, for the table", "/card"),
    )
    parts = [sets, course] if name else [course, sets]
    return Page(title, [html.H1(title), html.Div(parts, className="pair practice")])


def _course() -> Course:
    return {
        "lessons": [
            {
                "name": lesson.name,
                "title": lesson.title,
                "rule": lesson.rule,
                "isExtra": lesson.is_extra,
                "address": lesson_address(lesson.name),
            }
            for lesson in COURSE
        ]
    }


def _homework(visit: Visit, con: Connection) -> Node:
    name = visit.text("player")
    games = queries.count_games(con, Filter(player=name))
    note = notice(waiting_note(games.waiting, games.games, "A game's puzzles appear once it is."))
    content = _habits(con, name) if name else _players(visit, con)
    if not (content or note):
        own = "Mistakes in your own games become puzzles here. There are none yet: "
        content = [html.P([own, dcc.Link("play a game with coaches", href="/play"), "."])]
    return panel("Homework", note, *content)


def _players(visit: Visit, con: Connection) -> list[Node]:
    counts = homework.puzzles_by_player(con)
    if not counts.height:
        return []
    paging = visit.paging(counts.height, queries.PLAYERS_PAGE_SIZE)
    rows = [
        [dcc.Link(name, href=address("/practice", player=name)), f"{puzzles:,}"]
        for name, puzzles in counts.slice(paging.skipped, paging.size).iter_rows()
    ]
    return [
        quiet(f"Who is practising? A set is {SET_SIZE} puzzles on one of that player's habits."),
        table(["Player", "Positions from their games"], rows),
        paging.links("/practice"),
    ]


def _habits(con: Connection, player: str) -> list[Node]:
    today, solved = datetime.date.today(), homework.solved_count(con, player)
    tallies: dict[str, _Tally] = {}
    for reason, puzzles, untried, points in homework.puzzles_by_reason(con, player).rows():
        habit = habit_of(reason)
        tally = tallies.setdefault(habit.name, _Tally(habit))
        tally.puzzles += puzzles
        tally.untried += untried
        tally.points += points
    due = len(due_again(con, player, today))
    if not (tallies or solved or due):
        return []
    costliest = sorted(tallies.values(), key=lambda tally: -tally.points)
    rows = [_due(player, due)] if due else []
    rows += [_habit(player, tally, is_first=n + due == 0) for n, tally in enumerate(costliest)]
    others = html.Ul(rows[_HABITS_SHOWN:], className="plain steps")
    about = f"A set is {SET_SIZE} puzzles on one habit, and the costliest habit is listed first."
    return [
        quiet(joined(about, f"{count(solved, 'puzzle')} solved so far." if solved else "")),
        html.Ul(rows[:_HABITS_SHOWN], className="plain steps"),
        html.Details([html.Summary("Other habits"), others]) if rows[_HABITS_SHOWN:] else None,
    ]


def _due(player: str, due: int) -> Node:
    about = quiet(f"{count(due, 'puzzle')} that you once missed.")
    start = dcc.Link("Start", href=homework_address(player), className="button primary")
    return html.Li([html.Div([html.B("Due again"), about]), start])


def _habit(player: str, tally: _Tally, is_first: bool) -> Node:
    habit = tally.habit
    cost = f", costing {points_text(tally.points)}" if tally.points else ""
    left = f"{tally.untried:,} still to try." if tally.untried else "All tried."
    facts = quiet(
        f"{count(tally.puzzles, 'position')} of your own{cost}. ",
        left if tally.untried < tally.puzzles else None,
    )
    href = homework_address(player, habit.reasons[0])
    start = dcc.Link("Start", href=href, className="button primary" if is_first else "button")
    return html.Li([html.Div([html.B(prose(habit.name)), facts]), start])
