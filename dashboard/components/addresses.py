"""The dashboard's addresses. They hold every choice, so links and the back button work."""

import datetime
from urllib.parse import urlencode


def address(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def game_address(game_id: str, turn: int | None = None, seat: int | None = None) -> str:
    place = address("", turn=turn, seat=seat).replace("?", "#")
    return f"/game/{game_id}{place}"


def player_address(name: str) -> str:
    return address("/player", name=name)


def evening_address(day: datetime.date, player: str) -> str:
    return address("/evening", date=day, player=player)


def lesson_address(name: str) -> str:
    return f"/lesson/{name}"


def homework_address(player: str, reason: str | None = None) -> str:
    """The reason stands for its habit. Without one, the set is of the puzzles that are due."""
    return address("/homework", player=player, habit=reason)
