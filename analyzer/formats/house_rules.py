"""House rules by the names that the command line and the text notation use."""

from collections.abc import Iterable

from pydantic import ValidationError

from analyzer.formats.native import explain
from schemas import GameLog, LogError, Options

SWITCHES = (
    "discard-at-max-clues", "empty-clues", "self-clues", "open-hands", "all-or-nothing",
    "speedrun", "deck-plays", "card-cycle",
)  # fmt: skip
NUMBERS = {"tokens": "clue_tokens", "fuses": "fuses", "hand-size": "hand_size"}
CHOICES = ", ".join([*SWITCHES, *(f"{name}=N" for name in NUMBERS)])


def with_house_rules(options: Options, rules: Iterable[str]) -> Options:
    fields, numbers = options.model_dump(), {}
    for rule in rules:
        name, _, number = (part.strip() for part in rule.lower().partition("="))
        name = "-".join(name.replace("_", " ").split())
        if name in SWITCHES and not number:
            fields[name.replace("-", "_")] = True
        elif name in NUMBERS and number:
            fields[NUMBERS[name]], numbers[NUMBERS[name]] = number, rule
        elif name in NUMBERS:
            raise LogError(f'the house rule "{name}" needs a number, as in "{name}=4"')
        else:
            raise LogError(f'"{rule}" is not a house rule; the rules are {CHOICES}')
    try:
        return Options.model_validate(fields)
    except ValidationError as error:
        problem, *_ = error.errors()
        typed = numbers.get(str(problem["loc"][-1]))
        if typed is None:
            raise explain(error) from None
        need = problem["msg"].removeprefix("Input ").partition(",")[0]
        raise LogError(f'in the house rule "{typed}", the number {need}') from None


def under_house_rules(log: GameLog, rules: Iterable[str]) -> GameLog:
    return log.model_copy(update={"options": with_house_rules(log.options, rules)})
