"""The Dash app: its pages, and what all of them share."""

import mimetypes
from pathlib import Path

from dash import Dash
from flask import Response
from werkzeug.exceptions import RequestEntityTooLarge

from analyzer.pipeline.uploads import TOO_LARGE
from analyzer.words.phrases import sentence
from dashboard.pages import (
    compare,
    evening,
    feedback,
    filters,
    game,
    games,
    phone,
    play,
    player,
    players,
    practice,
    practice_game,
    progress,
    puzzle_sets,
    record,
    recorder,
    settings,
    shell,
    table_card,
)
from dashboard.pages.visit import Services
from dashboard.server import guard
from dashboard.server.listening import MAX_REQUEST_BYTES, Phones

_SHARED = (shell, progress, feedback, filters)
_PAGES = (
    games, game, evening, play, practice_game, players, player, compare, practice, puzzle_sets,
    table_card, record, recorder, settings, phone,
)  # fmt: skip
# On Windows, Python takes these from the registry, where other programs spoil them. A browser
# that is told not to sniff then refuses every script.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_INDEX = """<!DOCTYPE html>
<html lang="en"><head>{%metas%}<title>{%title%}</title>
<link rel="icon" href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>
<text y='8' font-size='10' fill='orange'>✺</text></svg>">{%css%}
<script type="module" src="/assets/dashboard.js"></script></head>
<body>{%app_entry%}{%config%}{%scripts%}{%renderer%}</body></html>"""


def create_app(services: Services, secret: str | None = None, host: str = "127.0.0.1") -> Dash:
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = Dash(
        __name__,
        title="Hanabi Review",
        update_title=None,
        index_string=_INDEX,
        assets_folder=str(Path(__file__).parent.parent / "assets"),
        assets_ignore=r"\.js$",  # dashboard.js imports the others
        use_pages=True,
        pages_folder="",
        include_pages_meta=False,
        suppress_callback_exceptions=True,
        prevent_initial_callbacks=True,
        on_error=feedback.explain_refusal,
        compress=True,
        enable_mcp=False,
    )
    app.renderer = ""  # dashboard.js starts it, once the functions for its callbacks are there
    services.attach(app.server)
    services.phones = Phones(app.server, services.database.path)
    app.server.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.server.register_error_handler(RequestEntityTooLarge, _too_large)
    for module in (*_SHARED, *_PAGES):
        module.register(app)
    guard.protect(app.server, secret, host, app.csp_hashes)
    return app


def _too_large(_: Exception) -> Response:
    return Response(sentence(TOO_LARGE), 413, mimetype="text/plain")
