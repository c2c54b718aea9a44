"""Tells a text's format from its content."""

import re
from collections.abc import Iterator
from itertools import chain

from analyzer.formats import limits
from analyzer.formats.json_text import is_comment
from analyzer.formats.link import LINK_MARK
from analyzer.formats.typed_notes import HEADING
from schemas import LogError

STORED_GAME = re.compile(r"(?:\S*/(?:shared-replay|replay|export)/|^#?)([0-9]{1,12})(?:[#/?]\S*)?")
_ONLY_NUMBERS = re.compile(r"\[?[\s\d,]*+\]?\s*")
_LINES_TO_SNIFF = 20
_UNRECOGNISED = (
    "this is not a game log: expected JSON, a hanab.live link, the text notation (which begins "
    '"players: ..."), or an OpenSpiel, pyhanabi or AH2AC2 file'
)


def is_url(text: str) -> bool:
    return not text.startswith("{") and (
        LINK_MARK in text or bool(re.match(r"\S*replay/\d", text[:500]))
    )


def is_address(text: str) -> bool:
    return LINK_MARK in text or bool(STORED_GAME.fullmatch(text[:500]))


def sniff(lines: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The format, from the first lines that say something, and all the lines again."""
    head, said, size = [], [], 0
    for line in lines:
        head.append(line)
        size += len(line)
        if line.strip() and not is_comment(line):
            said.append(line.strip()[:1000])
        if len(said) == _LINES_TO_SNIFF or size > limits.MAX_GAME_CHARS:
            break
    if not said:
        raise LogError("there is no game in it")
    first, text = said[0], "\n".join(said)
    if first in ("[Meta]", "[Game]") or (
        _ONLY_NUMBERS.fullmatch(text) and re.search(r"\b\d\d?\D+\d\d?\b", text)
    ):
        format_ = "openspiel"
    elif first.startswith(("{", "[", "/*")):
        format_ = "json"
    elif HEADING.match(first):
        format_ = "text"
    elif first.startswith(("Old GID:", "Treatment:")):
        format_ = "pyhanabi"
    elif any(line.startswith("{") for line in said):
        format_ = "json"
    elif any(is_url(line) for line in said) or all(is_address(line) for line in said):
        format_ = "addresses"
    else:
        raise LogError(_UNRECOGNISED)
    return format_, chain(head, lines)
