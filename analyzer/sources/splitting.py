"""Cuts a file into single games. In JSON, it finds the next game after a damaged one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from analyzer.formats import limits
from analyzer.formats.json_text import COMMENT, is_too_deep
from analyzer.formats.parse import Format
from schemas import LogError

_FILLER = " \t\r\n,\x1a\x1e\x00\xa0"
_CLOSED_STRING = r'"(?:[^"\\\n]|\\.)*+"'
# A comment that is never closed is no gap, so it hides no game.
_GAP = re.compile(rf"(?:[{_FILLER}\[\]}}]++|(?://|#|```).*|/\*(?s:.*?)\*/)*+")
# A quote is a mark only if it is left open, and a line break if a game may follow it.
_NEXT_MARK = re.compile(
    rf'(?:[^"\[\]{{}}/#\n]++|{_CLOSED_STRING}|{COMMENT}|/|\n(?!{{))*+(?P<mark>[\[\]{{}}"\n])'
)
_CLOSES = {"{": "}", "[": "]"}
_GAME_START = re.compile(
    r'{\s*+["“](?:players|deck|actions|format|options|notes|title)["”]\s*+:'
    r'|(?<!:)(?<!: ){\s*+"(?:id|seed|variant|version|characters|firstPlayer|\$schema)"\s*+:'
    r'|^{.*"players"|^https?://',
    re.MULTILINE,
)
_MEMBER = re.compile(rf"{_CLOSED_STRING}\s*+:")
_PLAYERS_KEY = re.compile(r'"players"\s*+:')


class Piece(NamedTuple):
    line: int
    content: str | LogError


def split_pieces(lines: Iterator[str]) -> Iterator[Piece]:
    """Each top-level object, and each stretch of other text that stands in the place of one."""
    window = _Window(lines)
    while window.read_ahead(1):
        if game := window.whole_game_at(window.at):
            yield Piece(window.line, LogError(limits.TOO_DEEP) if is_too_deep(game) else game)
            window.skip_line()
            continue
        window.read_ahead(limits.MAX_GAME_CHARS + 1)
        gap = _GAP.match(window.text, window.at, window.horizon)
        if gap and gap.end() > window.at:
            window.take(window.within_reach(gap.end()))
        else:
            yield from _cut_piece(window)
    if window.failure:
        raise window.failure


class _Window:
    """The part of a file that is being cut, which reaches at least one game ahead of `at`."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self.text, self.at, self.line = "", 0, 1
        self.failure: LogError | None = None  # held back until the games before it are out

    @property
    def horizon(self) -> int:
        return min(len(self.text), self.at + limits.MAX_GAME_CHARS + 1)

    def read_ahead(self, size: int) -> bool:
        """False at the end of the file."""
        held = len(self.text) - self.at
        if held < size:
            more = []
            try:
                for line in self._lines:
                    more.append(line)
                    held += len(line)
                    if held >= 2 * size:
                        break
            except LogError as error:
                self.failure = error
            if more:
                self.text, self.at = self.text[self.at :] + "".join(more), 0
        return held > 0

    def whole_game_at(self, start: int) -> str | None:
        """The line that begins there, if it is one game. Bulk files need no more than this."""
        if not self.text.startswith("{", start) or (start and self.text[start - 1] != "\n"):
            return None
        line = self.text[start : self.line_end(start)].rstrip(_FILLER)
        balanced = line.endswith("}") and line.count("{") == line.count("}")
        return line if balanced and line.count('"players"') == 1 else None

    def line_end(self, start: int) -> int:
        return self.text.find("\n", start) + 1 or len(self.text)

    def skip_line(self) -> None:
        self.at, self.line = self.line_end(self.at), self.line + 1

    def take(self, end: int) -> str:
        taken = self.text[self.at : end]
        self.at, self.line = end, self.line + taken.count("\n")
        return taken

    def within_reach(self, end: int) -> int:
        if end - self.at > limits.MAX_GAME_CHARS:
            raise LogError(
                f"from line {self.line}, {limits.size_text(limits.MAX_GAME_CHARS)} of text holds "
                "no whole game, and that is the limit for one; the rest of the file was not read"
            )
        return end


def _cut_piece(window: _Window) -> Iterator[Piece]:
    line, text, start = window.line, window.text, window.at
    is_object = text.startswith("{", start)
    try:
        closed_at = _end_of_object(window) if is_object else None
    except LogError as error:
        yield Piece(line, error)
        window.take(_next_game(window, window.horizon))
        return
    if closed_at:
        yield Piece(line, window.take(closed_at))
        return
    # A damaged game or an open comment runs on to the next game. Other text ends with its line.
    runs_on = is_object or _MEMBER.match(text, start) or text.startswith("/*", start)
    limit = window.horizon if runs_on else min(window.line_end(start), window.horizon)
    content = window.take(_next_game(window, limit)).rstrip(_FILLER)
    yield Piece(line, content)
    if len(_PLAYERS_KEY.findall(content)) > 1:
        lost = f"no game could be told apart in the rest of the text up to line {window.line}"
        yield Piece(line, LogError(lost))


def _end_of_object(window: _Window) -> int | None:
    """None if its brackets or quotes do not pair up."""
    due: list[str] = []
    at, horizon = window.at, window.horizon
    while found := _NEXT_MARK.match(window.text, at, horizon):
        at, mark = found.end(), found["mark"]
        if mark == "\n":
            if window.whole_game_at(at):
                return None
        elif mark in _CLOSES:
            due.append(_CLOSES[mark])
            if len(due) > limits.MAX_NESTING:
                raise LogError(limits.TOO_DEEP)
        elif mark != due.pop():
            return None
        elif not due:
            return at
    return None


def _next_game(window: _Window, limit: int) -> int:
    found = _GAME_START.search(window.text, window.at + 1, limit)
    return window.within_reach(found.start() if found else limit)


class PlainLog(NamedTuple):
    line: int
    text: str
    is_alone: bool


class _Boundaries(NamedTuple):
    start: re.Pattern[str]  # a line that begins a game, if the one before has had a body
    body: re.Pattern[str]


_BOUNDARIES = {
    Format.OPENSPIEL: _Boundaries(
        re.compile(r"\s*\[(?:Meta\]|Game\]|(?:\d+,\s*){10})"), re.compile(r"\s*\[?\d")
    ),
    Format.PYHANABI: _Boundaries(
        re.compile(r"\s*(?:Old GID|Treatment):"), re.compile(r"\s*Treatment:")
    ),
}


def split_plain_logs(lines: Iterator[str], format_: Format) -> Iterator[PlainLog]:
    """Research logs are often joined end to end. A file in the text notation is always one game."""
    bounds = _BOUNDARIES.get(format_)
    kept: list[str] = []
    first_line, size, has_body = 1, 0, False
    for number, line in enumerate(lines, 1):
        if bounds and has_body and bounds.start.match(line):
            yield PlainLog(first_line, "".join(kept), is_alone=False)
            kept, first_line, size, has_body = [], number, 0, False
        has_body = has_body or bool(bounds and bounds.body.match(line))
        kept.append(line)
        size += len(line)
        if size > limits.MAX_GAME_CHARS:
            raise LogError(limits.TOO_LARGE)
    yield PlainLog(first_line, "".join(kept), is_alone=first_line == 1)
