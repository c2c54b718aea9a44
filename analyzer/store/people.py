"""Which names are one person, and how that person's name is spelled."""

import polars as pl

from analyzer.replay.seats import spelling_key
from analyzer.store.database import Connection, register

_FIRST = "arg_min(own_name, 8 * number + seat)"  # the spelling of the earliest seat


class Merges:
    """The table `merges`, by spelling key. A name merged into its own key chooses its spelling."""

    def __init__(self, con: Connection) -> None:
        self._into: dict[str, str] = {}
        self._chosen: dict[str, str] = {}  # spellings that overrule the seats'
        self._given: dict[str, str] = {}  # spellings for those who have no seat of their own
        for name, into in con.execute("FROM merges ORDER BY rowid").fetchall():
            self.add(name, into)

    def add(self, name: str, into: str) -> bool:
        """False if an earlier merge has settled the matter, or it would close a circle."""
        key = spelling_key(name)
        if key == spelling_key(into):
            is_new = key not in self._chosen
            self._chosen.setdefault(key, into)
            return is_new
        if key in self._into or spelling_key(self.last_name(into)) == key:
            return False
        self._into[key] = into
        self._given.setdefault(spelling_key(into), into)
        return True

    def last_name(self, name: str) -> str:
        """The end of its chain of merges."""
        while (key := spelling_key(name)) in self._into:
            name = self._into[key]
        return name

    def is_merged(self, name: str) -> bool:
        return spelling_key(name) in self._into

    def register(self, con: Connection) -> None:
        """As the view `merged`."""
        keys = self._into.keys() | self._chosen.keys() | self._given.keys()
        people = {key: spelling_key(self.last_name(key)) for key in keys}
        rows = [(key, to, self._chosen.get(to), self._given.get(to)) for key, to in people.items()]
        schema = dict.fromkeys(("name_key", "person", "chosen", "given"), pl.String)
        register(con, "merged", pl.DataFrame(rows, schema, orient="row"))

    def person(self, con: Connection, name: str) -> str:
        """The name that it counts under. One that is not in use stays as it is."""
        key = spelling_key(self.last_name(name))
        seated = con.execute(f"SELECT {_FIRST} FROM seats WHERE name_key = ?", [key]).fetchall()
        return self._chosen.get(key) or seated[0][0] or self._given.get(key, name)


def list_people(con: Connection) -> None:
    """Makes the table `people`: for each `name_key` of a seat, the name that it `counts_as`."""
    Merges(con).register(con)
    con.execute(f"""
        CREATE OR REPLACE TEMP TABLE people AS
        WITH spelled AS (
            SELECT name_key, {_FIRST} AS spelling FROM seats WHERE name_key IS NOT NULL GROUP BY 1
        )
        SELECT own.name_key, coalesce(chosen, theirs.spelling, given, own.spelling) AS counts_as
        FROM spelled AS own LEFT JOIN merged USING (name_key)
        LEFT JOIN spelled AS theirs ON theirs.name_key = person
    """)


def player_called(con: Connection, name: str) -> str:
    """The player that an address or a filter means by that name."""
    if con.execute("FROM seats WHERE player = ? AND in_stats LIMIT 1", [name]).fetchall():
        return name
    return Merges(con).person(con, name)


def merge(con: Connection, name: str, into: str) -> None:
    con.execute("INSERT INTO merges VALUES (?, ?)", [name, into])


def respell(con: Connection, name: str, spelling: str) -> None:
    """In every game. It takes the place of any earlier choice."""
    for old, new in con.execute("FROM merges").fetchall():
        if spelling_key(old) == spelling_key(new) == spelling_key(name):
            con.execute("DELETE FROM merges WHERE name = ? AND merged_into = ?", [old, new])
    merge(con, name, spelling)
