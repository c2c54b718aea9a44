"""Conventions by the names that flags, arguments and the database use, checked for sense."""

from collections.abc import Iterable
from difflib import get_close_matches

from analyzer.conventions.profile import TOP_LEVEL, ChopEnd, Conventions, Profile, Rule
from schemas import HanabiError

# Each of these rules builds on another.
NEEDS = {
    Rule.FINESSE: Rule.PROMPT,
    Rule.REVERSE_FINESSE: Rule.FINESSE,
    Rule.SELF_FINESSE: Rule.FINESSE,
    Rule.LAYERS: Rule.FINESSE,
    Rule.AMBIGUOUS_FINESSE: Rule.FINESSE,
    Rule.BLUFF: Rule.FINESSE,
    Rule.THREE_BLUFF: Rule.BLUFF,
    Rule.CRITICAL_BLUFF: Rule.BLUFF,
    Rule.ORDER_CHOP_MOVE: Rule.ORDER_OF_ONES,
    Rule.STALE_ONES: Rule.ORDER_OF_ONES,
    Rule.BRIEF_SCREAM: Rule.SCREAM,
    Rule.GENTLEMANS_DISCARD: Rule.SARCASTIC_DISCARD,
    Rule.BATON_DISCARD: Rule.SARCASTIC_DISCARD,
    Rule.CERTAIN_DISCARD: Rule.SARCASTIC_DISCARD,
}
# Each of these pairs disagrees on which card a clue is about.
CLASHES = (
    (Rule.LOOSE_FOCUS, Rule.NEWEST_FOCUS),
    (Rule.LOOSE_FOCUS, Rule.FINESSE),
    (Rule.NEWEST_FOCUS, Rule.ORDER_OF_ONES),
    (Rule.NEWEST_FOCUS, Rule.FOCUS_INVERSION),
)


class SwitchError(HanabiError):
    """Its text names the rules as flags do. A page names them in its own words."""

    def __init__(self, template: str, *rules: Rule) -> None:
        super().__init__(template.format(*rules))
        self.template, self.rules = template, rules


def conventions_named(
    chop: str | None = None,
    profile: str | None = None,
    level: int | None = None,
    added: Iterable[str] = (),
    dropped: Iterable[str] = (),
) -> Conventions:
    """What is left out is the default: the oldest card, `auto`, and the top level."""
    if chop not in (None, *ChopEnd):
        raise HanabiError(f'chop is "oldest" or "newest", not {chop!r}')
    if profile not in (None, *Profile):
        raise HanabiError(f'conventions is "auto", "basic", "h-group" or "bga", not {profile!r}')
    if level is not None and not (isinstance(level, int) and 1 <= level <= TOP_LEVEL):
        raise HanabiError(f"level is a whole number from 1 to {TOP_LEVEL}, not {level!r}")
    conventions = Conventions(
        ChopEnd(chop or ChopEnd.OLDEST),
        Profile(profile or Profile.AUTO),
        level or TOP_LEVEL,
        _rules_named(added),
        _rules_named(dropped),
    )
    if conventions.added or conventions.dropped:
        _check_switches(conventions)
    return conventions


def conventions_if_named(
    chop: str | None,
    profile: str | None,
    level: int | None,
    added: Iterable[str] = (),
    dropped: Iterable[str] = (),
) -> Conventions | None:
    conventions = conventions_named(chop, profile, level, added, dropped)
    return conventions if chop or profile or level else None


def _rules_named(typed: Iterable[str]) -> frozenset[Rule]:
    """Commas part the names. Capitals do not matter, and a hyphen will do for an underscore."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    names = [name.strip() for name in text.split(",") if name.strip()]
    return frozenset(map(_rule_named, names))


def _rule_named(name: str) -> Rule:
    spelled = name.lower().replace("-", "_").replace(" ", "_")
    if spelled in list(Rule):
        return Rule(spelled)
    near = get_close_matches(spelled, list(Rule), n=1)
    help_ = f"did you mean {near[0]}?" if near else f"the switches are {', '.join(Rule)}"
    raise HanabiError(f"there is no switch called {name!r}; {help_}")


def _check_switches(conventions: Conventions) -> None:
    rules = conventions.rules
    if conventions.profile is Profile.AUTO:
        raise HanabiError('switches change a preset, so also choose "basic", "h-group" or "bga"')
    if both := conventions.added & conventions.dropped:
        raise SwitchError("{} is switched both on and off", min(both))
    for rule, needed in NEEDS.items():
        if rule in rules and needed not in rules:
            raise SwitchError("{} is on, but it needs {}, which is off", rule, needed)
    for one, other in CLASHES:
        if one in rules and other in rules:
            raise SwitchError(
                "{} and {} disagree on which card a clue is about, so switch one off", one, other
            )
    if conventions.chop_end is ChopEnd.NEWEST and conventions.has_signals:
        raise SwitchError(
            "{} needs a group that discards its oldest card",
            min(rules - Conventions().rules),
        )


def conventions_key(conventions: Conventions) -> str:
    """For example "oldest h-group 5 +bluff -fix"."""
    switches = [f"+{rule}" for rule in sorted(conventions.added)]
    switches += [f"-{rule}" for rule in sorted(conventions.dropped)]
    return " ".join([conventions.chop_end, conventions.profile, str(conventions.level), *switches])


def from_key(key: str) -> Conventions:
    chop, profile, level, *switches = key.split()
    added, dropped = ([name[1:] for name in switches if name[0] == sign] for sign in "+-")
    return conventions_named(chop, profile, int(level), added, dropped)
