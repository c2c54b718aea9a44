"""What the dashboard's pages ask of the database, as polars frames. Paging happens here."""

import datetime
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import polars as pl

from analyzer.findings.families import MISTAKE_KINDS
from analyzer.formats.parse import replay_raw
from analyzer.replay.game import Replay
from analyzer.rules.variant_names import twin_names
from analyzer.store.database import Connection, column_of, query
from analyzer.store.logs import logs_by_id
from analyzer.store.tables import COSTS, COUNTS

PAGE_SIZE = 25
MOST_CHOICES = 1000
PLAYERS_PAGE_SIZE = 50
COMPARED_TAGS = 50
SORTS = {"date": "played_on", "score": "score", "accuracy": "accuracy", "mistakes": "mistakes"}
# A game that is neither graded nor waiting cannot be graded.
WAITING = "(judged AND NOT graded)"
DEEDS = ("plays", "failed_plays", "clues", "good_saves", "good_signals", "good_reads")
_PEOPLE = "seats WHERE in_stats"
GAMES = "(FROM games WHERE repeat_of IS NULL)"
# A game that is stored twice has the tags of both copies.
_TAGS = """(FROM tags UNION ALL SELECT DISTINCT * FROM (
    SELECT repeat_of AS game_id, tag FROM tags JOIN games USING (game_id)
    WHERE repeat_of IS NOT NULL) ANTI JOIN tags USING (game_id, tag))"""


def _by_seat(*own: str) -> str:
    """A row for each player of each game, in which those columns are theirs and not the team's."""
    replaced = ", ".join(f"seats.{name} AS {name}" for name in own)
    return f"""(SELECT games.* REPLACE ({replaced}), player, points_charged, {", ".join(DEEDS)}
        FROM games JOIN seats USING (number) WHERE in_stats)"""


