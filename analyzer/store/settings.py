"""The conventions that a database's games are judged by, unless others are chosen for a game."""

from collections.abc import Sequence

import polars as pl

from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_names import conventions_key, conventions_named, from_key
from analyzer.store.database import Connection, column_of, read_meta, register, set_meta


def read_conventions(con: Connection) -> Conventions:
    meta = read_meta(con)
    return from_key(meta["conventions"]) if "conventions" in meta else conventions_named()


def write_conventions(con: Connection, conventions: Conventions) -> None:
    set_meta(con, "conventions", conventions_key(conventions))


def has_chosen_conventions(con: Connection) -> bool:
    return "conventions" in read_meta(con)


def own_conventions_of(con: Connection, game_id: str) -> Conventions | None:
    keys = column_of(con, "SELECT own FROM own_conventions WHERE game_id = ?", [game_id])
    return from_key(keys[0]) if keys else None


def write_own_conventions(
    con: Connection, game_ids: Sequence[str], conventions: Conventions
) -> None:
    register(con, "these", pl.DataFrame({"game_id": list(set(game_ids))}, {"game_id": pl.String}))
    con.execute("CREATE OR REPLACE TEMP TABLE chosen_for AS FROM these")
    con.execute("DELETE FROM own_conventions WHERE game_id IN (FROM chosen_for)")
    key = conventions_key(conventions)
    con.execute("INSERT INTO own_conventions SELECT game_id, ? FROM chosen_for", [key])
