"""The other games that were played on one game's deal."""

from typing import NamedTuple

from analyzer.findings.options import Depth
from analyzer.formats.parse import replay_raw
from analyzer.replay.game import Replay
from analyzer.store.database import Connection, query
from analyzer.store.logs import logs_by_id


class OtherTeam(NamedTuple):
    game_id: str
    game: Replay  # with the players' present names
    mistakes: int | None  # None if the game is not judged
    is_quick: bool


def other_teams(con: Connection, deal_id: str, game_id: str, limit: int) -> list[OtherTeam]:
    """People before coaches, and the best score first."""
    rows = query(
        con,
        """SELECT game_id, players, if(judged, mistakes, NULL) AS mistakes, depth
        FROM games WHERE deal_id = ? AND game_id <> ? AND repeat_of IS NULL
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
        teams.append(OtherTeam(row["game_id"], named, row["mistakes"], row["depth"] == Depth.QUICK))
    return teams
