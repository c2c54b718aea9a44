"""Who sat in each seat: a person, a coach, or someone whose name the log's format made up."""

import unicodedata
from enum import StrEnum

from schemas import GameLog

COACH_PREFIX = "Coach "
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
    RETRIED = "retried"  # a person who took moves back


def is_coach(log: GameLog, seat: int) -> bool:
    """By seat, since the names that a review shows can be edited."""
    return log.coached is not None and log.players[seat] in log.coached.players


def is_copied(log: GameLog, turn: int) -> bool:
    """The move was made in the game that this one plays on from."""
    return log.coached is not None and turn < log.coached.from_turn


def take_backs(log: GameLog) -> int:
    return log.coached.take_backs if log.coached else 0


def logged_as(log: GameLog, seat: int) -> LoggedAs:
    if is_coach(log, seat):
        return LoggedAs.COACH
    if is_copied(log, 1):
        return LoggedAs.COPIED
    if take_backs(log):
        return LoggedAs.RETRIED
    return LoggedAs.UNNAMED if is_made_up(log, seat) else LoggedAs.PERSON


def is_made_up(log: GameLog, seat: int) -> bool:
    """It goes by the source, since a person may well be called Alice."""
    if log.source is None:
        return False
    return log.players[seat] in _MADE_UP.get(log.source.name, ())[seat : seat + 1]


def spelling_key(text: str) -> str:
    """The same for names, or tags, that differ only in their capitals or their Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
