"""The other games that were played on one game's deal."""

from typing import NamedTuple

from analyzer.formats.parse import replay_raw
from analyzer.replay.game import Replay
from analyzer.store.database import Connection, query
from analyzer.store.logs import logs_by_id
from analyzer.store.queries import GAMES, WAITING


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
    ).to_dicts()
    if not rows:
        return []
    logs = {log.game_id: log.raw for log in logs_by_id(con, [row["game_id"] for row in rows])}
    teams = []
    for row in rows:
        game, _ = replay_raw(logs[row["game_id"]])
        named = game.with_names(tuple(row["players"]))
        teams.append(
            OtherTeam(row["game_id"], named, row["accuracy"], row["graded"], row["waiting"])
        )
    return teams
