"""Sets of conventions that a group has saved under a name, and the games that each applies to."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_names import conventions_key, from_key
from analyzer.replay.seats import spelling_key
from analyzer.store.database import Connection, Database, register
from analyzer.store.errors import StoreError
from analyzer.store.people import player_called
from analyzer.store.tags import tag_called

MAX_NAME_LENGTH = 60
FEWEST_GAMES = 3  # of one team, before a set is suggested
MOST_SUGGESTIONS = 5

# A set for one of the game's tags comes first, and then the set for the fewest players.
_APPLIED = """
    SELECT game_id, arg_min(name, precedence) AS name, arg_min(asked, precedence) AS asked FROM (
        SELECT game_id, name, asked, (0, name) AS precedence
        FROM tags JOIN sets ON list_contains(for_tags, tag)
        UNION ALL
        SELECT game_id, name, asked, (len(for_players), name)
        FROM games JOIN sets ON list_has_all(for_players, players) AND unnamed_seats = 0
    ) GROUP BY game_id"""
_SCHEMA = {
    "name": pl.String(),
    "asked": pl.String(),
    "for_tags": pl.List(pl.String),
    "for_players": pl.List(pl.String),
}


class SavedSet(NamedTuple):
    name: str
    conventions: Conventions
    tags: Sequence[str] = ()
    players: Sequence[str] = ()  # it is for every game in which only these people played


def saved_sets(con: Connection) -> list[SavedSet]:
    """By name, with their tags and players spelled as they are now."""
    rows = con.execute("FROM convention_sets ORDER BY lower(name)").fetchall()
    return [
        SavedSet(
            name,
            from_key(key),
            [tag_called(con, tag) for tag in tags],
            list(dict.fromkeys(player_called(con, player) for player in players)),
        )
        for name, key, tags, players in rows
    ]


def applied_sets(con: Connection) -> str:
    """A query for each `game_id` that a set applies to, the set's `name` and the key `asked`."""
    rows = [(s.name, conventions_key(s.conventions), s.tags, s.players) for s in saved_sets(con)]
    if not rows:
        return "SELECT game_id, '' AS name, '' AS asked FROM tags LIMIT 0"
    register(con, "these_sets", pl.DataFrame(rows, _SCHEMA, orient="row"))
    con.execute("CREATE OR REPLACE TEMP TABLE sets AS FROM these_sets")
    return _APPLIED


def chosen_conventions(con: Connection) -> str:
    """A query for each `game_id` that does not follow the database's setting, and its `own` key."""
    return f"""SELECT game_id, coalesce(own, asked) AS own
        FROM own_conventions FULL JOIN ({applied_sets(con)}) USING (game_id)"""


def games_by_set(con: Connection) -> dict[str, int]:
    applied = f"FROM ({applied_sets(con)}) ANTI JOIN own_conventions USING (game_id)"
    return dict(con.execute(f"SELECT name, count(*) {applied} GROUP BY 1").fetchall())


def set_of_game(con: Connection, game_id: str) -> str | None:
    """The name of the set that applies to it, or would if it had no conventions of its own."""
    applied = f"SELECT name FROM ({applied_sets(con)}) WHERE game_id = ?"
    return next((name for (name,) in con.execute(applied, [game_id]).fetchall()), None)


def save_set(database: Database, new: SavedSet, replacing: str | None = None) -> None:
    """The games' rows stay as they are until the queue, or the next command, judges them again."""
    name = " ".join(unicodedata.normalize("NFC", new.name).split())
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise StoreError(f"a set needs a name of 1 to {MAX_NAME_LENGTH} ordinary characters")
    if len(new.players) == 1:
        raise StoreError("choose at least two players, since a game needs that many")
    with database.write() as con:
        con.execute("DELETE FROM convention_sets WHERE name = ?", [replacing])
        _add(con, new._replace(name=name))


def _add(con: Connection, new: SavedSet) -> None:
    if clash := _clash(con, new):
        raise StoreError(clash)
    row = [new.name, conventions_key(new.conventions), list(new.tags), list(new.players)]
    con.execute("INSERT INTO convention_sets VALUES (?, ?, ?, ?)", row)


def _clash(con: Connection, new: SavedSet) -> str:
    """Why the set cannot stand beside those that are saved, if it cannot."""
    for old in saved_sets(con):
        if spelling_key(old.name) == spelling_key(new.name):
            return f"there is a set called {old.name} already"
        for tag in old.tags:
            if spelling_key(tag) in map(spelling_key, new.tags):
                return f"the set {old.name} is for the tag {tag} already"
        if new.players and set(old.players) == {player_called(con, p) for p in new.players}:
            return f"the set {old.name} is for these players already"
    return ""


def delete_set(database: Database, name: str) -> None:
    with database.write() as con:
        con.execute("DELETE FROM convention_sets WHERE name = ?", [name])


def restore_sets(con: Connection, theirs: Sequence[SavedSet]) -> None:
    """From a backup. One that clashes with a set here is kept beside it, for no games."""
    ours = saved_sets(con)
    for new in theirs:
        spare = SavedSet(f"{new.name} (from a backup)", new.conventions)
        fitting = [one for one in (new, spare) if not _clash(con, one)]
        if fitting and (new.name, new.conventions) not in [old[:2] for old in ours]:
            _add(con, fitting[0])


class Suggestion(NamedTuple):
    players: list[str]
    games: int
    conventions: Conventions


def suggestions(con: Connection) -> list[Suggestion]:
    """For the teams with the most games read under `auto`, the preset that fits them all.

    A game shows only the conventions that it happened to need, so the highest level counts. One
    game in many may pass for `h-group` by chance.
    """
    rows = con.execute(
        f"""SELECT list_sort(players), count(*), if(3 * count(level) >= count(*), max(level), NULL)
        FROM games JOIN analyses USING (game_id)
        ANTI JOIN ({chosen_conventions(con)}) USING (game_id)
        WHERE conventions LIKE 'oldest auto %' AND profile IS NOT NULL
            AND unnamed_seats = 0 AND NOT coached AND repeat_of IS NULL
        GROUP BY 1 HAVING count(*) >= ? ORDER BY 2 DESC, 1 LIMIT ?""",
        [FEWEST_GAMES, MOST_SUGGESTIONS],
    ).fetchall()
    return [Suggestion(players, games, _preset(level)) for players, games, level in rows]


def _preset(level: int | None) -> Conventions:
    return Conventions(profile=Profile.H_GROUP, level=level) if level else Conventions()
