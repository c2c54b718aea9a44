"""Storing a batch of loaded games: each is new, stored already, or a correction of a stored one."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.formats.parse import replay_raw
from analyzer.formats.raw import RawGame
from analyzer.pipeline.batches import Batch
from analyzer.pipeline.jobs import Job, Reviewed
from analyzer.replay.corrections import Difference, differences
from analyzer.store import tables, writing
from analyzer.store.database import Database
from analyzer.store.frames import FrameBuilder
from analyzer.store.logs import fingerprint, log_row, logs_by_id
from analyzer.store.settings import write_own_conventions
from analyzer.store.tags import add_tags
from schemas import LogError


class Admitted(NamedTuple):
    job: Job
    done: Reviewed
    game_id: str  # under which the database holds it
    is_new: bool
    differences: tuple[Difference, ...] = ()  # from the stored log


def admit(
    database: Database,
    batch: Batch,
    replace: bool,
    bulk: bool,
    own: Conventions | None,
    tags: Sequence[str],
) -> list[Admitted]:
    """One for each reviewed game, in order."""
    frames = writing.merged(batch.frames)
    with database.write(bulk) as con:
        keys = [(done.game_id, done.course) for _, done in batch.reviewed]
        games = _sort_out(batch, writing.stored_alike(con, keys))
        if own is not None:
            write_own_conventions(con, [game.game_id for game in games], own)
        if new := [game for game in games if game.is_new]:
            logs = FrameBuilder([tables.LOGS])
            for game in new:
                day = game.job.loaded_on or datetime.date.today()
                logs.add(
                    tables.LOGS, log_row(game.job.raw) | {"game_id": game.game_id, "loaded_on": day}
                )
            writing.insert_games(con, logs.frames()[tables.LOGS.name], frames)
            writing.add_fingerprints(con, _fingerprints(new))
        add_tags(con, [game.game_id for game in games], tags)
    if len(new) == len(games):
        return games
    games = _compared(database, games)
    _settle(database, [game for game in games if not game.is_new], replace)
    return games


def _sort_out(batch: Batch, stored: list[tuple[str, int | None]]) -> list[Admitted]:
    ids = {game_id for game_id, _ in stored}
    by_course = {course: game_id for game_id, course in stored if course is not None}
    games = []
    for job, done in batch.reviewed:
        # A backup's games keep their own ids, so that what was entered for them finds them.
        is_another_log = done.course in by_course and job.game_id is None
        if done.game_id in ids:
            games.append(Admitted(job, done, done.game_id, is_new=False))
        elif is_another_log:
            games.append(Admitted(job, done, by_course[done.course], is_new=False))
        else:
            games.append(Admitted(job, done, done.game_id, is_new=True))
            ids.add(done.game_id)
            by_course[done.course] = done.game_id
    return games


def _compared(database: Database, games: list[Admitted]) -> list[Admitted]:
    """Comparing is slow, so it is done with the database free."""
    with database.read() as con:
        logs = logs_by_id(con, [game.game_id for game in games if not game.is_new])
    stored = {log.game_id: log.raw for log in logs}
    return [
        game._replace(differences=_differences(stored[game.game_id], game.job.raw))
        if not game.is_new and game.game_id in stored
        else game
        for game in games
    ]


def _differences(old: RawGame, new: RawGame) -> tuple[Difference, ...]:
    if fingerprint(old) == fingerprint(new):
        return ()
    try:
        (old_game, _), (new_game, _) = replay_raw(old), replay_raw(new)
    except LogError:
        return (Difference("the stored log", "unreadable", "readable"),)
    return tuple(differences(old_game, new_game))


def _settle(database: Database, games: list[Admitted], replace: bool) -> None:
    """A correction that is not taken leaves no fingerprint, so that it is reported again."""
    with database.write() as con:
        for game in games:
            if game.differences and replace:
                redated = any(difference.what == "date" for difference in game.differences)
                writing.replace_log(con, game.game_id, log_row(game.job.raw), redated)
        writing.add_fingerprints(
            con, _fingerprints([g for g in games if replace or not g.differences])
        )


def _fingerprints(games: list[Admitted]) -> dict[int, str]:
    return {fingerprint(game.job.raw): game.game_id for game in games}
