"""Comments in the formats that are plain text."""

import re

_BLOCK_COMMENT = re.compile(r"(?<!\S)(?:(?:#|//).*|(?P<block>/\*(?s:.*?)(?:\*/|(?P<open>\Z))))")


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
