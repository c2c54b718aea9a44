"""JSON as people save it: many games to a file, comments, trailing commas."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import from_json

from analyzer.formats import limits
from schemas import LogError

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_TOKEN = re.compile(rf"{_STRING}|//.*|#.*|```.*|/\*|[\[\]{{}}]")
_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA = re.compile(rf"({_STRING})|(?<![\[{{,]),(?=\s*+[\]}}])")
_FILLER = " \t\r\n,\x1a\x1e\x00\xa0"
_MAIN_KEYS = ('"players"', '"deck"', '"actions"', '"options"', '"variant"')


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```"))  # the fence of text pasted from a chat


def _is_whole_game(line: str) -> bool:
    return (
        line.startswith("{")
        and line.endswith("}")
        and line.count('"players"') == 1
        and line.count("{") == line.count("}")
    )


def split_games(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The first line number and the text of each top-level object, or of anything in its place."""
    scanner = _Scanner()
    for number, line in enumerate(lines, 1):
        bare = line.rstrip(_FILLER)
        if not scanner.in_comment and _is_whole_game(bare):
            yield from scanner.flush()  # a game that was cut short ends where the next begins
            yield number, bare
        else:
            yield from scanner.feed(number, line)
    yield from scanner.flush()


class _Scanner:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.first_line = self.depth = self.unclaimed = 0
        self.in_comment = False

    def flush(self) -> Iterator[tuple[int, str]]:
        if self.depth:
            yield self.first_line, "".join(self.parts)
        self.parts, self.depth, self.unclaimed = [], 0, 0

    def feed(self, number: int, line: str) -> Iterator[tuple[int, str]]:
        start = at = claimed = 0
        while True:
            if self.in_comment:
                at = line.find("*/", at) + 2
                if at == 1:
                    break
                self.in_comment = False
            token = _TOKEN.search(line, at)
            end = token.start() if token else len(line)
            if not self.depth and (line[at:end].strip(_FILLER) or line.startswith('"', end)):
                yield number, line[at:].strip()
                return
            if token is None:
                break
            at, mark = token.end(), token[0]
            if mark == "/*":
                self.in_comment = True
            elif mark == "{" or (mark == "[" and self.depth):
                if not self.depth:
                    start, self.first_line = end, number
                self.depth += 1
            elif mark in ("}", "]") and self.depth:
                self.depth -= 1
                if not self.depth:
                    yield self.first_line, "".join([*self.parts, line[start:at]])
                    self.parts, self.unclaimed, claimed = [], 0, at
            self._check_size(at - claimed)
        if self.depth:
            self.parts.append(line[start:])
        self.unclaimed += len(line) - claimed
        self._check_size(0)

    def _check_size(self, more: int) -> None:
        if self.depth > limits.MAX_NESTING:
            raise LogError(f"the JSON is nested more than {limits.MAX_NESTING} levels deep")
        if self.unclaimed + more > limits.MAX_GAME_CHARS:
            size = limits.size_text(limits.MAX_GAME_CHARS)
            raise LogError(f"{size} of text holds no whole game, and that is the limit for one")


def parse_json(text: str) -> Any:
    try:
        if all(text.count(key) < 2 for key in _MAIN_KEYS) and '"type"' in text:
            return from_json(text)
    except ValueError:
        pass
    # Comments become spaces, so that a message still gives the right line and column.
    plain = _COMMENT.sub(lambda m: m[1] or re.sub(r"[^\n]", " ", m[0]), text)
    plain = _TRAILING_COMMA.sub(lambda m: m[1] or " ", plain)
    try:
        data = json.loads(plain, object_pairs_hook=_without_repeats, parse_float=_number)
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise LogError("the JSON holds a \\u escape that is only half a character") from None
    except json.JSONDecodeError as error:
        if error.pos >= len(plain.rstrip()) or (
            not plain.rstrip().endswith("}") and plain[:1] == "{"
        ):
            raise LogError("the JSON stops before the game's closing bracket") from None
        near = plain[error.pos : error.pos + 20].split("\n")[0]
        raise LogError(
            f"this is not valid JSON: {error.msg.lower()} (line {error.lineno} of the game, "
            f"column {error.colno}, near {near!r})"
        ) from None
    except RecursionError:
        raise LogError(f"the JSON is nested more than {limits.MAX_NESTING} levels deep") from None
    except ValueError:
        raise LogError("the JSON holds a number that is too long") from None
    return data


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise LogError(f'"{key}" is given twice, with different values')
    return found