@dataclass(frozen=True)
class Filter:
    player: str | None = None
    variant: str | None = None
    player_count: int | None = None
    min_score: int | None = None
    max_score: int | None = None
    kind: str | None = None
    tag: str | None = None
    deal_id: str | None = None
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    unnamed: bool = False  # only games with a seat that has no name

    def games(self) -> tuple[str, list[Any]]:
        """What to select from, and its values. With a player, accuracy and counts are theirs."""
        return self._narrowed(GAMES if self.player is None else _by_seat("accuracy", *COUNTS))

    def seats(self) -> tuple[str, list[Any]]:
        """The costs too are each player's own."""
        return self._narrowed(_by_seat("accuracy", *COUNTS, *COSTS))

    def _narrowed(self, source: str) -> tuple[str, list[Any]]:
        tests = {
            "player = ?": self.player,
            "list_contains(?, variant)": self.variant and list(twin_names(self.variant)),
            "player_count = ?": self.player_count,
            "score >= ?": self.min_score,
            "score <= ?": self.max_score,
            f"game_id IN (SELECT game_id FROM {_TAGS} WHERE tag = ?)": self.tag,
            "deal_id = ?": self.deal_id,
            "played_on >= ?": self.first_day,
            "played_on <= ?": self.last_day,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        of_kind = [f"{self.kind} > 0"] if self.kind in MISTAKE_KINDS else []
        unnamed = "unnamed_seats > 0" if self.unnamed else "true"
        return f"{source} WHERE {' AND '.join([unnamed, *given, *of_kind])}", list(given.values())


class Tally(NamedTuple):
    games: int
    graded: int
    waiting: int


def count_games(con: Connection, chosen: Filter) -> Tally:
    source, values = chosen.games()
    sql = f"SELECT count(*), count(*) FILTER (graded), count(*) FILTER ({WAITING}) FROM {source}"
    return Tally(*query(con, sql, values).row(0))


def page_of_games(
    con: Connection, chosen: Filter, sort: str, descending: bool, skip: int
) -> pl.DataFrame:
    source, values = chosen.games()
    direction = "DESC" if descending else "ASC"
    order = f"ORDER BY {SORTS[sort]} {direction}, number {direction}"
    # The page is picked on narrow columns first, so that only its own rows are read whole.
    page = f"SELECT number FROM {source} {order} LIMIT {PAGE_SIZE} OFFSET {skip}"
    listed = ", ".join(map(str, column_of(con, page, values))) or "NULL"
    whole = f"SELECT *, {WAITING} AS waiting FROM {source} AND number IN ({listed}) {order}"
    return query(con, whole, values)


class Variety(NamedTuple):
    """The values that occur among the games, in rising order."""

    days: list[datetime.date]
    table_sizes: list[int]
    scores: list[int]
    kinds: list[str]


def variety(con: Connection) -> Variety:
    lists = (f"list(DISTINCT {name})" for name in ("played_on", "player_count", "score"))
    most = (f"max({kind})" for kind in MISTAKE_KINDS)
    ((days, sizes, scores, *counts),) = con.execute(
        f"SELECT {', '.join([*lists, *most])} FROM games"
    ).fetchall()
    kinds = [kind for kind, found in zip(MISTAKE_KINDS, counts, strict=True) if found]
    return Variety(
        sorted(days or [])[-MOST_CHOICES:], sorted(sizes or []), sorted(scores or []), kinds
    )


def variants(con: Connection) -> dict[str, str]:
    """By each variant's first name, those of its names that the games use."""
    used = set(query(con, "SELECT DISTINCT variant FROM games")["variant"])
    twins = sorted({twin_names(name) for name in used})
    return {names[0]: " / ".join(name for name in names if name in used) for names in twins}


def player_names(con: Connection) -> list[str]:
    return _commonest(con, "player", _PEOPLE)


def tag_names(con: Connection) -> list[str]:
    return _commonest(con, "tag", "tags")


def _commonest(con: Connection, column: str, source: str) -> list[str]:
    """In alphabetical order."""
    ranked = f"SELECT {column} FROM {source} GROUP BY 1 ORDER BY count(*) DESC, 1"
    sql = f"FROM ({ranked} LIMIT {MOST_CHOICES}) ORDER BY lower({column})"
    return query(con, sql)[column].to_list()


def count_players(con: Connection, chosen: Filter) -> int:
    source, values = (_PEOPLE, []) if chosen == Filter() else chosen.seats()
    return int(query(con, f"SELECT count(DISTINCT player) FROM {source}", values).item())


def player_totals(con: Connection, chosen: Filter, skip: int = 0) -> pl.DataFrame:
    """A page of players, most games first."""
    source, values = chosen.seats()
    return _totals(
        con,
        f"""player FROM {source} GROUP BY player
        ORDER BY games DESC, player LIMIT {PLAYERS_PAGE_SIZE} OFFSET {skip}""",
        values,
    )


def tag_totals(con: Connection, chosen: Filter) -> pl.DataFrame:
    """The commonest tags among the chosen games, and last, under null, the games that have none."""
    source, values = chosen.games()
    totals = _totals(
        con,
        f"""tag, avg(top_score) AS top_score, count(*) FILTER (score = top_score) AS perfect
        FROM (FROM {source}) LEFT JOIN {_TAGS} USING (game_id) GROUP BY tag
        ORDER BY games DESC, lower(tag)""",
        values,
    )
    is_tagged = pl.col("tag").is_not_null()
    return pl.concat([totals.filter(is_tagged).head(COMPARED_TAGS), totals.filter(~is_tagged)])


def _totals(con: Connection, rest_of_query: str, values: list[Any]) -> pl.DataFrame:
    """For each group of games. All averages but the score are of the graded ones, or else null."""
    figures = ("accuracy", *COUNTS, *COSTS)
    averages = ", ".join(f"avg({name}) FILTER (graded) AS {name}" for name in figures)
    return query(
        con,
        f"""SELECT count(*) AS games, count(*) FILTER (graded) AS graded,
        count(*) FILTER ({WAITING}) AS waiting,
        count(*) FILTER (graded AND open_turns > 0) AS partly_judged,
        count(accuracy) AS rated, stddev_samp(accuracy) AS spread,
        avg(score) AS score, {averages}, {rest_of_query}""",
        values,
    )


def graded_games(con: Connection, chosen: Filter) -> pl.DataFrame:
    """The chosen player's, oldest first."""
    source, values = chosen.seats()
    return query(
        con,
        f"""SELECT game_id, played_on, dated, profile, accuracy,
        {", ".join((*DEEDS, *COUNTS))} FROM {source} AND graded ORDER BY played_on, number""",
        values,
    )


def _faults_of(chosen: Filter) -> tuple[str, list[Any]]:
    """The chosen player's, in those of the chosen games that are graded."""
    games, values = replace(chosen, player=None).games()
    source = f"""faults WHERE player = ? AND in_stats AND NOT dismissed
        AND number IN (SELECT number FROM {games} AND graded)"""
    return source, [chosen.player, *values]


def habits(con: Connection, chosen: Filter) -> pl.DataFrame:
    """By reason, the costliest first."""
    source, values = _faults_of(chosen)
    return query(
        con,
        f"""SELECT reason, count(*) AS times, sum(share) AS points FROM {source}
        GROUP BY 1 ORDER BY points DESC, times DESC, reason""",
        values,
    )


def habit_examples(con: Connection, chosen: Filter, reasons: list[str]) -> pl.DataFrame:
    source, values = _faults_of(chosen)
    return query(
        con,
        f"""SELECT game_id, move_turn, seat, share, score, played_on, dated FROM (
            SELECT number, move_turn, seat, share FROM {source} AND list_contains(?, reason)
            ORDER BY number DESC, share DESC, move_turn LIMIT 5
        ) JOIN games USING (number) ORDER BY number DESC, share DESC, move_turn""",
        [*values, reasons],
    )


def merges(con: Connection) -> pl.DataFrame:
    return query(con, "FROM merges ORDER BY merged_into, name")


class OtherTeam(NamedTuple):
    game_id: str
    game: Replay  # with the players' present names
    accuracy: float | None  # None without grades, or without a move
    is_graded: bool
    is_waiting: bool


def other_teams(con: Connection, deal_id: str, game_id: str, limit: int) -> list[OtherTeam]:
    """People before coaches, and the best score first."""
    rows = query(
        con,
        f"""SELECT game_id, players, accuracy, graded, {WAITING} AS waiting
        FROM {GAMES} WHERE deal_id = ? AND game_id <> ?
        ORDER BY coached, score DESC, number DESC LIMIT ?""",
        [deal_id, game_id, limit],
    )
    if rows.is_empty():
        return []
    logs = {log.game_id: log.raw for log in logs_by_id(con, rows["game_id"].to_list())}
    teams = []
    for other, players, accuracy, graded, waiting in rows.iter_rows():
        game, _ = replay_raw(logs[other])
        teams.append(OtherTeam(other, game.with_names(tuple(players)), accuracy, graded, waiting))
    return teams
