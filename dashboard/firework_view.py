"""The story of each firework, as components."""

from dash import html

from analyzer.analysis import Analysis
from analyzer.findings.stories import CardStory, Fate, card_stories, fates
from analyzer.words import summary
from analyzer.words.phrases import clue_said, the_card
from dashboard.palette import suit_paint
from dashboard.ui import Node, jump, panel, quiet, term


def fireworks_panel(analysis: Analysis) -> Node:
    rows = [_firework(analysis, fate) for fate in fates(analysis.table)]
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
    cards = [
        _card_story(analysis, story, fate) for story in card_stories(analysis.table, fate.suit)
    ]
    heading = [
        badge,
        html.Span([html.Strong(f"{suit.label.capitalize()}. "), summary.fate_text(analysis, fate)]),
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
    for turn, text in summary.card_events(analysis, story):
        lost = turn == story.left and story.was_loss
        parts += [jump(text, "lost-copy" * lost, turn=turn) if turn else text, ", "]
    parts.pop()
    if story.left in fate.killed:
        parts += [". ", html.Strong("This killed it.", className="fatal")]
    chances = [
        html.Li([
            jump(f"Turn {chance.turn}", turn=chance.turn),
            f": {setup.players[game.positions[chance.turn - 1].seat]} could have said "
            f"{clue_said(game.positions[chance.turn - 1], chance.clue)}",
            *([" (it was on ", term("chop"), ")"] if chance.on_chop else []),
        ])
        for chance in story.chances
    ]  # fmt: skip
    if chances:
        parts += [
            html.Div(f"Chances to save {the_card(setup, story.card)}:"),
            html.Ul(chances, className="chances"),
        ]
    name = setup.variant.card_names[setup.deck[story.card]]
    return html.Li(
        [
            html.Span(name, className="mini", style=suit_paint(setup.variant.suits[fate.suit])),
            html.Div(parts),
        ]
    )
