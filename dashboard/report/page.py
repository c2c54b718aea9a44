"""The files that work offline: a game's report, and a set of puzzles to take home."""

import posixpath
import re
from base64 import b64encode
from pathlib import Path

from dash import html
from dash.development.base_component import Component
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from analyzer.review.analysis import Analysis
from analyzer.review.summary import game_title
from dashboard.components.basics import Node
from dashboard.components.curve import GameCurve
from dashboard.components.player_record import short_day
from dashboard.components.review import ReviewedGame, ReviewView
from dashboard.payloads import PuzzleSet
from dashboard.report.chart import Sketch

_ASSETS = Path(__file__).parent.parent / "assets"
_IMPORT = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)  # as Prettier writes one


def file_name(game_id: str) -> str:
    return f"hanabi-review-{game_id}.html"


def log_report(analysis: Analysis, warnings: tuple[str, ...] = ()) -> str:
    """For a game that is in no database."""
    day = analysis.game.log.date
    return report_html(ReviewedGame(analysis, {}, warnings, short_day(day) if day else ""))


def report_html(subject: ReviewedGame) -> str:
    view = ReviewView(subject, _curve, served=False)
    return _file(game_title(subject.analysis.game), view.layout(), view.board_data(), "report.js")


def take_home_html(puzzles: PuzzleSet) -> str:
    return _file(puzzles["title"], html.Div(id="puzzles"), puzzles, "take-home.js")


def _file(title: str, content: Node, data: object, script: str) -> str:
    return _templates.get_template("offline.html").render(
        title=title,
        content=content,
        data=data,
        script=script,
        styles=_styles(),
        modules=_modules(script),
    )


def _curve(curve: GameCurve) -> Markup:
    return Markup(_templates.get_template("curve.html").render(sketch=Sketch(curve)))


def _styles() -> Markup:
    sheets = sorted((_ASSETS / "styles").glob("*.css"))
    return Markup("\n".join(sheet.read_text("utf-8") for sheet in sheets))


def _modules(first: str) -> dict[str, str]:
    """An import map: a data address for the module, and for each that its imports lead to."""
    addresses: dict[str, str] = {}

    def include(path: str) -> str:
        # Nothing is relative to a data address, so imports are changed to names in the map.
        def imported(relative: re.Match[str]) -> str:
            return include(posixpath.normpath(posixpath.join(path, "..", relative[0])))

        if path not in addresses:
            addresses[path] = ""  # so that a circle of imports ends
            source = _IMPORT.sub(imported, (_ASSETS / path).read_text("utf-8"))
            addresses[path] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        return path

    include(first)
    return addresses


def _attributes(component: Node) -> dict[str, object]:
    """A Dash component's properties, as HTML spells them."""
    props = component.to_plotly_json()["props"]
    props["class"] = props.get("className") or None
    if "style" in props:
        props["style"] = ";".join(f"{name}:{value}" for name, value in props["style"].items())
    dash_only = ("children", "className", "disable_n_clicks")
    return {name.lower(): value for name, value in props.items() if name not in dash_only}


_templates = Environment(
    loader=PackageLoader("dashboard.report"), autoescape=True, undefined=StrictUndefined
)
_templates.tests["component"] = lambda node: isinstance(node, Component)
_templates.filters["attributes"] = _attributes
