"""A review's first screen: the fireworks as they ended, the lesson, and each player's part."""

from dash import dcc, html

from analyzer.findings.model import Finding
from analyzer.practice.course import lesson_against
from analyzer.replay.game import Replay
from analyzer.replay.seats import UNNAMED_SUFFIX, is_coach, is_made_up
from analyzer.review.analysis import Analysis
from analyzer.review.feedback import Feedback, to_work_on, went_well
from analyzer.review.lesson import (
    costliest_habit,
    key_moments,
    lesson,
    moment_text,
    remedy,
    teachable,
)
from analyzer.review.stories import Fate, Stop, all_stops, fates, stop_text
from analyzer.words.phrases import count, quarters
from dashboard.components.addresses import lesson_address
from dashboard.components.basics import (
    Node,
    jump,
    panel,
    player_link,
    prose,
    with_meanings,
    with_tip,
)
from dashboard.components.burst import burst_background
from dashboard.components.player_record import ACCURACY_TIP
from schemas import GameLog


def sky(analysis: Analysis) -> Node:
    game, (by_suit, shared) = analysis.game, all_stops(analysis)
    fireworks = [_firework(game, fate, by_suit[fate.suit]) for fate in fates(game)]
    ending = shared and html.Li(html.Div(_stop(game, shared), className="stops"), className="all")
    return html.Ul(
        [*fireworks, ending],
        className="sky",
        style={"--suits": len(game.setup.variant.suits)},
        id="sky",
    )


def _firework(game: Replay, fate: Fate, stopped: list[Stop]) -> Node:
    variant = game.setup.variant
    suit = variant.suits[fate.suit]
    name = suit.label.capitalize()
    picture = [
        html.Span(
            className="burst",
            style={"background": burst_background(suit, fate.height, variant.height)},
        ),
        html.Span([html.Span(name), " ", html.B(f"{fate.height}/{variant.height}")]),
    ]
    if not stopped:
        is_complete = fate.height == variant.height
        return html.Li(html.Div(picture, className="rocket"), className="complete" * is_complete)
    # The last card lost is the one that set its height.
    decisive = fate.killed[-1] if fate.killed else stopped[0].turn
    lines = [html.B(name, className="suit-name"), *(_stop(game, stop) for stop in stopped)]
    return html.Li([jump(picture, "rocket", turn=decisive), html.Div(lines, className="stops")])


def _stop(game: Replay, stop: Stop) -> Node:
    return jump(stop_text(game, stop), turn=stop.turn)


def lesson_panels(analysis: Analysis, is_waiting: bool, has_links: bool) -> list[Node]:
    taught, moments = lesson(analysis), key_moments(analysis)
    rows = [_moment(analysis, finding, number) for number, finding in enumerate(moments, 1)]
    start = jump(f"Walk through {count(len(moments), 'key moment')} ›", "button primary", moment=1)
    course = _course_link(analysis)
    return [
        panel(
            "The lesson so far" if is_waiting else "The lesson",
            html.P(prose(taught.text), className="headline"),
            html.P(prose(taught.tip), className="advice") if taught.tip else None,
            html.Ol(rows, className="moments") if moments else None,
            _remedy(analysis),
            html.Div(
                [start if moments else None, course if has_links else None], className="tools"
            ),
            id="lesson",
        ),
        panel(
            [
                html.Span("✓ Went well", className="well"),
                html.Span("→ To work on", className="next"),
            ],
            *(_player(analysis, seat, has_links) for seat in range(analysis.game.setup.seats)),
            id="feedback",
        ),
    ]


def _course_link(analysis: Analysis) -> Node:
    habit = costliest_habit(analysis, teachable(analysis))
    taught = lesson_against(habit[0].reason.name) if habit and habit[0].reason else None
    return taught and dcc.Link("Learn this in two minutes", lesson_address(taught.name))


def _moment(analysis: Analysis, finding: Finding, number: int) -> Node:
    sign = html.B(f"−{quarters(finding.cost)}" if finding.cost else "✗", className="points")
    if finding.is_praise:
        sign = html.B("✓", className="well")
    link = jump(f"Turn {finding.deciding_turn}", moment=number, shown=1)
    return html.Li([sign, html.Span([link, ": ", *prose(moment_text(analysis, finding))])])


def _remedy(analysis: Analysis) -> Node:
    better = remedy(analysis)
    if better is None:
        return None
    lead = jump("Better than the costliest move.", turn=better.turn)
    return html.P([lead, " ", *prose(better.text)], className="better", id="remedy")


def _player(analysis: Analysis, seat: int, is_linked: bool) -> Node:
    name = analysis.game.setup.players[seat]
    has_page = is_linked and _is_a_persons(analysis.game.log, seat, name)
    who = [html.B(player_link(name) if has_page else name), _accuracy(analysis, seat)]
    return html.Div(
        [
            html.Div(who, className="whose"),
            html.P([html.Span("✓", className="well"), _feedback(went_well(analysis, seat))]),
            html.P([html.Span("→", className="next"), _feedback(to_work_on(analysis, seat))]),
        ],
        className="player",
    )


def _accuracy(analysis: Analysis, seat: int) -> Node:
    accuracy = analysis.grades.accuracy(analysis.game, seat) if analysis.grades else None
    if accuracy is None:
        return None
    return html.Div(with_tip(f"accuracy {accuracy:.0f}", ACCURACY_TIP), className="accuracy")


def _is_a_persons(log: GameLog, seat: int, name: str) -> bool:
    """A made-up name must not lead to the page of somebody who really has it."""
    is_as_logged = name.removesuffix(UNNAMED_SUFFIX) == log.players[seat]
    return not (is_coach(log, seat) or (is_as_logged and is_made_up(log, seat)))


def _feedback(feedback: Feedback) -> Node:
    parts = prose(feedback.text)
    if feedback.turn:
        parts += [" · ", jump(f"turn\N{NO-BREAK SPACE}{feedback.turn}", turn=feedback.turn)]
    if feedback.tip:
        parts += [
            "\N{NO-BREAK SPACE}·\N{NO-BREAK SPACE}",
            html.Small(with_tip("tip", with_meanings(feedback.tip))),
        ]
    return html.Span(parts)
