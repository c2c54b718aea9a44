"""One game's text, cut out of a file but not yet understood."""

from typing import NamedTuple

from schemas import GameLog


class RawGame(NamedTuple):
    where: str  # the file and game, for messages
    format: str  # "json", "link", "text", "openspiel" or "pyhanabi"
    text: str
    variant: str = ""  # for a link, whose own text gives only a number
    house_rules: tuple[str, ...] = ()


class Parsed(NamedTuple):
    log: GameLog
    warnings: tuple[str, ...] = ()
