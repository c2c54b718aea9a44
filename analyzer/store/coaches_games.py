"""The coaches' own game on the deal of a stored one."""

from typing import NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_names import conventions_key
from analyzer.formats.parse import RawGame
from analyzer.store.database import Connection, Database
from analyzer.store.logs import logs_by_id
from analyzer.store.settings import read_conventions

# After a game's id, it names the coaches' game on the same deal.
COACHES_SUFFIX = "-coaches"


class CoachesGame(NamedTuple):
    """Their moves, curve and grades as JSON, or why they cannot play the deal."""

    moves: str | None = None
    curve: str | None = None
    grades: str | None = None
    refusal: str | None = None


def kept_coaches_game(con: Connection, game_id: str, asked: Conventions) -> CoachesGame | None:
    rows = con.execute(
        """SELECT moves, curve, grades, refusal FROM coach_games
        WHERE game_id = ? AND conventions = ?""",
        [game_id, conventions_key(asked)],
    ).fetchall()
    return CoachesGame(*rows[0]) if rows else None


def keep_coaches_game(
    database: Database, game_id: str, raw: RawGame, asked: Conventions, game: CoachesGame
) -> None:
    """Nothing is kept if the game has been removed, corrected or given other conventions since."""
    with database.write() as con:
        now = [
            (log.raw, log.own_conventions or read_conventions(con))
            for log in logs_by_id(con, [game_id])
        ]
        if now == [(raw, asked)]:
            con.execute("DELETE FROM coach_games WHERE game_id = ?", [game_id])
            row = [game_id, conventions_key(asked), *game]
            con.execute("INSERT INTO coach_games VALUES (?, ?, ?, ?, ?, ?)", row)
