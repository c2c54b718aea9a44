"""Which puzzles a player has, how each has gone, and when a missed one comes back."""

import datetime
from typing import NamedTuple

import polars as pl
from fsrs import Card, Rating, Scheduler

from analyzer.grading.grades import LEAST_COST, Mark
from analyzer.replay.seats import spelling_key
from analyzer.store.database import Connection, Database, column_of, query
from analyzer.store.errors import NoSuchGameError
from analyzer.store.people import Merges

# Without steps it counts in days, which suits homework.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
# A move is one puzzle, however many mistakes it led to.
_PUZZLES = """(
    SELECT game_id, number, move_turn AS turn, sum(share) AS cost,
        arg_max(reason, (share, reason)) AS reason
    FROM faults WHERE puzzle AND in_stats AND NOT dismissed AND player = $1 GROUP BY ALL
) LEFT JOIN practice USING (game_id, turn)"""
# One that was missed before puzzles were scheduled has no date.
_IS_DUE = "coalesce(due <= $2, NOT solved, false)"


class Progress(NamedTuple):
    solved: bool = False  # at least once
    attempts: int = 0
    memory: str | None = None
    due: datetime.date | None = None

    def is_due(self, today: datetime.date) -> bool:
        return self.due is not None and self.due <= today

    def after(self, is_right: bool, had_help: bool, now: datetime.datetime) -> "Progress":
        """A puzzle that was never missed does not come back."""
        tried = self._replace(solved=self.solved or is_right, attempts=self.attempts + 1)
        if is_right and self.memory is None:
            return tried
        rating = Rating.Again if not is_right else Rating.Hard if had_help else Rating.Good
        card = Card.from_json(self.memory) if self.memory else Card(card_id=0)
        card, _ = _SCHEDULER.review_card(card, rating, now.astimezone(datetime.UTC))
        return tried._replace(memory=card.to_json(), due=card.due.astimezone().date())


class Attempt(NamedTuple):
    is_right: bool
    had_help: bool
    moment: datetime.datetime


def puzzles_by_player(con: Connection) -> pl.DataFrame:
    return query(
        con,
        """SELECT player, count(DISTINCT (number, move_turn)) AS puzzles FROM faults
        WHERE puzzle AND in_stats AND NOT dismissed GROUP BY 1 ORDER BY puzzles DESC, player""",
    )


def puzzles_by_reason(con: Connection, player: str) -> pl.DataFrame:
    return query(
        con,
        f"""SELECT reason, count(*) AS puzzles, count(*) FILTER (attempts IS NULL) AS untried,
        sum(cost) AS points FROM {_PUZZLES} GROUP BY 1 ORDER BY reason""",
        [player],
    )


class OwnPuzzle(NamedTuple):
    game_id: str
    turn: int
    is_due: bool


def open_puzzles(
    con: Connection, player: str, reasons: list[str] | None, today: datetime.date, limit: int
) -> list[OwnPuzzle]:
    """Those that are due, and then the untried ones, the latest first and the slightest last.

    Games take turns, since one answer shows the cards of the next position in its game.
    Without `reasons`, it lists those of any reason that are due.
    """
    which = f"list_contains($3::VARCHAR[], reason) AND ({_IS_DUE} OR attempts IS NULL)"
    found = con.execute(
        f"""SELECT game_id, turn, {_IS_DUE} AS is_due FROM {_PUZZLES}
        WHERE if($3::VARCHAR[] IS NULL, {_IS_DUE}, {which})
        ORDER BY is_due DESC, cost < {LEAST_COST[Mark.MISTAKE]},
            row_number() OVER (PARTITION BY number ORDER BY cost DESC, turn), number DESC
        LIMIT {limit}""",
        [player, today, reasons],
    )
    return [OwnPuzzle(*row) for row in found.fetchall()]


def solved_count(con: Connection, player: str) -> int:
    """It does not ask what is a puzzle today, so that no new analysis can lower it."""
    own = """SELECT count(*) FROM practice JOIN turns USING (game_id, turn)
        JOIN seats USING (game_id, seat) WHERE solved AND player = ?"""
    exercises = exercise_progress(con, player).values()
    return int(column_of(con, own, [player])[0]) + sum(each.solved for each in exercises)


def exercise_progress(con: Connection, player: str) -> dict[str, Progress]:
    """By exercise, under any name that counts as the player's."""
    rows = con.execute(
        """SELECT exercise, solved, attempts, memory, due FROM exercises
        WHERE list_contains(?::VARCHAR[], player) ORDER BY attempts""",
        [_names_of(con, player)],
    )
    return {exercise: Progress(*progress) for exercise, *progress in rows.fetchall()}


def _names_of(con: Connection, player: str) -> list[str]:
    merges = Merges(con)
    person = spelling_key(merges.last_name(player))
    names = column_of(con, "SELECT DISTINCT player FROM exercises")
    return [name for name in names if spelling_key(merges.last_name(name)) == person]


def record_own(database: Database, game_id: str, turn: int, attempt: Attempt) -> Progress:
    puzzle = "practice WHERE game_id = ? AND turn = ?"
    with database.write() as con:
        if not con.execute("FROM games WHERE game_id = ?", [game_id]).fetchall():
            raise NoSuchGameError(game_id)
        earlier = con.execute(
            f"DELETE FROM {puzzle} RETURNING solved, attempts, memory, due", [game_id, turn]
        ).fetchall()
        progress = (Progress(*earlier[0]) if earlier else Progress()).after(*attempt)
        con.execute("INSERT INTO practice VALUES (?, ?, ?, ?, ?, ?)", [game_id, turn, *progress])
    return progress


def record_exercise(database: Database, player: str, exercise: str, attempt: Attempt) -> Progress:
    with database.write() as con:
        progress = exercise_progress(con, player).get(exercise, Progress()).after(*attempt)
        con.execute("DELETE FROM exercises WHERE player = ? AND exercise = ?", [player, exercise])
        con.execute(
            "INSERT INTO exercises VALUES (?, ?, ?, ?, ?, ?)", [player, exercise, *progress]
        )
    return progress
