"""How the first release read the text notation. A game that it stored keeps that reading.

Its id was made from it, even where a player came out as "Bob # me" or "Bob and Cathy". In JSON
the last of two equal keys won, and in OpenSpiel's files only a line of "#" was a comment.
"""

import re
from unicodedata import normalize

from analyzer.formats.spelling import COMMAS, HEADING, Spelling, items


def _lines(text: str) -> list[str]:
    return [line if HEADING.match(line) else line.partition(" #")[0] for line in text.split("\n")]


def _names(value: str) -> list[str]:
    names = items(value, COMMAS)
    return names if len(names) > 1 else value.split()


def _words(text: str) -> list[str]:
    return re.sub(r"[,:;.]", " ", normalize("NFC", text.casefold())).split()


SPELLING = Spelling(_lines, _names, _words, slot_marks=(), headings_are_final=False)
