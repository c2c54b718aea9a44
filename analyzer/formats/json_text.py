"""One game's JSON as people save it: comments, trailing commas, a word processor's quotes."""

import re
from contextlib import suppress
from itertools import accumulate, chain
from typing import Any

import rapidjson
from pydantic_core import from_json, to_json

from analyzer.formats import limits
from schemas import LogError

# One that is left open runs to the end, so that no text is searched twice.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
COMMENT = r"//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)"

_HASH_COMMENT = re.compile(rf"({_STRING})|#.*|({COMMENT})")
_BRACE = re.compile(rf"{_STRING}|{COMMENT}|(?P<opens>{{)|(?P<closes>}})")
_ACTIONS = re.compile(rf'(?P<key>"actions"\s*:)|{_STRING}|{COMMENT}')
_BRACKET = re.compile(rf"{_STRING}|{COMMENT}|([\[\]{{}}])")
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[]{}"\\/#'))
_CURLY_QUOTES = "“”„‟"
_PLAIN_TYPE = str.maketrans(dict.fromkeys(_CURLY_QUOTES, '"') | {"\xa0": " "})
_PARSE_ERROR = re.compile(r"Parse error at offset (?P<offset>\d+): (?P<cause>.*?)\.?")


def parse_json(text: str, first_line: int = 1) -> Any:
    """`first_line` is where the text stands in its file."""
    # Bulk loads are hanab.live's plain lines, whose reader also takes 3.0 for 3.
    if '"type"' in text:
        with suppress(ValueError):
            data = from_json(text)
            if isinstance(data, dict) and _kept_every_key(data, text):
                return data
    try:
        return _decode(text, first_line)
    except LogError:
        if (plain := text.translate(_PLAIN_TYPE)) == text:
            raise
    try:
        return _decode(plain, first_line)
    except LogError as error:
        if any(quote in text for quote in _CURLY_QUOTES):
            raise LogError(f"{error.cause}; its curly quotes were read as straight ones") from None
        raise


def line_of_turn(text: str, turn: int, first_line: int) -> int | None:
    """Where that turn's action begins, in a game that is laid out over several lines."""
    start = next((match.end() for match in _ACTIONS.finditer(text) if match["key"]), None)
    if start is None or "\n" not in text or '"arrange"' in text:  # an action that takes no turn
        return None
    depth = actions = 0
    for match in _BRACE.finditer(text, start):
        if match["opens"] and not depth:
            actions += 1
            if actions == turn:
                return first_line + text.count("\n", 0, match.start())
        depth += bool(match["opens"]) - bool(match["closes"])
    return None


def is_too_deep(text: str) -> bool:
    """For text that comes in. `parse_json` does not ask, since stored logs must stay readable."""
    # Bulk loads are plain lines, of which only a few brackets are left without cards and actions.
    marks = text.encode(errors="replace").translate(None, _ALL_BUT_MARKS)
    marks = marks.replace(b'""', b"").replace(b"{}", b"")
    if len(marks) < limits.MAX_NESTING and not marks.strip(b"[]{}"):
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(text) if bracket)
    return any(depth > limits.MAX_NESTING for depth in accumulate(steps))


def _kept_every_key(data: dict[str, Any], text: str) -> bool:
    """A key that is given twice leaves the text with more colons than the data accounts for."""
    rest = data.copy()
    try:  # cards and actions are counted without writing them out
        keys = sum(map(dict.__len__, chain(rest.pop("deck"), rest.pop("actions"))))
    except (KeyError, TypeError):
        return False
    colons = keys + len(data) - len(rest) + to_json(rest).count(b":")
    return colons == text.count(":")


class _RepeatedKeyError(Exception):
    def __init__(self, key: str) -> None:
        self.key = key


class _Decoder(rapidjson.Decoder):
    objects_closed = 0

    def start_object(self) -> list[tuple[str, Any]]:
        return []

    def end_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found and found[key] != value:
                raise _RepeatedKeyError(key)
            found[key] = _whole(value)
        self.objects_closed += 1
        return found


def _whole(value: Any) -> Any:
    if type(value) is list:
        return list(map(_whole, value))
    return int(value) if type(value) is float and value.is_integer() else value


def _decode(text: str, first_line: int) -> Any:
    if "#" in text:  # the one kind of comment that the library lacks
        text = _HASH_COMMENT.sub(lambda match: match[1] or match[2] or "", text)
    decoder = _Decoder(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        return decoder(text)
    except _RepeatedKeyError as repeated:
        braces = [match.start() for match in _BRACE.finditer(text) if match["closes"]]
        before, _, _ = text[: braces[decoder.objects_closed]].rpartition(f'"{repeated.key}"')
        line = first_line + before.count("\n")
        raise LogError(
            f'"{repeated.key}" is given twice, with different values (line {line})'
        ) from None
    except RecursionError:
        raise LogError(limits.TOO_DEEP) from None
    except ValueError as error:
        raise _syntax_error(str(error), text, first_line) from None


def _syntax_error(message: str, text: str, first_line: int) -> LogError:
    parts = _PARSE_ERROR.fullmatch(message)
    if parts is None:
        return LogError("the JSON holds a number that is too long")
    before = text.encode()[: int(parts["offset"])].decode(errors="ignore")
    rest = text[len(before) :]
    line = first_line + before.count("\n")
    if not rest.strip():
        return LogError(f"the JSON stops before the game's closing bracket (line {line})")
    column, near = len(before) - before.rfind("\n"), rest.partition("\n")[0][:20]
    return LogError(
        f"this is not valid JSON: {parts['cause'].lower()} "
        f"(line {line}, column {column}, near {near!r})"
    )
