"""Sets of conventions under a name: their list on Settings, and the page that edits one."""

import json
from typing import Any

from dash import Dash, Input, State, dcc, html

from analyzer.conventions.profile import Conventions, Profile
from analyzer.store import convention_sets
from analyzer.store.convention_sets import SavedSet, Suggestion
from analyzer.store.database import Connection, column_of
from analyzer.store.tags import read_tags
from analyzer.words.phrases import count, listed
from analyzer.words.switches import conventions_text
from dashboard.components.addresses import address
from dashboard.components.basics import Node, link_button, panel, quiet
from dashboard.components.fields import button, confirmed_button, dropdown, fields, text_field
from dashboard.components.tags import TAGS_HINT
from dashboard.pages import conventions_form
from dashboard.pages.feedback import go, say
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, database, services
from schemas import HanabiError

_PATH = "/settings/set"
_MOST_PLAYERS_OFFERED = 500


def register(app: Dash) -> None:
    add_page(__name__, _PATH, _page, live=False)

    @app.callback(
        Input("save-set", "n_clicks"),
        State("set-name", "value"),
        State("set-tags", "value"),
        State("set-players", "value"),
        State("visit", "data"),
        *conventions_form.STATES,
    )
    def save(
        _: int, name: str, tags: str, players: list[str], query: dict[str, str], *form: Any
    ) -> None:
        new = SavedSet(name, conventions_form.entered(*form), read_tags(tags), players or [])
        convention_sets.save_set(database(), new, replacing=Visit(query).text("name"))
        _done("The set was saved. Its games are judged again in the background.")

    @app.callback(Input("delete-set", "submit_n_clicks"), State("visit", "data"))
    def delete(_: int, query: dict[str, str]) -> None:
        convention_sets.delete_set(database(), query["name"])
        _done("The set was deleted.")


def _done(message: str) -> None:
    services().queue.wake()
    say(message)
    go("/settings")


def sets_panel(con: Connection) -> Node:
    games = convention_sets.games_by_set(con)
    rows = [_saved(one, games.get(one.name, 0)) for one in convention_sets.saved_sets(con)]
    rows += [_suggested(team) for team in convention_sets.suggestions(con)]
    return panel(
        "Saved sets",
        html.P(
            "If some of your games are played another way, save those conventions under a name, "
            "for a tag or for certain players."
        ),
        html.Ul(rows, className="plain sets") if rows else None,
        link_button("New set", _PATH),
    )


def _saved(one: SavedSet, games: int) -> Node:
    uses = [f"games tagged {tag}" for tag in one.tags]
    uses += [f"games among {listed(one.players)}"] if one.players else []
    use = f"It is for {listed(uses)}, and applies to {count(games, 'game')}." if uses else ""
    facts = f"{conventions_text(one.conventions)}. {use or 'You can choose it on a game’s page.'}"
    edit = link_button("Edit", address(_PATH, name=one.name))
    return html.Li([html.Div([html.B(one.name), quiet(facts)]), edit])


def _suggested(team: Suggestion) -> Node:
    preset = conventions_text(team.conventions)
    facts = f"{preset} is the simplest set that fits their {team.games:,} games."
    save = link_button("Use it", address(_PATH, team=json.dumps(team.players)))
    return html.Li(
        [html.Div([html.B(f"Suggested for {listed(team.players)}"), quiet(facts)]), save]
    )


def _page(visit: Visit) -> Page:
    with database().read() as con:
        chosen = _asked_for(con, visit)
        known = column_of(
            con,
            "SELECT player FROM seats WHERE in_stats GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ?",
            [_MOST_PLAYERS_OFFERED],
        )
    people = sorted({*known, *chosen.players}, key=str.casefold)
    question = "Delete this set? Its games will be judged again without it."
    is_saved = bool(visit.text("name"))
    title = "Edit a set" if is_saved else "New set"
    content = [
        html.H1(title),
        panel(
            "Its name and its games",
            fields(text_field("Name", "set-name", chosen.name, placeholder="Tuesday club")),
            fields(
                text_field(
                    "For games with one of these tags",
                    "set-tags",
                    ", ".join(chosen.tags),
                    placeholder=TAGS_HINT,
                ),
                dropdown(
                    "For games among these players",
                    "set-players",
                    people,
                    list(chosen.players),
                    multi=True,
                    placeholder="Choose players",
                ),
            ),
            quiet(
                "A game counts as among them if nobody else played in it. Where two sets would "
                "apply, a tag comes first, and then the set for fewer players."
            ),
        ),
        panel("Its conventions", conventions_form.form(chosen.conventions)),
        fields(
            button("Save the set", "save-set"),
            dcc.Link("Cancel", href="/settings", className="button"),
            confirmed_button("Delete", "delete-set", question) if is_saved else None,
        ),
    ]
    return Page(title, content)


def _asked_for(con: Connection, visit: Visit) -> SavedSet:
    if name := visit.text("name"):
        for one in convention_sets.saved_sets(con):
            if one.name == name:
                return one
        raise HanabiError(f"there is no set called {name}")
    for team in convention_sets.suggestions(con) if visit.text("team") else ():
        if json.dumps(team.players) == visit.text("team"):
            name = listed(team.players)[: convention_sets.MAX_NAME_LENGTH]
            return SavedSet(name, team.conventions, players=team.players)
    return SavedSet("", Conventions(profile=Profile.H_GROUP, level=1))
