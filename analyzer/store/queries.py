"""What the dashboard's pages ask of the database, as polars frames. Paging happens here."""

from dataclasses import dataclass
from typing import Any

import polars as pl

from analyzer.findings.model import MISTAKE_KINDS
from analyzer.store.database import Connection, query
from analyzer.store.tables import COUNTS

PAGE_SIZE = 25
MOST_CHOICES = 1000
MOST_PLAYERS = 50
TIMELINE_POINTS = 40
SORTS = {
    "date": "played_on",
    "players": "players[1]",
    "variant": "variant",
    "score": "score",
    "mistakes": "mistakes",
}
_AVERAGES = ", ".join(f"avg(seats.{name}) AS {name}" for name in COUNTS)


@dataclass(frozen=True)
class Filter:
    player: str | None = None
    variant: str | None = None
    player_count: int | None = None
    min_score: int | None = None
    max_score: int | None = None
    kind: str | None = None

    def on_games(self) -> tuple[str, list[Any]]:
        tests = {
            "games.number IN (SELECT number FROM seats WHERE player = ?)": self.player,
            "games.variant = ?": self.variant,
            "games.player_count = ?": self.player_count,
            "games.score >= ?": self.min_score,
            "games.score <= ?": self.max_score,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        of_kind = [f"games.{self.kind} > 0"] if self.kind in MISTAKE_KINDS else []
        return " AND ".join(["true", *given, *of_kind]), list(given.values())


def count_games(con: Connection, chosen: Filter) -> int:
    where, values = chosen.on_games()
    return int(con.execute(f"SELECT count(*) FROM games WHERE {where}", values).fetchall()[0][0])


def page_of_games(
    con: Connection, chosen: Filter, sort: str, descending: bool, page: int
) -> pl.DataFrame:
    where, values = chosen.on_games()
    direction = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORTS[sort]} {direction}, number {direction}"
    # The page is picked on narrow columns first, so that only its own rows are read whole.
    numbers = con.execute(
        f"SELECT number FROM games WHERE {where} {order} LIMIT {PAGE_SIZE} OFFSET ?",
        [*values, page * PAGE_SIZE],
    ).fetchall()
    listed = ", ".join(str(number) for (number,) in numbers) or "NULL"
    return query(con, f"FROM games WHERE number IN ({listed}) {order}")


def variants(con: Connection) -> list[str]:
    return query(con, "SELECT DISTINCT variant FROM games ORDER BY 1")["variant"].to_list()


def player_names(con: Connection) -> list[str]:
    """The most frequent, in alphabetical order."""
    frequent = f"SELECT player FROM seats GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {MOST_CHOICES}"
    return query(con, f"FROM ({frequent}) ORDER BY lower(player)")["player"].to_list()


def _judged_seats(chosen: Filter) -> tuple[str, list[Any]]:
    where, values = chosen.on_games()
    return f"seats JOIN games USING (number) WHERE games.judged AND {where}", values


def player_totals(con: Connection, chosen: Filter) -> pl.DataFrame:
    """Averages per game, for the players with the most games."""
    source, values = _judged_seats(chosen)
    return query(
        con,
        f"""SELECT player, count(*) AS games, avg(score) AS score, avg(good_saves) AS good_saves,
        {_AVERAGES} FROM {source} GROUP BY player
        ORDER BY games DESC, player LIMIT {MOST_PLAYERS}""",
        values,
    )


def player_games(con: Connection, chosen: Filter, player: str) -> pl.DataFrame:
    source, values = _judged_seats(chosen)
    counts = ", ".join(f"seats.{name}" for name in COUNTS)
    columns = f"played_on, number, score, plays, failed_plays, clues, good_saves, {counts}"
    return query(con, f"SELECT {columns} FROM {source} AND player = ?", [*values, player])


def timeline(games: pl.DataFrame) -> pl.DataFrame:
    """One row for each game, or for each run of games when there are many, oldest first."""
    per_point = max(1, -(-games.height // TIMELINE_POINTS))
    return (
        games.sort("played_on", "number")
        .with_row_index("game", offset=1)
        .group_by(point=(pl.col("game") - 1) // per_point)
        .agg(
            pl.col(*MISTAKE_KINDS).mean(),
            pl.col("played_on").min(),
            first=pl.min("game"),
            last=pl.max("game"),
        )
        .sort("point")
    )


def _faults_of(chosen: Filter, player: str) -> tuple[str, list[Any]]:
    where, values = chosen.on_games()
    among = "" if chosen == Filter() else f" AND number IN (SELECT number FROM games WHERE {where})"
    return f"faults WHERE player = ? AND NOT dismissed{among}", [player, *values]


def habits(con: Connection, chosen: Filter, player: str) -> pl.DataFrame:
    source, values = _faults_of(chosen, player)
    return query(
        con,
        f"""SELECT reason, count(*) AS times, sum(cost)::BIGINT AS cost FROM {source}
        GROUP BY 1 ORDER BY times DESC, cost DESC, reason""",
        values,
    )


def habit_examples(con: Connection, chosen: Filter, player: str, reason: str) -> pl.DataFrame:
    source, values = _faults_of(chosen, player)
    return query(
        con,
        f"""SELECT game_id, move_turn, seat, cost, score, played_on FROM (
            SELECT number, move_turn, seat, cost FROM {source} AND reason = ?
            ORDER BY number DESC, cost DESC LIMIT 5
        ) JOIN games USING (number) ORDER BY number DESC, cost DESC""",
        [*values, reason],
    )


def puzzle_counts(con: Connection, player: str | None = None) -> pl.DataFrame:
    """By player, their moves at fault, and how many of those they have since solved."""
    mine, values = ("AND player = ?", [player]) if player else ("", [])
    return query(
        con,
        f"""WITH mine AS NOT MATERIALIZED (FROM faults WHERE NOT dismissed {mine}),
        done AS (
            SELECT player, count(*) AS solved FROM mine SEMI JOIN (FROM practice WHERE solved) AS p
            ON mine.game_id = p.game_id AND mine.move_turn = p.turn GROUP BY 1
        )
        SELECT player, puzzles, coalesce(solved, 0) AS solved
        FROM (SELECT player, count(*) AS puzzles FROM mine GROUP BY 1) LEFT JOIN done USING (player)
        ORDER BY puzzles DESC, player LIMIT {MOST_PLAYERS}""",
        values,
    )


def open_puzzles(con: Connection, player: str, skip: int, limit: int) -> pl.DataFrame:
    """The untried first, from the latest games, the costliest first."""
    return query(
        con,
        f"""SELECT faults.game_id, move_turn FROM faults
        LEFT JOIN practice ON faults.game_id = practice.game_id AND move_turn = practice.turn
        WHERE player = ? AND NOT dismissed AND NOT coalesce(solved, false)
        ORDER BY coalesce(attempts, 0), number DESC, cost DESC, move_turn
        LIMIT {limit} OFFSET {skip}""",
        [player],
    )


def merges(con: Connection) -> pl.DataFrame:
    return query(con, "FROM merges ORDER BY merged_into, name")
