"""Starting a game with coaches, from a fresh deal or from a position of a stored game."""

from enum import StrEnum, auto
from random import SystemRandom
from typing import NamedTuple

from dash import MATCH, Dash, Input, Output, State, ctx, dcc, html, set_props

from analyzer.conventions.profile_fit import read_game
from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.pipeline import practice_games
from analyzer.pipeline.stored_game import open_game
from analyzer.practice.first_game import Topic
from analyzer.practice.game import PracticeGame
from analyzer.practice.seating import fresh_deal, taken_over
from analyzer.practice.simulation import coaches_conventions
from analyzer.replay.seats import COACH_PREFIX
from analyzer.review.analysis import Analysis
from analyzer.review.summary import game_title
from analyzer.rules.variant_names import find_variant
from analyzer.words.phrases import count, ordinal, sentence
from dashboard.board.play_data import rules_line
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node, notice, panel, quiet, region
from dashboard.components.fields import (
    BOXED_VARIANTS,
    button,
    confirmed_button,
    dropdown,
    fields,
    options,
    text_field,
)
from dashboard.pages.conventions_form import named_choices
from dashboard.pages.feedback import go, say
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database
from schemas import HanabiError


class Help(StrEnum):
    FIRST_GAME = auto()
    TEACHING = auto()
    NONE = auto()


_HELP: dict[str, str] = {
    Help.FIRST_GAME: "My first game: teaching mode, and the rules as they come up",
    Help.TEACHING: "Teaching mode: clues explained, hints, warnings, grades and taking moves back",
    Help.NONE: "No help",
}
_TEAMS = {
    str(seats): f"You and {'a coach' if seats == 2 else f'{seats - 1} coaches'}"
    for seats in range(2, 6)
}
_LAST = "last"  # the default, since a newcomer then sees each coach move first


class _Place(NamedTuple):
    """Where in a stored game the person sits down."""

    analysis: Analysis
    turn: int
    seat: int

    def practice(self, name: str, is_teaching: bool) -> PracticeGame:
        game = self.analysis.game
        return PracticeGame(
            taken_over(game, self.turn, self.seat, name, SystemRandom()),
            read_game(game, self.analysis.options.conventions).conventions,
            is_teaching,
        )


def register(app: Dash) -> None:
    add_page(__name__, "/play", _page, live=False)

    @app.callback(Input({"drop-playing": MATCH}, "submit_n_clicks"))
    def drop(_: int) -> None:
        practice_games.drop_practice(database(), ctx.triggered_id["drop-playing"])
        say("The game was dropped.")
        set_props("in-progress", {"children": _in_progress()})

    @app.callback(
        Output("your-seat", "options"),
        Output("your-seat", "value"),
        Input("team-size", "value"),
        State("your-seat", "value"),
    )
    def offer_seats(seats: str, seat: str) -> tuple[object, str]:
        offered = _seats(int(seats))
        return options(offered), seat if seat in offered else _LAST

    @app.callback(
        Input("start-playing", "n_clicks"),
        Input("your-name", "n_submit"),
        State("your-name", "value"),
        State("help", "value"),
        State("team-size", "value", allow_optional=True),
        State("your-seat", "value", allow_optional=True),
        State("play-variant", "value", allow_optional=True),
        State("play-profile", "value", allow_optional=True),
        State("visit", "data"),
        running=[(Output("start-playing", "disabled"), True, False)],
    )
    def start(
        _clicks: int,
        _enters: int,
        name: str,
        wanted: str,
        seats: str,
        seat: str,
        variant: str,
        key: str,
        query: dict[str, str],
    ) -> None:
        visit = Visit(query)
        if visit.text("from"):
            practice = _place(visit).practice(name, wanted != Help.NONE)
        else:
            practice = _fresh(name, int(seats), seat, variant, key, Help(wanted))
        go(f"/play/{practice_games.start_practice(database(), practice)}")


def _seats(seats: int) -> dict[str, str]:
    return {str(n): f"Move {ordinal(n + 1)}" for n in range(seats - 1)} | {_LAST: "Move last"}


