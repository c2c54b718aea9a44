"""Loading games in batches of one transaction each, and rebuilding from the stored logs."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from analyzer.formats.limits import MB
from analyzer.formats.raw import RawGame
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.pipeline.report import KEPT_MESSAGES, LoadReport, Observer
from analyzer.pipeline.workers import analyse_chunks
from analyzer.store.database import Database, read_meta, set_meta, uses_newest_chop
from analyzer.store.games import stored_jobs
from analyzer.store.interrupts import interrupt_deferred
from analyzer.store.jobs import Job, Settings
from analyzer.store.writing import Analysed, fingerprint, known_fingerprints, store_again, store_new
from schemas import LogError

BATCH_GAMES = 4000
BULK_GAMES = 1000
BATCH_CHARS = 24 * MB
BATCH_SECONDS = 5.0
CHUNK_GAMES = 250
CHUNK_GAMES_WITH_HINDSIGHT = 40


def load(
    database: Database,
    games: Iterable[RawGame | LogError],
    hindsight_seconds: float | None = BULK_SECONDS,
    jobs: int = 1,
    scheduler: str | None = None,
    observer: Observer | None = None,
) -> LoadReport:
    loader = _Loader(database, observer or Observer(), hindsight_seconds)
    loader.run(loader.unseen(games), store_new, jobs, scheduler)
    finish_rebuild(database, jobs, observer)
    return loader.report


def open_up_to_date(path: str | Path | None, create: bool) -> Database:
    """Opens the database, and quietly finishes any rebuild that it is waiting for."""
    database = Database(path, create)
    finish_rebuild(database)
    return database


def is_rebuilding(database: Database) -> bool:
    with database.read() as con:
        return read_meta(con).get("rebuilding") == "yes"


def finish_rebuild(database: Database, jobs: int = 1, observer: Observer | None = None) -> None:
    """Derives the rows of every stored log that has none. A log that fails is reported and kept."""
    while is_rebuilding(database):
        loader = _Loader(database, observer or Observer(), None)
        loader.run(_underived(database), store_again, jobs, None)
        with database.write() as con:
            missing = con.execute("SELECT count(*) FROM logs ANTI JOIN games USING (game_id)")
            if missing.fetchall()[0][0] <= loader.report.refused:
                set_meta(con, "rebuilding", "no")


def _underived(database: Database) -> Iterator[Job]:
    with database.read() as con:
        ((last,),) = con.execute("SELECT coalesce(max(number), 0) FROM logs").fetchall()
    for first in range(1, last + 1, BATCH_GAMES):
        with database.read() as con:
            which = "number BETWEEN ? AND ? AND game_id NOT IN (SELECT game_id FROM games)"
            jobs = stored_jobs(con, which, [first, first + BATCH_GAMES - 1])
        yield from jobs


class _Loader:
    def __init__(self, database: Database, observer: Observer, hindsight_seconds: float | None):
        self.database, self.observer, self.report = database, observer, LoadReport()
        self.bulk = False
        with database.read() as con:
            self.settings = Settings(uses_newest_chop(con), hindsight_seconds)

    def unseen(self, games: Iterable[RawGame | LogError]) -> Iterator[Job]:
        for group in _grouped(self._readable(games), BATCH_GAMES):
            prints = [fingerprint(job.raw) for job in group]
            with self.database.read() as con, interrupt_deferred():
                known = known_fingerprints(con, prints)
            skipped = [job for job, number in zip(group, prints, strict=True) if number in known]
            self.report.already_there += len(skipped)
            self._note_ids(known[number] for number in prints if number in known)
            self._advance(skipped)
            yield from (
                job for job, number in zip(group, prints, strict=True) if number not in known
            )

    def _readable(self, games: Iterable[RawGame | LogError]) -> Iterator[Job]:
        for found in games:
            if isinstance(found, LogError):
                self._refuse(found)
            else:
                yield Job(found)

    def run(
        self, jobs: Iterable[Job], store: Callable[..., int], processes: int, scheduler: str | None
    ) -> None:
        quick = self.settings.hindsight_seconds is None
        chunks = _grouped(jobs, CHUNK_GAMES if quick else CHUNK_GAMES_WITH_HINDSIGHT)
        batch: list[Analysed] = []
        games = chars = 0
        due = time.monotonic() + BATCH_SECONDS
        with closing(analyse_chunks(chunks, self.settings, processes, scheduler)) as results:
            for chunk, rows in results:
                for error in rows.errors:
                    self._refuse(error)
                for warning in rows.warnings:
                    self.observer.warned(warning)
                self.report.warnings += rows.warnings[: KEPT_MESSAGES - len(self.report.warnings)]
                batch.append(Analysed(chunk, rows))
                games, chars = games + len(chunk), chars + self._advance(chunk)
                if games >= BATCH_GAMES or chars >= BATCH_CHARS or time.monotonic() >= due:
                    self._commit(batch, store)
                    batch, games, chars, due = [], 0, 0, time.monotonic() + BATCH_SECONDS
        self._commit(batch, store)

    def _commit(self, batch: list[Analysed], store: Callable[..., int]) -> None:
        ids = [game_id for _, rows in batch for game_id in rows.game_ids if game_id]
        if ids:
            self.bulk = self.bulk or len(ids) >= BULK_GAMES
            with self.database.write(self.bulk) as con:
                added = store(con, batch, self.settings)
            self.report.added += added
            self.report.already_there += len(ids) - added
            self._note_ids(ids)

    def _note_ids(self, ids: Iterable[str]) -> None:
        self.report.game_ids += list(ids)[: KEPT_MESSAGES - len(self.report.game_ids)]

    def _advance(self, jobs: list[Job]) -> int:
        chars = sum(len(job.raw.text) for job in jobs)
        self.observer.advanced(len(jobs), chars)
        return chars

    def _refuse(self, error: LogError) -> None:
        self.report.refused += 1
        if len(self.report.errors) < KEPT_MESSAGES:
            self.report.errors.append(error)
        self.observer.refused(error)


def _grouped(jobs: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """Groups are cut short when they grow large, or fill slowly, as they do from the site."""
    group: list[Job] = []
    chars, most_chars = 0, BATCH_CHARS * size // BATCH_GAMES
    due = time.monotonic() + BATCH_SECONDS
    for job in jobs:
        group.append(job)
        chars += len(job.raw.text)
        if len(group) == size or chars >= most_chars or time.monotonic() >= due:
            yield group
            group, chars, due = [], 0, time.monotonic() + BATCH_SECONDS
    if group:
        yield group
