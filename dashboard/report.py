"""A review as one HTML file that needs no server and no network."""

import datetime
from html import escape
from pathlib import Path

from markupsafe import Markup

from analyzer.findings.analysis import Analysis
from analyzer.words.summary import game_title
from dashboard.figures import curve_lines, curve_marks
from dashboard.palette import KIND_STYLES
from dashboard.review_view import ReviewView
from dashboard.ui import Node

_ASSETS = Path(__file__).parent / "assets"
_STYLES = ("base.css", "board.css", "review.css")
_SCRIPTS = ("1-core.js", "2-board.js", "replay.js")
_WIDTH, _HEIGHT, _MARGIN = 420, 190, 24
_DASHES = {"solid": "", "dot": "2 4", "dash": "7 4"}


def file_name(game_id: str) -> str:
    return f"hanabi-review-{game_id}.html"


def report_html(
    analysis: Analysis,
    notes: dict[int, str],
    warnings: tuple[str, ...],
    played_on: datetime.date | None,
) -> str:
    body = _html(ReviewView(analysis, notes, warnings, played_on).layout(_curve_svg(analysis)))
    styles, scripts = (
        "\n".join((_ASSETS / name).read_text("utf-8") for name in names)
        for names in (_STYLES, _SCRIPTS)
    )
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(game_title(analysis.game))} · Hanabi Review</title>
<link rel="icon" href="data:,"><style>{styles}</style></head>
<body><header class="top"><span class="brand">✺ Hanabi Review</span></header><main>
<noscript><p class="notice">Open this file in a browser to step through the board.</p></noscript>
{body}</main><script>{scripts}</script></body></html>
"""


def _html(node: Node) -> str:
    """Dash's HTML components, written out. Only Markup passes unescaped."""
    if node is None:
        return ""
    if isinstance(node, Markup):
        return str(node)
    if isinstance(node, list | tuple):
        return "".join(map(_html, node))
    if isinstance(node, str | int | float):
        return escape(str(node))
    described = node.to_plotly_json()
    tag, props, attributes = described["type"].lower(), described["props"], ""
    for name, value in props.items():
        if name == "style":
            value = ";".join(f"{key}:{text}" for key, text in value.items())
        if name != "children":
            attributes += (
                f' {"class" if name == "className" else name.lower()}="{escape(str(value))}"'
            )
    return f"<{tag}{attributes}>{_html(props.get('children'))}</{tag}>"


def _curve_svg(analysis: Analysis) -> Markup:
    """Drawn here because plotly's script would make the file twenty times larger."""
    turns, top = max(len(analysis.game.moves), 1), analysis.game.setup.variant.top_score

    def x(turn: int) -> float:
        return round(_MARGIN + (_WIDTH - 1.5 * _MARGIN) * turn / turns, 1)

    def y(score: int) -> float:
        return round(_HEIGHT - _MARGIN - (_HEIGHT - 1.5 * _MARGIN) * score / top, 1)

    shapes = [
        f'<path class="grid" d="M{x(0)} {y(n)}H{x(turns)}"/><text x="{x(0) - 5}" '
        f'y="{y(n) + 4}" text-anchor="end">{n}</text>'
        for n in range(0, top + 1, 5)
    ]
    shapes += [
        f'<text x="{x(n)}" y="{_HEIGHT - 6}" text-anchor="middle">{n or "turn"}</text>'
        for n in range(0, turns + 1, 10)
    ]
    legend = []
    for line in curve_lines(analysis):
        steps = "".join(f"H{x(n)}V{y(value)}" for n, value in enumerate(line.values))
        stroke = (
            f'fill="none" stroke="{line.color}" stroke-width="2" '
            f'stroke-dasharray="{_DASHES[line.dash]}"'
        )
        shapes.append(f'<path d="M{x(0)} {y(line.values[0])}{steps}" {stroke}/>')
        legend.append(f'<svg width="22" height="8"><path d="M0 4H22" {stroke}/></svg> {line.name}')
    marks = curve_marks(analysis)
    for mark in marks:
        style = KIND_STYLES[mark.kind]
        shapes.append(
            f'<a href="#turn={mark.turn}" class="jump"><title>Turn {mark.turn}: '
            f'{mark.label}</title><text x="{x(mark.turn)}" '
            f'y="{y(mark.value) + 5}" text-anchor="middle" '
            f'style="color:{style.color};font-size:14px">{style.sign}</text></a>'
        )
    kinds = {mark.kind for mark in marks}
    legend += [
        f'<b style="color:{s.color}">{s.sign}</b> {s.label}'
        for kind, s in KIND_STYLES.items()
        if kind in kinds
    ]
    return Markup(
        f'<p class="legend">{"".join(f"<span>{entry}</span>" for entry in legend)}</p>'
        f'<svg class="sketch" viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-label="The score over the '
        f'turns">{"".join(shapes)}</svg>'
    )
