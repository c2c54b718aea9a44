"""A firework as a picture: a ring of sparks for each card played, a faint one for each missing."""

import math
import re
from functools import cache
from urllib.parse import quote

from analyzer.rules.suits import Suit
from dashboard.board.palette import suit_paint

_RADIUS = 88  # of a complete one, in a picture 200 wide
_ON_NIGHT_SKY = {"#2b2d36": "#aab0c6"}  # black sparks would not show


@cache
def burst_background(suit: Suit, height: int, top: int) -> str:
    """The value for CSS's `background`."""
    paints = re.findall(r"#\w{6}", suit_paint(suit)["background"])
    colors = [_ON_NIGHT_SKY.get(color, color) for color in paints]
    reach = _RADIUS * height / top
    rings = [
        _sparks(ring, top, colors) if ring <= height else _missing(ring, top)
        for ring in range(top, 0, -1)
    ]
    picture = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -95 200 210' fill='none' "
        "stroke-linecap='round'><radialGradient id='g'>"
        f"<stop stop-color='{colors[0]}' stop-opacity='.55'/>"
        f"<stop offset='1' stop-color='{colors[0]}' stop-opacity='0'/></radialGradient>"
        f"<circle r='{reach + 6:.0f}' fill='url(#g)'/>"
        f"<path d='M-6 114Q2 70 0 0' stroke='{colors[0]}' stroke-width='1.5' opacity='.4' "
        "stroke-dasharray='1 5'/>"
        f"{''.join(rings)}<circle r='3' fill='{'#fff' if height else '#6b7194'}'/></svg>"
    )
    address = quote(picture, safe=" '=/:,<>()")
    return f'url("data:image/svg+xml,{address}") center / contain no-repeat'


def _missing(ring: int, top: int) -> str:
    return (
        f"<circle r='{_RADIUS * ring / top:.0f}' stroke='#8890bd' stroke-width='2.2' "
        f"opacity='.6' pathLength='{_spark_count(ring)}' stroke-dasharray='0 1'/>"
    )


def _spark_count(ring: int) -> int:
    return 4 + 5 * ring


def _sparks(ring: int, top: int, colors: list[str]) -> str:
    count = _spark_count(ring)
    trails: dict[str, str] = {}
    tips = ""
    for spark in range(count):
        angle = math.tau * (spark + 0.37 * ring) / count
        # Sparks of one ring fly a little unevenly, as real ones do.
        end = _RADIUS * (ring + 0.13 * math.sin(2.4 * spark * ring)) / top
        start = max(5, end - 1.15 * _RADIUS / top)
        color = colors[spark * len(colors) // count]
        trails[color] = trails.get(color, "") + f"M{_at(angle, start)} {_at(angle, end)}"
        tips += f"M{_at(angle, end)}h0"
    lines = (f"<path d='{d}' stroke='{color}' stroke-width='2'/>" for color, d in trails.items())
    return f"{''.join(lines)}<path d='{tips}' stroke='#fff8e6' stroke-width='3'/>"


def _at(angle: float, distance: float) -> str:
    fall = 9 * (distance / _RADIUS) ** 2
    return f"{distance * math.cos(angle):.1f} {distance * math.sin(angle) + fall:.1f}"
