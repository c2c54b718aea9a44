"""The native log: reading it with clear messages, and writing it so that a person can read it."""

import json
from typing import Any, NamedTuple

from pydantic import ValidationError

from schemas import GameLog, LogError
from schemas.log import FORMAT_VERSION


class Parsed(NamedTuple):
    """What the reader of any format returns."""

    log: GameLog
    warnings: tuple[str, ...] = ()
    in_site_format: bool = False


def is_native(data: dict[str, Any]) -> bool:
    if data.get("format") == "hanabi-review":
        return True
    deck, actions = data.get("deck"), data.get("actions")
    if isinstance(deck, list) and deck:
        return isinstance(deck[0], str)
    return not (
        isinstance(actions, list) and any(isinstance(a, dict) and "type" in a for a in actions)
    )


def build_log(fields: dict[str, Any]) -> GameLog:
    """Every reader ends here, so that a bad field is explained the same way in all of them."""
    version = fields.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise LogError(
            f"this log has format version {version}, and this release reads up to version "
            f"{FORMAT_VERSION}; upgrade hanabi-review"
        )
    fields.pop("$schema", None)
    try:
        return GameLog.model_validate(fields)
    except ValidationError as error:
        raise explain(error, fields.get("actions")) from None


def explain(error: ValidationError, actions: Any = None) -> LogError:
    first = error.errors(include_url=False)[0]
    path, turn = list(first["loc"]), None
    if path[:1] == ["actions"] and len(path) > 1 and isinstance(path[1], int):
        earlier = actions[: path[1]]
        turn = 1 + sum(not (isinstance(action, dict) and "arrange" in action) for action in earlier)
        path = path[3:4]
    field = " ".join(f"entry {part + 1}" if isinstance(part, int) else f'"{part}"' for part in path)
    given = ascii(first["input"])[:40]
    problem = {
        "missing": "is missing",
        "extra_forbidden": "is not a field that the log format has",
        "string_pattern_mismatch": f'should be a card such as "R1" or "?", not {given}',
        "value_error": first["msg"].removeprefix("Value error, "),
        "action_kind": first["msg"],
    }.get(first["type"])
    if problem is None:
        context = first.get("ctx", {})
        if first["type"].startswith("date_"):
            problem = f"is {given}; write a date as year-month-day, such as 2026-01-31"
        elif first["type"] == "too_long":
            problem = f"may have at most {context['max_length']} entries"
        elif first["type"] == "too_short":
            problem = f"needs at least {context['min_length']} entries"
        else:
            message = first["msg"].replace("tuple", "list").removeprefix("Input ")
            problem = f"is {given}, but {message[0].lower()}{message[1:]}"
    return LogError(f"{field} {problem}".strip(), turn)


def write_native(log: GameLog, one_line: bool = False) -> str:
    always: dict[str, Any] = {"format": log.format, "version": log.version}
    fields = log.model_dump(mode="json", exclude_defaults=True)
    order = [name for name in GameLog.model_fields if name in fields or name == "variant"]
    fields = always | {name: fields.get(name, log.variant) for name in order}
    if one_line:
        return _compact(fields)
    lines = []
    for name, value in fields.items():
        text = _compact(value)
        if name in ("actions", "notes", "deck") and value:
            width = 10 if name == "deck" else 1
            rows = (_compact(value[n : n + width])[1:-1] for n in range(0, len(value), width))
            text = "[\n    " + ",\n    ".join(rows) + "\n  ]"
        lines.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}"


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
