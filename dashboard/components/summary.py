"""A review's first screen: the fireworks as they ended, the lesson, and each player's part."""

from dash import html

from analyzer.findings.model import Finding
from analyzer.replay.game import Replay
from analyzer.replay.seats import UNNAMED_SUFFIX, is_coach, is_made_up
from analyzer.review.analysis import Analysis
from analyzer.review.feedback import Feedback, to_work_on, went_well
from analyzer.review.lesson import key_moments, lesson, moment_text
from analyzer.review.stories import Fate, Stop, fates, stops
from analyzer.words.phrases import count
from dashboard.components.basics import Node, jump, panel, player_link, prose, with_tip
from dashboard.components.burst import burst_background
from dashboard.components.player_record import ACCURACY_TIP
from schemas import GameLog


def sky(analysis: Analysis) -> Node:
    game = analysis.game
    return html.Ul(
        [_firework(analysis, fate) for fate in fates(game)],
        className="sky",
        style={"--suits": len(game.setup.variant.suits)},
        id="sky",
    )


def _firework(analysis: Analysis, fate: Fate) -> Node:
    game = analysis.game
    variant, stopped = game.setup.variant, stops(analysis, fate)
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
        return html.Li(html.Div(picture, className="rocket"), className="complete")
    # The last card lost is the one that set its height.
    decisive = fate.killed[-1] if fate.killed else stopped[0].turn
    lines = [html.B(name, className="suit-name"), *(_stop(game, stop) for stop in stopped)]
    return html.Li([jump(picture, "rocket", turn=decisive), html.Div(lines, className="stops")])


def _stop(game: Replay, stop: Stop) -> Node:
    is_move = stop.turn <= len(game.turns)
    return jump(f"Turn {stop.turn}: {stop.text}" if is_move else stop.text, turn=stop.turn)


def lesson_panels(analysis: Analysis, is_waiting: bool, links_players: bool) -> list[Node]:
    taught, moments = lesson(analysis), key_moments(analysis)
    rows = [_moment(analysis, finding, number) for number, finding in enumerate(moments, 1)]
    start = jump(f"Walk through {count(len(moments), 'key moment')} ›", "button primary", moment=1)
    return [
        panel(
            "The lesson so far" if is_waiting else "The lesson",
            html.P(prose(taught.text), className="headline"),
            html.P(prose(taught.tip), className="advice") if taught.tip else None,
            html.Ol(rows, className="moments") if moments else None,
            start if moments else None,
            id="lesson",
        ),
        panel(
            [
                html.Span("✓ Went well", className="well"),
                html.Span("→ To work on", className="next"),
            ],
            *(_player(analysis, seat, links_players) for seat in range(analysis.game.setup.seats)),
            id="feedback",
        ),
    ]


def _moment(analysis: Analysis, finding: Finding, number: int) -> Node:
    sign = html.B(f"−{finding.cost:g}" if finding.cost else "✗", className="points")
    if finding.is_praise:
        sign = html.B("✓", className="well")
    label = f"Turn {finding.deciding_turn}: {moment_text(analysis, finding)}"
    return html.Li([sign, jump(label, moment=number, shown=1)])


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
    text = with_tip(feedback.text, feedback.tip) if feedback.tip else feedback.text
    example = feedback.turn and jump(f"turn\N{NO-BREAK SPACE}{feedback.turn}", turn=feedback.turn)
    return html.Span([text, " · ", example] if example else text)
