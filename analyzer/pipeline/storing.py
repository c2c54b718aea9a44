"""Storing a batch of loaded games: each is new, stored already, or a correction of a stored one."""

import datetime
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.formats.parse import RawGame, replay_raw
from analyzer.pipeline.batches import Batch
from analyzer.pipeline.jobs import NO_NEW_CURVES, Job, Reviewed
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.workers import ThisProcess
from analyzer.recording.corrections import Difference, differences, names_only_in, only_fills_in
from analyzer.replay.same_game import KnownGames
from analyzer.store import tables, writing
from analyzer.store.attribution import apply_edits
from analyzer.store.database import Database
from analyzer.store.edits import name_seats
from analyzer.store.frames import FrameBuilder
from analyzer.store.logs import fingerprint, log_row, logs_by_id
from analyzer.store.settings import write_own_conventions
from analyzer.store.tags import add_tags
from analyzer.words.phrases import listed
from schemas import LogError


class Admitted(NamedTuple):
    job: Job
    done: Reviewed
    game_id: str  # under which the database holds it
    is_new: bool
    differences: tuple[Difference, ...] = ()  # from the stored log
    fills_in: bool = False  # it names a stored game's seats and says no less, so it takes its place
    names: dict[int, str] | None = None  # by seat, those that only the log that is not kept gives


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
        games = _sort_out(batch, *writing.stored_alike(con, keys))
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
    games = _compared(database, games, replace)
    _settle(database, [game for game in games if not game.is_new], replace)
    if filled_in := [game.game_id for game in games if game.fills_in]:
        list(reanalyse(database, filled_in, NO_NEW_CURVES, ThisProcess()))
    return games


def _sort_out(batch: Batch, ids: set[str], known: KnownGames) -> list[Admitted]:
    games = []
    for job, done in batch.reviewed:
        game_id = done.game_id
        # A backup's games keep their own ids, so that what was entered for them finds them.
        if game_id in ids or job.game_id is not None:
            known.add(game_id, done.course, done.marks)
        else:
            game_id = known.recognise(game_id, done.course, done.marks)
        games.append(Admitted(job, done, game_id, game_id == done.game_id and game_id not in ids))
        ids.add(game_id)
    return games


def _compared(database: Database, games: list[Admitted], replace: bool) -> list[Admitted]:
    """Comparing is slow, so it is done with the database free."""
    with database.read() as con:
        logs = logs_by_id(con, [game.game_id for game in games if not game.is_new])
    stored, compared = {log.game_id: log.raw for log in logs}, []
    for game in games:
        is_stored = not game.is_new and game.game_id in stored
        compared.append(_against(stored[game.game_id], game, replace) if is_stored else game)
        if compared[-1].fills_in:
            stored[game.game_id] = game.job.raw
    return compared


def _against(stored: RawGame, game: Admitted, replace: bool) -> Admitted:
    """Whichever log is kept, the game has the names that either gives."""
    if fingerprint(stored) == fingerprint(game.job.raw):
        return game
    try:
        (old, _), (new, _) = replay_raw(stored), replay_raw(game.job.raw)
    except LogError:
        return game._replace(differences=(Difference("the stored log", "unreadable", "readable"),))
    found = tuple(differences(old, new))
    if replace:
        return game._replace(differences=found, names=names_only_in(old, new) if found else None)
    if only_fills_in(found):
        return _named(game, new.log.players)._replace(fills_in=True)
    if names := names_only_in(new, old):
        game = _named(game, names.values())
        found = tuple(differences(old, new, but_for=names))
    return game._replace(differences=found, names=names)


def _named(game: Admitted, names: Iterable[str]) -> Admitted:
    warning = (
        f"this is game {game.game_id}, which was stored without names. Seats that had none take "
        f"them from this log ({listed(names)})"
    )
    return game._replace(done=game.done._replace(warnings=(*game.done.warnings, warning)))


def _settle(database: Database, games: list[Admitted], replace: bool) -> None:
    """A correction that is not taken leaves no fingerprint, so that it is reported again."""
    with database.write() as con:
        for game in games:
            if game.fills_in or (game.differences and replace):
                redated = any(difference.what == "date" for difference in game.differences)
                writing.replace_log(con, game.game_id, log_row(game.job.raw), redated)
            if game.names:
                name_seats(con, game.game_id, game.names)
        if named := [game.game_id for game in games if game.names]:
            apply_edits(con, "game_id IN ?", [named])
        writing.add_fingerprints(
            con, _fingerprints([g for g in games if replace or not g.differences])
        )


def _fingerprints(games: list[Admitted]) -> dict[int, str]:
    return {fingerprint(game.job.raw): game.game_id for game in games}


MOST_SHOWN = 6


def correction_text(game_id: str, differences: Sequence[Difference], replaced: bool) -> str:
    changes = [
        f"{difference.what}: {_value(difference.old)} → {_value(difference.new)}"
        for difference in differences[:MOST_SHOWN]
    ]
    if len(differences) > MOST_SHOWN:
        changes.append(f"and {len(differences) - MOST_SHOWN} more")
    if replaced:
        return f"it replaced the log of game {game_id} ({'; '.join(changes)}). Your notes are kept"
    return (
        f"this is game {game_id}, but it differs from the stored log ({'; '.join(changes)}). The "
        "stored one was kept; load this with --replace to use it instead, keeping your notes"
    )


def _value(value: object) -> str:
    if value is None:
        return "none"
    return f'"{value[:60]}"' if isinstance(value, str) else str(value)
