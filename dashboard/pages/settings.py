"""The group's conventions, the page's look, and the game's words."""

from typing import Any

from dash import Dash, Input, Output, dcc, html

from analyzer.store import edits
from analyzer.store.settings import read_conventions
from analyzer.words.glossary import TERMS
from dashboard.components.basics import link_button, panel, quiet
from dashboard.components.fields import button, fields, options
from dashboard.pages import conventions_form, saved_sets
from dashboard.pages.feedback import redraw, say
from dashboard.pages.scripts import in_browser
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services

_THEMES = {"light dark": "Follow the device", "light": "Light", "dark": "Dark"}


def register(app: Dash) -> None:
    add_page(__name__, "/settings", _page)
    conventions_form.register(app)
    saved_sets.register(app)
    theme = Output("theme", "value"), Input("theme", "value")
    in_browser(app, "chooseTheme", *theme, prevent_initial_call=False)

    @app.callback(Input("save-conventions", "n_clicks"), *conventions_form.STATES)
    def save(_: int, *form: Any) -> None:
        edits.set_conventions(database(), conventions_form.entered(*form))
        services().queue.wake()
        say("Saved. It applies to every game that has no saved set and no conventions of its own.")
        redraw()


def _page(_: Visit) -> Page:
    with database().read() as con:
        chosen, sets = read_conventions(con), saved_sets.sets_panel(con)
    words = [
        part
        for word, meaning in sorted(TERMS.items())
        for part in (html.Dt(word.capitalize()), html.Dd(meaning))
    ]
    content = [
        html.H1("Settings"),
        panel(
            "How your group plays",
            conventions_form.form(chosen),
            fields(button("Save", "save-conventions"), link_button("A card to print", "/card")),
            quiet(
                "This decides whose fault a lost card is. Saving judges the games again, in the "
                "background. Notes, names and dismissals stay."
            ),
        ),
        sets,
        panel("Colours", dcc.RadioItems(options(_THEMES), id="theme", inline=True)),
        panel("Words", html.Dl(words)),
    ]
    return Page("Settings", content)
