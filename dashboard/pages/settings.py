"""The group's conventions, the page's look, and the game's words."""

from dash import Dash, Input, Output, State, dcc, html

from analyzer.conventions.profile import ChopEnd
from analyzer.conventions.profile_names import conventions_named
from analyzer.store import edits
from analyzer.store.settings import read_conventions
from analyzer.words.glossary import TERMS
from dashboard.components.basics import panel, quiet
from dashboard.components.fields import PROFILES, button, fields, options, profile_fields
from dashboard.pages.feedback import redraw, say
from dashboard.pages.scripts import in_browser
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services

_CHOP_ENDS = {end.value: f"their {end.value} unclued card" for end in ChopEnd}
_THEMES = {"light dark": "Follow the device", "light": "Light", "dark": "Dark"}


def register(app: Dash) -> None:
    add_page(__name__, "/settings", _page)
    theme = Output("theme", "value"), Input("theme", "value")
    in_browser(app, "chooseTheme", *theme, prevent_initial_call=False)

    @app.callback(
        Input("save-conventions", "n_clicks"),
        State("chop", "value"),
        State("group-profile", "value"),
        State("group-level", "value"),
    )
    def save(_: int, chop: str, profile: str, level: str) -> None:
        edits.set_conventions(database(), conventions_named(chop, profile, int(level)))
        services().queue.wake()
        say("Saved. It applies to every game that has no conventions of its own.")
        redraw()


def _page(_: Visit) -> Page:
    with database().read() as con:
        chosen = read_conventions(con)
    words = [
        part
        for word, meaning in sorted(TERMS.items())
        for part in (html.Dt(word.capitalize()), html.Dd(meaning))
    ]
    content = [
        html.H1("Settings"),
        panel(
            "How your group plays",
            html.P("With no better idea, a player discards"),
            dcc.RadioItems(options(_CHOP_ENDS), chosen.chop_end, id="chop"),
            fields(
                *profile_fields("group", PROFILES, chosen.profile, chosen.level),
                button("Save", "save-conventions"),
            ),
            quiet(
                'Basic is for a table where a clue means "play this" or "keep this". H-Group '
                "adds prompts and finesses, and more with each level. Automatic chooses for "
                "each game, from its moves."
            ),
            quiet(
                "This decides whose fault a lost card is. Saving judges the games again, in the "
                "background. Notes, names and dismissals stay."
            ),
        ),
        panel("Colours", dcc.RadioItems(options(_THEMES), id="theme", inline=True)),
        panel("Words", html.Dl(words)),
    ]
    return Page("Settings", content)
