"""A stored game's fireworks, from its row alone: tiny in a list, and larger on an evening."""

from collections.abc import Sequence

from dash import html

from analyzer.rules.variant_names import find_variant
from dashboard.board.palette import suit_paint
from dashboard.components.basics import Node
from dashboard.components.burst import burst_background


def sparks(variant_name: str, heights: Sequence[int]) -> Node:
    """Drawn by CSS, since a page of games has over a hundred."""
    variant = find_variant(variant_name)
    piles = list(zip(variant.suits, heights, strict=True))
    told = ", ".join(f"{suit.label} {height}" for suit, height in piles)
    drawn = [
        html.Span(
            str(height),
            style={
                "--paint": "#aab0c6" if suit.label == "black" else suit_paint(suit)["background"],
                "--reach": height / variant.height,
            },
        )
        for suit, height in piles
    ]
    label: dict[str, Node] = {"aria-label": f"Fireworks: {told}"}
    return html.Div(drawn, className="sparks", role="img", title=told, **label)


def bursts(variant_name: str, heights: Sequence[int], labelled: bool = True) -> Node:
    variant = find_variant(variant_name)
    drawn = [
        html.Div(
            [
                html.Span(style={"background": burst_background(suit, height, variant.height)}),
                f"{height}/{variant.height}" if labelled else None,
            ],
            title=suit.label,
        )
        for suit, height in zip(variant.suits, heights, strict=True)
    ]
    return html.Div(drawn, className="bursts")
