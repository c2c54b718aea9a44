"""One game's text, cut out of a file but not yet understood."""

import datetime
from enum import StrEnum
from typing import NamedTuple

from schemas import GameLog


class Format(StrEnum):
    """The database stores these values."""

    JSON = "json"
    LINK = "link"
    TEXT = "text"
    OPENSPIEL = "openspiel"
    PYHANABI = "pyhanabi"


class RawGame(NamedTuple):
    where: str  # the file and game, for messages
    format: Format
    text: str
    variant: str = ""  # for a link, whose own text gives only a number
    house_rules: tuple[str, ...] = ()
    played_on: datetime.date | None = None  # for a text that gives no date itself
    first_line: int = 1  # of the text in its file, for messages


class Parsed(NamedTuple):
    log: GameLog
    warnings: tuple[str, ...] = ()
    in_site_format: bool = False
