"""Cuts files of plain-text logs into games. Research logs are often joined end to end."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from analyzer.formats import limits
from analyzer.formats.raw import Format
from schemas import LogError


class PlainLog(NamedTuple):
    line: int
    text: str
    is_alone: bool


class _Marks(NamedTuple):
    start: re.Pattern[str]  # a line that begins a game, if the one before has had a body
    body: re.Pattern[str]


_MARKS = {
    Format.OPENSPIEL: _Marks(
        re.compile(r"\s*\[(?:Meta\]|Game\]|(?:\d+,\s*){10})"), re.compile(r"\s*\[?\d")
    ),
    Format.PYHANABI: _Marks(re.compile(r"\s*(?:Old GID|Treatment):"), re.compile(r"\s*Treatment:")),
}


def split_plain_logs(lines: Iterator[str], format_: Format) -> Iterator[PlainLog]:
    """A file in the text notation is always one game."""
    marks = _MARKS.get(format_)
    kept: list[str] = []
    first_line, size, has_body = 1, 0, False
    for number, line in enumerate(lines, 1):
        if marks and has_body and marks.start.match(line):
            yield PlainLog(first_line, "".join(kept), is_alone=False)
            kept, first_line, size, has_body = [], number, 0, False
        has_body = has_body or bool(marks and marks.body.match(line))
        kept.append(line)
        size += len(line)
        if size > limits.MAX_GAME_CHARS:
            raise LogError(limits.TOO_LARGE)
    yield PlainLog(first_line, "".join(kept), is_alone=first_line == 1)
