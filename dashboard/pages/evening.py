"""One group's games of one date: their fireworks, a habit, praise for each, and a rule to try."""

import polars as pl
from dash import Dash, Input, Output, dcc, html

from analyzer.store import evenings
from analyzer.store.database import Connection
from analyzer.store.evenings import Evening, Meeting
from analyzer.words.phrases import count
from dashboard.components import evening_words as words
from dashboard.components.addresses import address, evening_address, game_address
from dashboard.components.basics import (
    Node,
    data,
    link_button,
    notice,
    panel,
    player_link,
    quiet,
    region,
)
from dashboard.components.fields import button
from dashboard.components.game_list import (
    Game,
    game_name,
    group_name,
    score_of,
    short_lesson,
    with_causes,
)
from dashboard.components.player_record import points_text, short_day
from dashboard.components.small_fireworks import bursts
from dashboard.pages.filters import as_stored
from dashboard.pages.progress import LIVE
from dashboard.pages.scripts import in_browser
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError


def register(app: Dash) -> None:
    add_page(__name__, "/evening", _page)
    in_browser(app, "printPage", Input("print-evening", "n_clicks"))

    @app.callback(Output("evening", "children"), *LIVE)
    def keep_up(_: object, query: dict[str, str]) -> list[Node]:
        return _drawn(Visit(query)).content


def _page(visit: Visit) -> Page:
    title, content = _drawn(visit)
    return Page(title, [region("evening", content)])


def _drawn(visit: Visit) -> Page:
    with database().read() as con:
        day, player = visit.day("date"), as_stored(visit, con).text("player")
        if not (day and player):
            raise HanabiError("an evening needs a date and a player; choose one on Games")
        evening = evenings.evening_of(con, day, player)
        if evening is None:
            raise HanabiError(f"{player} has no game on {day}")
        before, after = evenings.meetings_around(con, evening)
        earlier = before and evenings.evening_of(con, *before)
        last_rule = earlier and words.followed(earlier, evening)
        games = evenings.first_games(con, evening)
        habit = _habit(con, evening, games)
    last_time = _last_rule(earlier, evening, last_rule) if earlier and last_rule else None
    content = [
        _heading(evening, words.for_a_chat(evening, last_rule)),
        notice(words.left_out(evening)),
        _sky(evening, games),
        html.Div([habit, last_time, _praise(evening)], className="pair"),
        html.Div(
            [_neighbour("← ", before, ""), _neighbour("", after, " →")], className="tools pager"
        ),
    ]
    return Page(words.title(evening), content)


def _heading(evening: Evening, for_a_chat: str) -> Node:
    copy = html.Button("Copy for a chat", type="button", className="small", **data(copy=for_a_chat))
    tools = html.Div([copy, button("Print", "print-evening", "small")], className="tools")
    title = html.Div([html.H1(words.title(evening)), quiet(words.scores(evening))])
    return html.Div([title, tools], className="heading")


def _sky(evening: Evening, games: pl.DataFrame) -> Node:
    every = address("/", **{"from": evening.day, "to": evening.day})
    more = evening.games.height - games.height
    return html.Section(
        [
            html.P(with_causes(words.lesson(evening)), className="headline"),
            html.Ol(
                [_show(n, game) for n, game in enumerate(games.to_dicts(), 1)], className="shows"
            ),
            quiet(dcc.Link(f"And {count(more, 'more game')}", href=every)) if more else None,
        ],
        className="night",
    )


def _show(number: int, game: Game) -> Node:
    parts = [
        html.Div(
            [html.Span(f"{number}. {game_name(game)}"), score_of(game)], className="whose-show"
        ),
        bursts(game["variant"], game["fireworks"]),
        html.Div(with_causes(short_lesson(game)), className="taught"),
    ]
    return html.Li(dcc.Link(parts, href=game_address(game["game_id"])))


def _habit(con: Connection, evening: Evening, games: pl.DataFrame) -> Node:
    habit = evening.habit
    if habit is None:
        return None
    place = {number: n for n, number in enumerate(games["number"], 1)}
    examples = [
        html.Li(
            [
                dcc.Link(
                    f"Game {place[move['number']]}, turn {move['move_turn']}",
                    href=game_address(move["game_id"], move["move_turn"]),
                ),
                f" cost {points_text(move['share'])}",
            ]
        )
        for move in evenings.costliest_moves(con, evening, habit).to_dicts()
    ]
    return panel(
        "One rule for next time",
        html.P(habit.rule, className="headline better"),
        html.P([html.B(f"Why: {habit.name}. "), habit.meaning]),
        html.Ul(examples),
        id="rule",
    )


def _last_rule(earlier: Evening, evening: Evening, last: words.Followed) -> Node:
    whose = "" if earlier.names == evening.names else f", for {group_name(earlier.names)}"
    verdict = html.B(last.verdict, className="well" if last.has_held else "")
    return panel(
        "Last time's rule",
        html.P([verdict, " ", last.figures]),
        quiet(f"“{last.rule}” ({short_day(earlier.day)}{whose})"),
        id="last-rule",
    )


def _praise(evening: Evening) -> Node:
    said = words.good_things(evening)
    lines = [html.Li([html.B(player_link(name)), html.Span(text)]) for name, text in said.items()]
    others = evening.people.height - len(said)
    return panel(
        "One good thing about each of you",
        html.Ul(lines, className="praise"),
        quiet(f"{count(others, 'more player')} played fewer games.") if others else None,
        id="praise",
    )


def _neighbour(before: str, meeting: Meeting | None, after: str) -> Node:
    if meeting is None:
        return None
    return link_button(f"{before}{short_day(meeting.day)}{after}", evening_address(*meeting))
