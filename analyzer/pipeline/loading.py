"""Loading games. Each is stored within seconds; the hard curves and the grades follow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.pipeline.batches import analyse_in_batches, grouped
from analyzer.pipeline.databases import restoring
from analyzer.pipeline.jobs import GRADING, Effort, Job
from analyzer.pipeline.reanalysis import reanalyse, still_quick
from analyzer.pipeline.report import KEPT_MESSAGES, LoadReport, Observer
from analyzer.pipeline.storing import Admitted, admit, correction_text
from analyzer.pipeline.workers import ThisProcess, Workers, workers_for
from analyzer.review.analysis import Depth
from analyzer.store.convention_sets import saved_sets
from analyzer.store.database import Database
from analyzer.store.errors import interrupt_deferred
from analyzer.store.logs import fingerprint, seen_before
from analyzer.store.progress import judged_otherwise, needs_grades
from analyzer.store.settings import read_conventions
from analyzer.store.tags import add_tags
from analyzer.store.writing import BULK_GAMES
from schemas import GameLog, LogError

Incoming = RawGame | Job | LogError  # a Job comes from a backup


class LoadOptions(NamedTuple):
    hindsight_seconds: float | None = BULK_SECONDS  # None is the quick pass, which has no grades
    grades: bool = True
    jobs: int = 1
    scheduler: str | None = None
    replace: bool = False  # a corrected log takes the place of the stored one
    # The games keep their conventions and tags, even those that were stored already.
    conventions: Conventions | None = None
    tags: Sequence[str] = ()
    batch_games: int | None = None  # the most to store in one transaction, if not the usual


QUICKLY = LoadOptions(hindsight_seconds=None)


def load(
    database: Database,
    games: Iterable[Incoming],
    options: LoadOptions,
    observer: Observer | None = None,
    backups: Iterable[Path] = (),
) -> LoadReport:
    loader = _Loader(database, options, observer or Observer())
    with workers_for(options.jobs, options.scheduler) as workers:
        # A backup's entries are in before the slow work, which needs its games' own conventions.
        with restoring(database, backups) as restored:
            loader.store(chain(restored, games), workers)
        loader.deepen(workers)
        loader.grade(workers)
    return loader.report


def load_one(
    database: Database, where: str, log: GameLog, conventions: Conventions | None = None
) -> LoadReport:
    """The quick pass for a game that was made here. Raises LogError if it is refused."""
    raw = RawGame(where, Format.JSON, write_native(log))
    report = load(database, [raw], QUICKLY._replace(conventions=conventions))
    if report.errors:
        raise report.errors[0]
    return report


class _Loader:
    def __init__(self, database: Database, options: LoadOptions, observer: Observer) -> None:
        self.database, self.options, self.observer = database, options, observer
        self.effort, self.report = Effort(options.hindsight_seconds), LoadReport()
        self.own, self.tags, self.replace = options.conventions, options.tags, options.replace
        self.loaded: list[str] = []  # those that were stored already too
        # Games that lack a curve: those not yet tried, and those too hard for the first try.
        self.untried: list[str] = []
        self.hard: list[str] = []
        self.outdated: list[str] = []  # stored games with a new log or new conventions

    def store(self, games: Iterable[Incoming], workers: Workers) -> None:
        with self.database.read() as con:
            conventions = self.own or read_conventions(con)
        effort, bulk, groups = self.effort.first_try(), False, self._unseen(games)
        first = list(islice(groups, 1))
        if not self.options.scheduler and first and len(first[0]) <= effort.chunk_size:
            workers = ThisProcess()  # starting workers would take longer than the work
        for batch in analyse_in_batches(
            chain(first, groups), conventions, effort, workers, self.options.batch_games
        ):
            for _, error in batch.refused:
                self._refuse(error)
            if batch.reviewed:
                bulk = bulk or len(batch.reviewed) >= BULK_GAMES
                for game in admit(self.database, batch, self.replace, bulk, self.own, self.tags):
                    self._count(game)
            self.observer.advanced(len(batch.reviewed) + len(batch.refused), batch.chars)

    def deepen(self, workers: Workers) -> None:
        if self.effort.seconds is None:
            self.untried, self.hard = [], []
        with self.database.read() as con, interrupt_deferred():
            if saved_sets(con):  # only a stored game has the tags and players that they go by
                self.outdated += judged_otherwise(con, self.loaded)
        if waiting := list(dict.fromkeys(self.outdated + self.untried)):
            self.observer.began("Analysing", len(waiting))
            for batch in reanalyse(self.database, waiting, self.effort.first_try(), workers):
                self.hard += still_quick(batch) if self.effort.seconds is not None else []
                self.observer.advanced(len(batch.reviewed), batch.chars)
        if hard := list(dict.fromkeys(self.hard)):
            self.observer.began("Solving the hard games", len(hard))
            for batch in reanalyse(self.database, hard, self.effort, workers):
                self.observer.advanced(len(batch.reviewed), batch.chars)

    def grade(self, workers: Workers) -> None:
        if self.effort.seconds is None or not self.options.grades:
            return
        with self.database.read() as con, interrupt_deferred():
            waiting = needs_grades(con, self.loaded)
        if len(waiting) == 1 and not self.options.scheduler:
            workers = ThisProcess()
        if waiting:
            self.observer.began("Grading", len(waiting))
            for batch in reanalyse(self.database, waiting, GRADING, workers):
                self.report.graded += sum(done.is_graded for _, done in batch.reviewed)
                for _, error in batch.refused:
                    self._warn(str(error))
                self.observer.advanced(len(batch.reviewed) + len(batch.refused), batch.chars)

    def _unseen(self, games: Iterable[Incoming]) -> Iterator[list[Job]]:
        for group in grouped(self._readable(games)):
            prints = [fingerprint(job.raw) for job in group]
            with self.database.read() as con, interrupt_deferred():
                seen = {} if self.own else seen_before(con, prints)
            unseen, skipped, skipped_chars = [], [], 0
            for job, number in zip(group, prints, strict=True):
                if number not in seen or job.game_id not in (None, seen[number].game_id):
                    unseen.append(job)
                    continue
                skipped.append(seen[number].game_id)
                skipped_chars += len(job.raw.text)
                self.report.already_there += 1
                _keep(self.report.game_ids, seen[number].game_id)
                if seen[number].depth != Depth.FULL:
                    self.untried.append(seen[number].game_id)
            self.loaded += skipped
            if skipped and self.tags:
                with self.database.write(bulk=len(skipped) >= BULK_GAMES) as con:
                    add_tags(con, skipped, self.tags)
            self.observer.advanced(len(skipped), skipped_chars)
            if unseen:
                yield unseen

    def _readable(self, games: Iterable[Incoming]) -> Iterator[Job]:
        for found in games:
            if isinstance(found, LogError):
                self._refuse(found)
            else:
                yield found if isinstance(found, Job) else Job(found)

    def _count(self, game: Admitted) -> None:
        report, warnings = self.report, list(game.done.warnings)
        _keep(report.game_ids, game.game_id)
        self.loaded.append(game.game_id)
        if game.is_new:
            report.added += 1
            if game.done.depth is Depth.QUICK:
                self.hard.append(game.game_id)
        else:
            report.already_there += 1
            (self.outdated if self.own else self.untried).append(game.game_id)
        if game.differences:
            warnings.append(correction_text(game.game_id, game.differences, self.replace))
            if self.replace:
                report.replaced += 1
                self.outdated.append(game.game_id)
            else:
                report.differing += 1
        for warning in warnings:
            self._warn(f"{game.job.raw.where}: {warning}")

    def _warn(self, warning: str) -> None:
        _keep(self.report.warnings, warning)
        self.observer.warned(warning)

    def _refuse(self, error: LogError) -> None:
        self.report.refused += 1
        _keep(self.report.errors, error)
        self.observer.refused(error)


def _keep(kept: list[Any], item: object) -> None:
    if len(kept) < KEPT_MESSAGES:
        kept.append(item)
