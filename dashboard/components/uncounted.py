"""Why a seat or a game counts for nobody, and what to do about it."""

from collections.abc import Sequence

from analyzer.replay.seats import spelling_key
from analyzer.words.phrases import count, listed

UNNAMED_GAMES = (
    "These games came without names, so their seats count for nobody. Open one and choose "
    "“Edit names and date”, or add a log of it that has the names."
)
PLAYED_ON = "This game begins with another game's moves, so it counts for nobody."
IS_REPEAT = (
    "This game is stored twice, and this copy counts for nobody. What was entered here stays here."
)
HAS_REPEAT = "This game is stored more than once, and only this copy counts."


def unnamed_text(names: Sequence[str]) -> str:
    seats = "is a made-up name, and counts" if len(names) == 1 else "are made-up names, and count"
    return (
        f"This log does not say who played. {listed(names)} {seats} for nobody in Players and "
        "Practice. Give the real names under “Edit names and date”, or add a log that has them."
    )


def coaches_text(names: Sequence[str]) -> str:
    if not names:
        return ""
    seats = "is a coach, and counts" if len(names) == 1 else "are coaches, and count"
    return f"{listed(names)} {seats} for nobody in Players and Practice."


def unnamed_mark(unnamed: int, seats: int) -> str:
    return "made-up names" if unnamed == seats else count(unnamed, "made-up name")


def unnamed_count_text(games: int) -> str:
    return f"In {count(games, 'game')}, seats have only made-up names, and count for nobody."


def merge_text(name: str, into: str) -> str:
    verb = "is spelled" if spelling_key(name) == spelling_key(into) else "counts as"
    return f"{name} {verb} {into}"
