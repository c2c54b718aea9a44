"""The group's convention, the page's look, and the game's words."""

from dash import Dash, Input, Output, State, dcc, html

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.store import edits
from analyzer.store.settings import read_conventions
from analyzer.words.glossary import TERMS
from dashboard.components.basics import panel, quiet
from dashboard.components.fields import button, fields, options
from dashboard.pages.feedback import redraw, say
from dashboard.pages.scripts import in_browser
from dashboard.pages.services import database, services
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit

_CHOP_ENDS = {end.value: f"their {end.value} unclued card" for end in ChopEnd}
_THEMES = {"light dark": "Follow the device", "light": "Light", "dark": "Dark"}


def register(app: Dash) -> None:
    add_page(__name__, "/settings", _page)
    theme = Output("theme", "value"), Input("theme", "value")
    in_browser(app, "chooseTheme", *theme, prevent_initial_call=False)

    @app.callback(Input("save-chop", "n_clicks"), State("chop", "value"))
    def save(_: int, chop: str) -> None:
        edits.set_conventions(database(), Conventions(ChopEnd(chop)))
        services().queue.wake()
        say("Saved. It applies to every game.")
        redraw()


def _page(_: Visit) -> Page:
    with database().read() as con:
        chop = read_conventions(con).chop_end
    words = [
        part
        for word, meaning in sorted(TERMS.items())
        for part in (html.Dt(word.capitalize()), html.Dd(meaning))
    ]
    content = [
        html.H1("Settings"),
        panel(
            "How your group discards",
            html.P("With no better idea, a player discards"),
            dcc.RadioItems(options(_CHOP_ENDS), chop, id="chop"),
            fields(button("Save", "save-chop")),
            quiet(
                "This decides whose fault a lost card is. Saving judges every game again, in the "
                "background. Notes, names and dismissals stay."
            ),
        ),
        panel("Colours", dcc.RadioItems(options(_THEMES), id="theme", inline=True)),
        panel("Words", html.Dl(words)),
    ]
    return Page("Settings", content)