def _fresh(name: str, seats: int, seat: str, variant: str, key: str, wanted: Help) -> PracticeGame:
    place = seats - 1 if seat == _LAST else int(seat)
    game = fresh_deal(name, seats, find_variant(variant), SystemRandom(), place)
    conventions = coaches_conventions(game.setup, from_key(key))
    topics = tuple(Topic) if wanted is Help.FIRST_GAME else ()
    return PracticeGame(game, conventions, wanted is not Help.NONE, topics, bool(topics))


def _place(visit: Visit) -> _Place:
    turn, seat = visit.number("turn"), visit.number("seat")
    if turn is None or seat is None:
        raise HanabiError("this address needs a turn and a seat to play on from")
    return _Place(open_game(database(), visit.query["from"]).analysis, turn, seat)


def _page(visit: Visit) -> Page:
    title = "Play on with coaches" if visit.text("from") else "Play with coaches"
    if visit.text("from"):
        content = [_play_on(visit)]
    else:
        content = [region("in-progress", _in_progress()), _new_game()]
    return Page(title, [html.Div([html.H1(title), *content], className="lobby")])


def _in_progress() -> Node:
    rows = []
    for row, practice in practice_games.unfinished_practice(database()):
        game = practice.game
        team = f"{game.setup.players[practice.seat]}, {game.setup.seats} players"
        facts = f"{rules_line(practice)}. Turn {practice.turn}, {count(game.last.score, 'point')}."
        parts = [
            html.Div([html.B(team), quiet(facts)]),
            dcc.Link("Resume", href=f"/play/{row.playing_id}", className="button small primary"),
            confirmed_button("Drop", {"drop-playing": row.playing_id}, "Drop this game for good?"),
        ]
        rows.append(html.Li(parts))
    return panel("In progress", html.Ul(rows, className="plain")) if rows else None


def _new_game() -> Node:
    last = practice_games.latest_practice(database())
    if last is None:
        name, wanted = "", Help.FIRST_GAME
    else:
        name = last.game.setup.players[last.seat]
        wanted = Help.TEACHING if last.is_teaching else Help.NONE
    with database().read() as con:
        choices = {conventions_key(one): label for label, one in named_choices(con).items()}
    return panel(
        "New game",
        html.P(
            "Hanabi is a team game in which you see everyone's cards but your own. Computer "
            "coaches take the other seats, and can teach you as you go. Afterwards you get a "
            "review of your game."
        ),
        fields(
            text_field("Your name", "your-name", name),
            dropdown("Players", "team-size", _TEAMS, "3"),
            dropdown("Your seat", "your-seat", _seats(3), _LAST),
        ),
        fields(
            dropdown("Variant", "play-variant", BOXED_VARIANTS, "Standard"),
            dropdown("Conventions", "play-profile", choices, next(iter(choices)), searchable=False),
        ),
        _help_choice(list(Help), wanted),
        fields(button("Start", "start-playing")),
    )


def _play_on(visit: Visit) -> Node:
    place = _place(visit)
    game, subject = place.analysis.game, visit.query["from"]
    back = dcc.Link(
        "Back to the review", href=game_address(subject, place.turn), className="button"
    )
    try:
        trial = place.practice("Anyone", is_teaching=False)
    except HanabiError as error:
        return panel(game_title(game), notice(sentence(error)), back)
    name, position = game.setup.players[place.seat], trial.game.last
    unnamed = "The cards that this log does not name are dealt at random, to fit the clues."
    return panel(
        game_title(game),
        html.P(
            f"Take {name}'s seat just before turn {place.turn}, with "
            f"{count(position.score, 'point')} scored and {count(position.deck_size, 'card')} in "
            "the deck. Coaches take the other seats. The result is stored as a new game."
        ),
        quiet(f"{rules_line(trial)}."),
        notice("" if game.fully_known else unnamed),
        fields(text_field("Your name", "your-name", "" if name.startswith(COACH_PREFIX) else name)),
        _help_choice([Help.TEACHING, Help.NONE], Help.TEACHING),
        fields(button("Start", "start-playing"), back),
    )


def _help_choice(offered: list[Help], chosen: Help) -> Node:
    choices = options({choice.value: _HELP[choice] for choice in offered})
    return html.Fieldset([html.Legend("Help"), dcc.RadioItems(choices, chosen, id="help")])
