"""What coaches have worked out about a stored game: its moves played out, and their own game."""

import json
from typing import NamedTuple

from analyzer.coach.verdict import Hindrance, PlayedOut, Verdict
from analyzer.conventions.naming import conventions_key
from analyzer.conventions.profile import Conventions
from analyzer.rules.moves import as_numbers, from_numbers
from analyzer.store.basis import Basis
from analyzer.store.database import Connection, Database
from analyzer.store.logs import logs_by_id
from analyzer.store.settings import read_conventions

# After a game's id, it names the coaches' game on the same deal.
COACHES_SUFFIX = "-coaches"


class CoachesGame(NamedTuple):
    """Their moves and curve as JSON, or why they cannot play the deal."""

    moves: str | None = None
    curve: str | None = None
    refusal: str | None = None


class PlayOutRow(NamedTuple):
    turn: int
    seat: int
    result: str
    puzzle: bool


def result_json(result: PlayedOut) -> str:
    return json.dumps(result._asdict() | {"better": result.better and as_numbers(result.better)})


def _result(text: str) -> PlayedOut:
    fields = json.loads(text)
    for name, read in (("verdict", Verdict), ("hindrance", Hindrance)):
        fields[name] = fields[name] and read(fields[name])
    fields["better"] = fields["better"] and from_numbers(*fields["better"])
    return PlayedOut(**fields)


def kept_play_outs(
    con: Connection, game_id: str, asked: Conventions, by_coaches: bool
) -> list[PlayedOut]:
    rows = con.execute(
        "SELECT result FROM play_outs WHERE game_id = ? AND conventions = ? AND by_coaches = ?",
        [game_id, conventions_key(asked), by_coaches],
    ).fetchall()
    return [_result(text) for (text,) in rows]


def kept_coaches_game(con: Connection, game_id: str, asked: Conventions) -> CoachesGame | None:
    rows = con.execute(
        "SELECT moves, curve, refusal FROM coach_games WHERE game_id = ? AND conventions = ?",
        [game_id, conventions_key(asked)],
    ).fetchall()
    return CoachesGame(*rows[0]) if rows else None


def keep_play_out(database: Database, game_id: str, basis: Basis, row: PlayOutRow) -> None:
    key = {"by_coaches": basis.coaches_moves is not None, "turn": row.turn}
    _keep(database, "play_outs", game_id, basis, key, [row.seat, row.result, row.puzzle])


def keep_coaches_game(database: Database, game_id: str, basis: Basis, game: CoachesGame) -> None:
    _keep(database, "coach_games", game_id, basis, {}, list(game))


def _keep(
    database: Database,
    table: str,
    game_id: str,
    basis: Basis,
    key: dict[str, int],
    values: list[object],
) -> None:
    """Nothing is kept if the game has been removed, corrected or given other conventions since."""
    whole_key = {"game_id": game_id, "conventions": conventions_key(basis.asked), **key}
    with database.write() as con:
        now = [
            (log.raw, log.own_conventions or read_conventions(con))
            for log in logs_by_id(con, [game_id])
        ]
        if now == [(basis.raw, basis.asked)]:
            same, row = " AND ".join(f"{name} = ?" for name in whole_key), [*whole_key.values()]
            con.execute(f"DELETE FROM {table} WHERE {same}", row)
            marks = ", ".join("?" for _ in (*row, *values))
            con.execute(f"INSERT INTO {table} VALUES ({marks})", [*row, *values])
