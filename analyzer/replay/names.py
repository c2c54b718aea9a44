"""Whose name a seat bears: a person's, a coach's, or one made up for a format that has none."""

import unicodedata
from enum import StrEnum

from analyzer.replay.coached import is_coach, is_copied
from schemas import GameLog

LINK_SOURCE = "hanab.live link"
LINK_NAMES = ("Alice", "Bob", "Cathy", "Donald", "Emily", "Frank")
NUMBERED_NAMES = tuple(f"Player {seat}" for seat in range(1, 7))
UNNAMED_SUFFIX = " (unnamed)"  # after a made-up name, where a person at the table has it too
# By a log's source, the name that its reader gives each seat. pyhanabi does name its bot.
_MADE_UP: dict[str | None, tuple[str | None, ...]] = {
    LINK_SOURCE: LINK_NAMES,
    "AH2AC2": NUMBERED_NAMES,
    "Hanabi Learning Environment": NUMBERED_NAMES,
    "OpenSpiel": NUMBERED_NAMES,
    "pyhanabi": (None, "You"),
}


class LoggedAs(StrEnum):
    """The database stores these values."""

    PERSON = "person"
    UNNAMED = "unnamed"
    COACH = "coach"
    COPIED = "copied"  # a person who played on from the middle of another game


def logged_as(log: GameLog, seat: int) -> LoggedAs:
    if is_coach(log, seat):
        return LoggedAs.COACH
    if is_copied(log, 1):
        return LoggedAs.COPIED
    return LoggedAs.UNNAMED if is_made_up(log, seat) else LoggedAs.PERSON


def is_made_up(log: GameLog, seat: int) -> bool:
    """It goes by the source, since a person may well be called Alice."""
    if log.source is None:
        return False
    return log.players[seat] in _MADE_UP.get(log.source.name, ())[seat : seat + 1]


def spelling_key(text: str) -> str:
    """The same for names, or tags, that differ only in their capitals or their Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
