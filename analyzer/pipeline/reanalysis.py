"""Stored games analysed again: under a new setting, or more deeply."""

from collections.abc import Iterator, Sequence

from analyzer.pipeline.batches import BATCH_GAMES, Batch, analyse_in_batches, sliced
from analyzer.pipeline.jobs import NO_NEW_CURVES, Effort, Job
from analyzer.pipeline.report import Observer
from analyzer.pipeline.workers import ThisProcess, Workers, workers_for
from analyzer.review.analysis import Depth
from analyzer.store.database import Connection, Database
from analyzer.store.logs import logs_by_id
from analyzer.store.progress import Need, in_need
from analyzer.store.settings import read_conventions
from analyzer.store.writing import BULK_GAMES, merged, replace_rows

EVERY_GAME = 10**9


def reanalyse(
    database: Database, game_ids: Sequence[str], effort: Effort, workers: Workers
) -> Iterator[Batch]:
    """Each batch is stored before it is yielded. A game's old rows stay until then."""

    def groups() -> Iterator[list[Job]]:
        for ids in sliced(list(game_ids), BATCH_GAMES):
            with database.read() as con:
                logs = logs_by_id(con, ids)
            yield [Job.of(stored) for stored in logs]

    with database.read() as con:
        conventions = read_conventions(con)
    for batch in analyse_in_batches(groups(), conventions, effort, workers):
        jobs = {done.game_id: job for job, done in batch.reviewed}
        if jobs:
            frames = merged(batch.frames)
            with database.write(bulk=len(jobs) >= BULK_GAMES) as con:
                replace_rows(con, frames, _curve_budgets(con, jobs))
        yield batch


def _curve_budgets(con: Connection, jobs: dict[str, Job]) -> dict[str, float | None]:
    """Of the games that have not been corrected, or graded elsewhere, while they were analysed."""
    now = {log.game_id: (log.raw, log.grades) for log in logs_by_id(con, list(jobs))}
    return {
        game_id: job.curve.seconds if job.curve else None
        for game_id, job in jobs.items()
        if now.get(game_id) == (job.raw, job.grades)
    }


def still_quick(batch: Batch) -> list[str]:
    return [done.game_id for _, done in batch.reviewed if done.depth is Depth.QUICK]


def judge_outdated(database: Database, jobs: int = 1, observer: Observer | None = None) -> None:
    """Gives every game rows under the present setting. A log that fails is reported and kept."""
    observer, failed = observer or Observer(), set[str]()
    # Saved sets go by a game's players, which emptied tables have only after the first pass.
    for _ in range(2):
        with database.read() as con:
            game_ids = in_need(con, Need.JUDGING, EVERY_GAME, failed)
        if not game_ids:
            return
        observer.began("Updating the analysis", len(game_ids))
        with workers_for(jobs) as pool:
            workers = pool if len(game_ids) > NO_NEW_CURVES.chunk_size else ThisProcess()
            for batch in reanalyse(database, game_ids, NO_NEW_CURVES, workers):
                observer.advanced(len(batch.reviewed), batch.chars)
                for job, error in batch.refused:
                    failed.add(job.game_id or "")
                    observer.refused(error)
