"""The story of each firework, as components."""

from dash import html

from analyzer.review.analysis import Analysis
from analyzer.review.stories import (
    CardStory,
    Fate,
    card_events,
    card_stories,
    chance_text,
    chances_heading,
    fate_text,
    fates,
)
from dashboard.board.palette import suit_paint
from dashboard.components.basics import Node, jump, panel, prose, quiet


def fireworks_panel(analysis: Analysis) -> Node:
    rows = [_firework(analysis, fate) for fate in fates(analysis.game)]
    return panel(
        "The fireworks",
        quiet("Open one for the story of each of its cards."),
        *rows,
        id="fireworks",
    )


def _firework(analysis: Analysis, fate: Fate) -> Node:
    variant = analysis.game.setup.variant
    suit = variant.suits[fate.suit]
    badge = html.Span(
        f"{variant.letters[fate.suit]} {fate.height}/{variant.height}",
        className="mini wide",
        style=suit_paint(suit),
    )
    killers = [
        jump(
            f"Show turn {turn}, where it died" if not n else f"Show turn {turn}",
            "button small",
            turn=turn,
        )
        for n, turn in enumerate(fate.killed)
    ]
    cards = [_card_story(analysis, story, fate) for story in card_stories(analysis, fate.suit)]
    heading = [
        badge,
        html.Span([html.Strong(f"{suit.label.capitalize()}. "), fate_text(analysis.game, fate)]),
    ]
    return html.Details(
        [
            html.Summary(heading),
            html.Div(killers, className="tools"),
            html.Ul(cards, className="story"),
        ],
        id=f"firework-{fate.suit}",
        className="firework",
    )


def _card_story(analysis: Analysis, story: CardStory, fate: Fate) -> Node:
    game = analysis.game
    setup, parts = game.setup, []
    for turn, text in card_events(game, story):
        lost = story.left is not None and turn == story.left.number and story.was_loss
        parts += [jump(text, "lost-copy" if lost else "", turn=turn) if turn else text, ", "]
    parts.pop()
    if story.left and story.left.number in fate.killed:
        parts += [". ", html.Strong("This killed it.", className="fatal")]
    chances = [
        html.Li(
            [
                jump(f"Turn {chance.turn.number}", turn=chance.turn.number),
                ": ",
                *prose(chance_text(chance)),
            ]
        )
        for chance in story.chances
    ]
    if heading := chances_heading(game, story):
        parts += [html.Div(heading), html.Ul(chances, className="chances")]
    name = setup.variant.card_names[game.deck[story.card]]
    return html.Li(
        [
            html.Span(name, className="mini", style=suit_paint(setup.variant.suits[fate.suit])),
            html.Div(parts),
        ]
    )
