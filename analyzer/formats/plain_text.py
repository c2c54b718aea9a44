"""Plain text as people type it: its comments, and the text notation's lines, names and words."""

import re
from unicodedata import normalize

HEADING = re.compile(
    r"\s*(?P<name>players|variant|rules|first|date|title)\s*[:=](?P<value>.*)", re.IGNORECASE
)
COMMAS = re.compile(r"[,;，、]")

_BLOCK_COMMENT = re.compile(r"(?<!\S)(?:(?:#|//).*|(?P<block>/\*(?s:.*?)(?:\*/|(?P<open>\Z))))")
# "Game #3" and "Bot #2" are no comments, and a title may hold nearly anything.
_TITLE_COMMENT = re.compile(r"\s#\s+(?=[^\s\d]).*")
_HEADING_COMMENT = re.compile(r"\s(?:#(?!\d)|//).*")
_MOVE_COMMENT = re.compile(r"\s(?:#|//).*")
_LIST_MARK = re.compile(r"^\s*(?:[-*•–]\s|(?:turn|t) ?\d+[.):]\s|\d+[:\t])", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\x1a"))
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´", "'"))
_BETWEEN_NAMES = re.compile(r"\t|\s(?:[/|+>→–-]|->)\s")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s", re.IGNORECASE)


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```"))  # the fence of text pasted from a chat


def without_block_comments(text: str) -> str:
    """Each line keeps its number. A comment that is never closed stays, so it hides no move."""

    def blanked(match: re.Match[str]) -> str:
        if match["block"] is None or match["open"] is not None:
            return match[0]
        return " " + re.sub(r"[^\n]+", "", match["block"])

    return _BLOCK_COMMENT.sub(blanked, text) if "/*" in text else text


def without_comments(text: str) -> str:
    return re.sub(r"(?<!\S)(?:#|//).*", "", without_block_comments(text))


def lines_of(text: str) -> list[str]:
    """Each without its comment."""
    lines = without_block_comments(text.translate(_INVISIBLE)).split("\n")
    return [_without_comment(_LIST_MARK.sub("", line)) for line in lines]


def _without_comment(line: str) -> str:
    heading = HEADING.match(line)
    if heading is None:
        return _MOVE_COMMENT.sub("", line)
    comment = _TITLE_COMMENT if heading["name"].lower() == "title" else _HEADING_COMMENT
    return comment.sub("", line)


def names_in(value: str) -> list[str]:
    """From "Alice, Bob and Cathy.", "Alice / Bob" or "Alice Bob". "Bob K." keeps its stop."""
    value = re.sub(r"(?<=\w{3})\.$", "", value)
    value = re.sub(r"^\[([^\[\]]*)\]$", r"\1", value)
    names = items(value, COMMAS)
    if len(names) == 1:
        names = items(names.pop(), _BETWEEN_NAMES)
    if names:
        names += items(names.pop(), _AND)
    if len(names) == 1:
        names = names.pop().split()
    return [re.sub(r"""^["“'‘](.+)["”'’]$""", r"\1", name) for name in names]


def items(value: str, separator: re.Pattern[str]) -> list[str]:
    return [item.strip() for item in separator.split(value) if item.strip()]


def words_of(text: str) -> list[str]:
    """Of a move or a name, in the form that is compared."""
    plain = normalize("NFKC", text.translate(_APOSTROPHES).casefold())
    return re.sub(r'[,:;.、"“”]', " ", plain).split()
