"""Adding games on the Games page: by drag and drop, by choosing files, or by pasting."""

import base64
from typing import TypedDict

from dash import Dash, Input, Output, State, dcc, html, set_props
from pydantic import BaseModel

from analyzer.formats.limits import MAX_UPLOAD_BYTES
from analyzer.pipeline.report import KEPT_MESSAGES, LoadReport
from analyzer.pipeline.uploads import TOO_LARGE, is_passed_over, upload_outcome, upload_so_far
from analyzer.store.tags import read_tags
from analyzer.words.phrases import count, sentence
from dashboard.components.addresses import game_address
from dashboard.components.basics import Node
from dashboard.components.fields import button, fields, labelled, text_field
from dashboard.components.tags import TAGS_HINT
from dashboard.pages import pasted
from dashboard.pages.feedback import go, redraw
from dashboard.pages.scripts import checked, in_browser
from dashboard.pages.visit import services
from schemas import HanabiError

MESSAGES_IN_SIGHT = 10


class File(BaseModel):
    name: str  # from a dropped folder, with its path in that folder
    base64: str


class Offer(BaseModel):
    files: list[File] = []
    text: str = ""
    too_large: list[str] = []  # the names of files that the browser kept back

    def contents(self) -> list[tuple[str, bytes]]:
        files = [(f.name, base64.b64decode(f.base64)) for f in self.files]
        pasted = [("the pasted text", self.text.encode(errors="replace"))]
        return files + pasted if self.text.strip() else files


class _Upload(TypedDict):
    id: str
    too_large: list[str]


def register(app: Dash) -> None:
    pasted.register(app)
    in_browser(
        app,
        "offerFiles",
        Output("chosen-files", "contents"),
        Input("chosen-files", "contents"),
        State("chosen-files", "filename"),
        State("upload-limit", "data"),
    )
    in_browser(app, "offerPasted", Input("add-pasted", "n_clicks"))

    typed = [State(f"upload-{name}", "value") for name in ("rules", "variant", "tags")]

    @app.callback(Input("offer", "data"), *typed)
    def add(offer: object, rules: str, variant: str, tags: str) -> None:
        _start(checked(Offer, offer), rules, variant, tags, replace=False)

    @app.callback(Input("replace-logs", "n_clicks"), State("offer", "data"), *typed)
    def add_again(_: int, offer: object, rules: str, variant: str, tags: str) -> None:
        _start(checked(Offer, offer), rules, variant, tags, replace=True)

    @app.callback(
        Output("upload-result", "children"),
        Input("upload-poll", "n_intervals"),
        Input("upload", "data"),
    )
    def follow(polls: int, upload: _Upload) -> Node:
        status = services().uploads.status(upload["id"])
        if status.report:
            return _finished(upload["id"], status.report, upload["too_large"])
        if status.failure:
            redraw()  # some games may have been stored
            return html.P(sentence(status.failure), className="callout mistake")
        # One more poll is allowed only by an answer, so the outcome is dealt with once.
        set_props("upload-poll", {"max_intervals": polls + 1})
        so_far = upload_so_far(status.files_done, status.files, status.games, status.waiting)
        return html.P(so_far, className="uploading")


def _start(offer: Offer, rules: str, variant: str, tags: str, replace: bool) -> None:
    files = offer.contents()
    # A large photo in a dropped folder is passed over like any other.
    too_large = [name for name in offer.too_large if not is_passed_over(name)]
    files += [(name, b"") for name in offer.too_large if is_passed_over(name)]
    if not (files or too_large):
        raise HanabiError("that holds no game log")
    house_rules = [rule.strip() for rule in rules.split(",") if rule.strip()]
    upload_id = services().uploads.start(
        files, house_rules, variant.strip() or None, replace, read_tags(tags)
    )
    set_props("upload", {"data": _Upload(id=upload_id, too_large=too_large)})


def uploader(is_open: bool, *more: Node) -> Node:
    """Folded, unless `is_open`. What came of an upload shows in `upload_result` all the same."""
    choose = html.Button("choose files", type="button", className="link")
    zone = dcc.Upload(
        [html.B("Drop game logs or a folder here"), " or ", choose],
        id="chosen-files",
        multiple=True,
        className="drop",
        className_active="drop over",
        style_active={},
        className_reject="drop over",
        style_reject={},
    )
    tags = text_field("Tags for the games you add next", "upload-tags", placeholder=TAGS_HINT)
    hint = "A JSON log, a hanab.live link or game id, or the text notation"
    paste = [
        html.Summary("Paste a log or a link"),
        labelled("A log or a link", dcc.Textarea(id="pasted", value="", rows=4, placeholder=hint)),
        fields(
            text_field("House rules", "upload-rules", placeholder="such as discard-at-max-clues"),
            text_field(
                "A link's variant", "upload-variant", placeholder="if it cannot be looked up"
            ),
            button("Add the game", "add-pasted"),
        ),
    ]
    inside = [html.Div([zone, tags], className="adding"), html.Details(paste, id="paste-box")]
    return html.Details(
        [html.Summary("Add games"), *inside, *more], id="add-games", className="fold", open=is_open
    )


def upload_result() -> Node:
    return html.Div(
        [
            html.Div(id="upload-result", className="result", role="status"),
            dcc.Store(id="upload-limit", data=MAX_UPLOAD_BYTES),
            dcc.Store(id="offer"),
            dcc.Store(id="upload"),
            dcc.Interval(id="upload-poll", interval=300, n_intervals=0, max_intervals=0),
            dcc.Store(id="uploaded"),
            dcc.Store(id="all-added"),
        ]
    )


def _finished(upload_id: str, report: LoadReport, too_large: list[str]) -> Node:
    refused = report.refused + len(too_large)
    if all_added := not (refused or report.differing):
        set_props("all-added", {"data": upload_id})
    if len(report.game_ids) == 1 and all_added and not report.passed_over:
        go(game_address(report.game_ids[0]))
    elif report.game_ids:  # even games that were there already may have new tags
        set_props("uploaded", {"data": upload_id})
        redraw()
    errors = [*(f"{name}: {TOO_LARGE}" for name in too_large), *map(str, report.errors)]
    if refused > len(errors):
        errors.append(f"… and {refused - len(errors):,} more; hanabi-review load lists them all")
    warnings = [f"Warning: {warning}" for warning in report.warnings]
    if len(warnings) == KEPT_MESSAGES:
        warnings.append("… and perhaps more; hanabi-review load lists them all")
    replace = button("Replace the stored logs, keeping my notes", "replace-logs", "small")
    return html.Div(
        [
            html.B(upload_outcome(report.added, report.already_there, refused, report.passed_over)),
            *_messages(errors, "error"),
            pasted.listing(report.errors),
            *_messages(warnings, "warning"),
            replace if report.differing else None,
        ],
        className=f"callout {'mistake' if refused else 'good'}",
    )


def _messages(lines: list[str], noun: str) -> list[Node]:
    items = [html.Li(line) for line in lines]
    first, rest = items[:MESSAGES_IN_SIGHT], items[MESSAGES_IN_SIGHT:]
    folded = html.Details([html.Summary(count(len(rest), f"more {noun}")), html.Ul(rest)])
    return [html.Ul(first) if first else None, folded if rest else None]
