"""The report's page. Its content is the game page's, written out by the templates."""

from pathlib import Path

from dash.development.base_component import Component
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from analyzer.findings.analysis import Analysis
from analyzer.words.summary import game_title
from dashboard.components.basics import Node
from dashboard.components.review import ReviewView, Subject
from dashboard.report.sketch import sketch

_ASSETS = Path(__file__).parent.parent / "assets"
_STYLES = ("base.css", "board.css", "review.css", "summary.css", "workspace.css")
_SCRIPTS = (
    "1-core.js",
    "2-address.js",
    "2-board.js",
    "2-coach.js",
    "2-links.js",
    "2-moves.js",
    "2-notes.js",
    "2-walk.js",
    "2-workspace.js",
    "replay.js",
)


def file_name(game_id: str) -> str:
    return f"hanabi-review-{game_id}.html"


def log_report(analysis: Analysis, warnings: tuple[str, ...] = ()) -> str:
    """For a game that is in no database."""
    return report_html(Subject(analysis, {}, warnings, str(analysis.game.log.date or "")))


def report_html(subject: Subject) -> str:
    view = ReviewView(subject, _curve, served=False)
    return _templates.get_template("report.html").render(
        title=game_title(subject.analysis.game),
        review=view.layout(),
        board=view.board_data(),
        styles=_inlined(_STYLES),
        scripts=_inlined(_SCRIPTS),
    )


def _curve(analysis: Analysis) -> Markup:
    return Markup(_templates.get_template("curve.html").render(sketch=sketch(analysis)))


def _inlined(names: tuple[str, ...]) -> Markup:
    return Markup("\n".join((_ASSETS / name).read_text("utf-8") for name in names))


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
