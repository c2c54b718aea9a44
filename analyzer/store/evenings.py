"""An evening: the games of one date whose players are linked by having played together."""

import datetime
from typing import NamedTuple

import polars as pl

from analyzer.findings.causes import CAUSES, Cause
from analyzer.store.attribution import of_cause
from analyzer.store.database import Connection, query, register
from analyzer.store.queries import DEEDS, WAITING
from analyzer.store.tables import COSTS

GAMES_SHOWN = 12
EXAMPLES = 3


class Evening(NamedTuple):
    day: datetime.date
    people: pl.DataFrame  # each one's totals, most games first
    games: pl.DataFrame  # in load order

    @property
    def names(self) -> list[str]:
        return sorted(self.people["player"], key=str.casefold)

    @property
    def graded(self) -> int:
        return int(self.games["graded"].sum())

    @property
    def is_dated(self) -> bool:
        return bool(self.games["dated"].any())

    def cost(self, cause: Cause) -> float:
        return float(self.games[cause.column].sum())

    @property
    def habit(self) -> Cause | None:
        """The cause that cost most, if any cost a point or part of one."""
        costliest = max(CAUSES, key=self.cost)
        return costliest if self.cost(costliest) else None


def evening_of(con: Connection, day: datetime.date, player: str) -> Evening | None:
    """None if the player has no game on that day."""
    seats = query(
        con,
        f"""SELECT number, player, {", ".join(DEEDS)}, wasted_clue,
            accuracy IS NULL AS ungraded
        FROM seats WHERE in_stats AND number IN (SELECT number FROM games WHERE played_on = ?)""",
        [day],
    )
    numbers = _linked(seats.select("number", "player"), player)
    if numbers.is_empty():
        return None
    people = (
        seats.join(numbers, on="number", how="semi")
        .group_by("player")
        .agg(pl.exclude("number").sum(), games=pl.len())
        .sort("games", "player", descending=[True, False])
    )
    register(con, "evening", numbers)
    games = query(
        con,
        f"""SELECT number, score, top_score, dated, graded, {WAITING} AS waiting, {", ".join(COSTS)}
        FROM games SEMI JOIN evening USING (number) WHERE played_on = ? ORDER BY number""",
        [day],
    )
    return Evening(day, people, games)


def _linked(seats: pl.DataFrame, player: str) -> pl.DataFrame:
    """The numbers of the player's games, of their teammates' games, and so on."""
    people = pl.DataFrame({"player": [player]})
    while True:
        numbers = seats.join(people, on="player", how="semi").select("number").unique()
        wider = seats.join(numbers, on="number", how="semi").select("player").unique()
        if wider.height <= people.height:
            return numbers
        people = wider


def first_games(con: Connection, evening: Evening) -> pl.DataFrame:
    listed = ", ".join(map(str, evening.games["number"].head(GAMES_SHOWN)))
    sql = f"SELECT *, {WAITING} AS waiting FROM games WHERE number IN ({listed}) ORDER BY number"
    return query(con, sql)


class Meeting(NamedTuple):
    """It names an evening."""

    day: datetime.date
    player: str


def meetings_around(con: Connection, evening: Evening) -> tuple[Meeting | None, Meeting | None]:
    """The last and the next date on which two of these people played together.

    For somebody who played alone with coaches, any game of theirs will do.
    """
    register(con, "present", evening.people.select("player"))
    (found,) = con.execute(
        """SELECT arg_max((played_on, player), (played_on, sitting, number))
                FILTER (played_on < $day),
            arg_min((played_on, player), (played_on, -sitting, number))
                FILTER (played_on > $day)
        FROM (
            SELECT number, min(player) AS player, count(*) AS sitting
            FROM seats SEMI JOIN present USING (player) WHERE in_stats
            GROUP BY number HAVING sitting >= $together
        ) JOIN games USING (number)""",
        {"day": evening.day, "together": min(2, evening.people.height)},
    ).fetchall()
    before, after = (met and Meeting(*met) for met in found)
    return before, after


def costliest_moves(con: Connection, evening: Evening, cause: Cause) -> pl.DataFrame:
    """Of that cause, among the games that the evening's page shows."""
    shown = evening.games.head(GAMES_SHOWN).filter("graded")
    listed = ", ".join(map(str, shown["number"])) or "NULL"
    return query(
        con,
        f"""SELECT game_id, number, move_turn, reason, share FROM faults
        WHERE number IN ({listed}) AND share > 0 AND NOT dismissed AND {of_cause(cause)}
        ORDER BY share DESC, number, move_turn LIMIT {EXAMPLES}""",
    )


def groups_by_day(con: Connection, games: pl.DataFrame) -> dict[datetime.date, list[list[str]]]:
    """The people of a few games. On each day, those who are linked by them are in one list."""
    listed = ", ".join(map(str, games["number"]))
    teams = f"SELECT number, list(player) FROM seats WHERE in_stats AND number IN ({listed})"
    day_of = dict(games.select("number", "played_on").rows())
    days: dict[datetime.date, list[set[str]]] = {day: [] for day in day_of.values()}
    for number, team in con.execute(f"{teams} GROUP BY 1 ORDER BY 1").fetchall():
        groups = days[day_of[number]]
        joined = set(team).union(*(group for group in groups if group.intersection(team)))
        groups[:] = [*(group for group in groups if not group & joined), joined]
    return {day: [sorted(g, key=str.casefold) for g in groups] for day, groups in days.items()}
