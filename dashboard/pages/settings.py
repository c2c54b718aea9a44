"""The group's convention, the page's look, and the game's words."""

from dash import html

from analyzer.store.settings import read_conventions
from analyzer.words.glossary import TERMS
from dashboard.pages.visit import Visit
from dashboard.ui import Node, data, form, panel, quiet, select


def layout(visit: Visit) -> list[Node]:
    with visit.database.read() as con:
        chop = read_conventions(con).chop_end
    ends = {"oldest": "their oldest unclued card", "newest": "their newest unclued card"}
    themes = [
        html.Button(label, type="button", **data(theme=theme))
        for theme, label in (
            ("light dark", "Follow the device"),
            ("light", "Light"),
            ("dark", "Dark"),
        )
    ]
    words = [
        part
        for word, meaning in sorted(TERMS.items())
        for part in (html.Dt(word.capitalize()), html.Dd(meaning))
    ]
    return [
        html.H1("Settings"),
        panel(
            "How your group discards",
            form(
                "chop",
                select("With no better idea, a player discards", "chop", ends, chop),
                submit="Save",
            ),
            quiet(
                "This decides whose fault a lost card is. Saving judges every game again, "
                "which takes a while if there are thousands. Notes, names and dismissals stay."
            ),
        ),
        panel("Colours", html.Div(themes, className="tools")),
        panel("Words", html.Dl(words)),
    ]
