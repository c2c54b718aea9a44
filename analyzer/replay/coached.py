"""Whose moves a game with coaches holds."""

from schemas import GameLog

COACH_PREFIX = "Coach "


def is_coach(log: GameLog, seat: int) -> bool:
    """By seat, since the names that a review shows can be edited."""
    return log.coached is not None and log.players[seat] in log.coached.players


def is_copied(log: GameLog, turn: int) -> bool:
    """The move was made in the game that this one plays on from."""
    return log.coached is not None and turn < log.coached.from_turn
