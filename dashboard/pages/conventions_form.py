"""The form in which a group says how it plays: a preset, and a switch for each convention."""

from collections.abc import Mapping

from dash import ALL, Dash, Input, Output, State, dcc, html

from analyzer.conventions.profile import TOP_LEVEL, ChopEnd, Conventions, Profile, preset_rules
from analyzer.conventions.profile_names import SwitchError, conventions_named
from analyzer.store.convention_sets import SavedSet, saved_sets
from analyzer.store.database import Connection
from analyzer.store.settings import read_conventions
from analyzer.words.switches import PRESETS, SWITCHES, SWITCHES_BY_TOPIC, conventions_text
from dashboard.components.basics import Node, quiet
from dashboard.components.fields import dropdown, fields, options
from schemas import HanabiError

_CHOP_ENDS = {end.value: f"their {end.value} unclued card" for end in ChopEnd}
_LEVELS = [str(level) for level in range(1, TOP_LEVEL + 1)]
_SWITCHES = {"switches": ALL}
# A callback that takes these passes them on to `entered`.
STATES = (
    State("chop", "value"),
    State("group-profile", "value"),
    State("group-level", "value"),
    State(_SWITCHES, "value"),
)


def register(app: Dash) -> None:
    @app.callback(
        Output("switches", "children"),
        Output("level-field", "hidden"),
        Input("group-profile", "value"),
        Input("group-level", "value"),
    )
    def follow_preset(profile: str, level: str) -> tuple[Node, bool]:
        preset = conventions_named(None, profile, int(level))
        return _switches(preset), preset.profile is not Profile.H_GROUP


def form(chosen: Conventions) -> Node:
    presets = {profile.value: name for profile, name in PRESETS.items()}
    level = dropdown("H-Group level", "group-level", _LEVELS, str(chosen.level))
    chop = dcc.RadioItems(options(_CHOP_ENDS), chosen.chop_end, id="chop")
    parts = [
        fields(
            dropdown("Read clues as", "group-profile", presets, chosen.profile),
            html.Div(level, id="level-field", hidden=chosen.profile is not Profile.H_GROUP),
        ),
        quiet(
            "Basic is for a family table, where a clue means “play this” or “keep this”. H-Group "
            "adds prompts and finesses, and more with each level. Board Game Arena is the usual "
            "style on that site. Automatic chooses Basic or a level for each game, from its moves."
        ),
        html.Div(_switches(chosen), id="switches"),
        html.Fieldset([html.Legend("With no better idea, a player discards"), chop]),
    ]
    return html.Div(parts, className="conventions")


def _switches(chosen: Conventions) -> Node:
    if chosen.profile is Profile.AUTO:
        return None
    topics = []
    for number, (topic, switches) in enumerate(SWITCHES_BY_TOPIC.items()):
        choices = [
            {"value": rule.value, "label": html.Span([html.B(f"{name}. "), meaning])}
            for rule, (name, meaning) in switches.items()
        ]
        ticked = [rule.value for rule in switches if rule in chosen.rules]
        checklist = dcc.Checklist(choices, ticked, id={"switches": number})
        topics.append(html.Fieldset([html.Legend(topic), checklist]))
    summary = html.Summary("Switch single conventions on or off")
    is_changed = bool(chosen.added or chosen.dropped)
    return html.Details([summary, *topics], open=is_changed, className="switches")


def entered(chop: str, profile: str, level: str, ticked: list[list[str]]) -> Conventions:
    """Raises HanabiError, in the form's own words, if the switches contradict each other."""
    preset = conventions_named(chop, profile, int(level) if profile == Profile.H_GROUP else None)
    if preset.profile is Profile.AUTO:
        return preset
    rules = {rule for topic in ticked for rule in topic}
    usual = {rule.value for rule in preset_rules(preset.profile, preset.level)}
    try:
        return conventions_named(chop, profile, preset.level, rules - usual, usual - rules)
    except SwitchError as error:
        names = [f"“{SWITCHES[rule].name}”" for rule in error.rules]
        raise HanabiError(error.template.format(*names)) from None


def named_choices(con: Connection) -> Mapping[str, Conventions]:
    """What one game can be read or played under, by the label of each choice."""
    return choices_with(read_conventions(con), saved_sets(con))


def choices_with(setting: Conventions, sets: list[SavedSet]) -> Mapping[str, Conventions]:
    presets = [
        Conventions(setting.chop_end),
        Conventions(profile=Profile.BGA),
        *[Conventions(profile=Profile.H_GROUP, level=int(level)) for level in _LEVELS],
    ]
    saved = {f"Your set: {one.name}": one.conventions for one in sets}
    return {conventions_text(preset): preset for preset in presets} | saved
