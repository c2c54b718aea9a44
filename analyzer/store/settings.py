"""The conventions that a database's games are judged by."""

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.store.database import Connection, read_meta, set_meta


def read_conventions(con: Connection) -> Conventions:
    return Conventions(ChopEnd(read_meta(con).get("chop", ChopEnd.OLDEST)))


def write_conventions(con: Connection, conventions: Conventions) -> None:
    set_meta(con, "chop", conventions.chop_end)


def has_chosen_conventions(con: Connection) -> bool:
    return "chop" in read_meta(con)


def conventions_key(conventions: Conventions) -> str:
    """Stored with a game's rows, so that those judged under another setting can be found."""
    return conventions.chop_end.value
