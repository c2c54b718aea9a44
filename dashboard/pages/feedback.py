"""What any callback can do besides returning: say something, move on, or redraw the page."""

import time

from dash import ALL, Dash, Input, set_props

from analyzer.words.phrases import sentence
from dashboard.pages.scripts import in_browser
from dashboard.payloads import Message
from schemas import HanabiError


def register(app: Dash) -> None:
    in_browser(app, "showMessage", Input("toast", "data"))
    in_browser(app, "go", Input("destination", "data"))
    in_browser(app, "followPoint", Input({"figure": ALL}, "clickData"))


def say(text: str, failed: bool = False) -> None:
    set_props("toast", {"data": Message(text=text, failed=failed)})


def announce(text: str) -> None:
    """It stays until it is closed."""
    set_props("toast", {"data": Message(text=text, stays=True)})


def go(address: str) -> None:
    set_props("destination", {"data": address})


def redraw() -> None:
    """Has the page's live parts drawn again, after a change to the database."""
    set_props("edited", {"data": str(time.time_ns())})


def explain_refusal(error: Exception) -> None:
    if not isinstance(error, HanabiError):
        raise error
    say(sentence(error), failed=True)
