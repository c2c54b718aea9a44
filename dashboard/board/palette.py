"""Colours. Nothing is told apart by colour alone: suits have letters, and kinds have symbols."""

from itertools import cycle
from typing import NamedTuple

from analyzer.findings.families import MISTAKE_KINDS
from analyzer.rules.suits import Suit
from dashboard.payloads import Paint

_RAINBOW = "linear-gradient(150deg, #ff8a80, #ffd54f, #7fd98f, #7db9ff, #d0a0ff)"
_PAINTS = {
    "red": "#f9786f", "yellow": "#ffd84d", "green": "#62cf86", "blue": "#6db3ff",
    "purple": "#c69bff", "teal": "#4fd6d0", "white": "#f6f6f2", "black": "#2b2d36",
    "pink": "#ffb0d6", "light pink": "#ffdcea", "gray pink": "#cdb0bb", "gray": "#b4b7bd",
    "brown": "#c79a6e", "null": "#d8d8d8", "orange": "#ffa94d",
    "rainbow": _RAINBOW, "multicolor": _RAINBOW, "omni": _RAINBOW, "prism": _RAINBOW,
    "muddy rainbow": _RAINBOW, "cocoa rainbow": _RAINBOW,
    "tomato": "#ff9482", "mahogany": "#cf7a6c", "carrot": "#ffb27d", "emerald": "#4fdc9a",
    "olive": "#aebd62", "berry": "#9ea6ff", "navy": "#7396d6", "sky": "#a8dcff",
    "ice": "#dff4ff", "aqua": "#7fe9f0", "ocean": "#4fa9c9",
}  # fmt: skip


def paint(color: str) -> Paint:
    """CSS for a suit or a clue colour of that name."""
    background = _PAINTS.get(color.removeprefix("dark "), "#d8d8d8")
    return {"background": background, "color": "#fff" if color == "black" else "#14161f"}


def suit_paint(suit: Suit) -> Paint:
    if suit.label.removeprefix("dark ") in _PAINTS:
        return paint(suit.label)
    stops = [_PAINTS[color.lower().replace("black", "gray")] for color in suit.colors]
    return paint("") | {"background": f"linear-gradient(150deg, {stops[0]}, {', '.join(stops)})"}


class KindStyle(NamedTuple):
    label: str
    color: str
    sign: str
    marker: str
    pattern: str


# The kinds of mistake take these in order.
_STYLES = (
    ("#d55e00", "▼", "triangle-down", ""),
    ("#cc79a7", "◆", "diamond", "/"),
    ("#e69f00", "✕", "x", "x"),
    ("#56b4e9", "●", "circle", "."),
    ("#009e73", "■", "square", "-"),
    ("#0072b2", "▲", "triangle-up", "|"),
    ("#8a8f9c", "★", "star", "+"),
    ("#8b6ff0", "◀", "triangle-left", "\\"),
)
KIND_STYLES = {
    name: KindStyle(kind.label or kind.title, *style)
    for (name, kind), style in zip(MISTAKE_KINDS.items(), cycle(_STYLES))
}
