"""Deeper analysis, in worker processes, while the dashboard runs.

The queue is the database itself: a game's rows say what it still needs. So it survives a restart,
and takes in games that other commands load.
"""

import logging
import os
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from queue import LifoQueue
from typing import NamedTuple, Self

from analyzer.formats.parse import RawGame, replay_raw
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.pipeline.batches import Batch
from analyzer.pipeline.coaching import Coaching
from analyzer.pipeline.jobs import GRADING, NO_NEW_CURVES, Effort
from analyzer.pipeline.reanalysis import reanalyse, still_quick
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.workers import ProcessPool, WorkerLostError
from analyzer.practice import what_if
from analyzer.rules.moves import Move, as_numbers, from_numbers
from analyzer.store.database import Database
from analyzer.store.errors import StoreError
from analyzer.store.progress import Need, in_need, needs_grades

# An unproven curve is tried with each of these budgets in turn, and then left.
RETRY_SECONDS = (30.0, 180.0)
IDLE_SECONDS = 1.0
BACKGROUND_WORKERS = max(1, min((os.cpu_count() or 1) - 1, 4))
_FULL = Effort(BULK_SECONDS)

_log = logging.getLogger(__name__)


class _Stage(NamedTuple):
    need: Need
    effort: Effort
    games_at_once: int  # for each worker


def _stages() -> list[_Stage]:
    """The most urgent first."""
    return [
        _Stage(Need.JUDGING, NO_NEW_CURVES, 400),
        _Stage(Need.CURVE, _FULL.first_try(), 200),
        _Stage(Need.CURVE, _FULL, 4),
        _Stage(Need.GRADES, GRADING, 20),
        *(_Stage(Need.PROOF, Effort(seconds), 1) for seconds in RETRY_SECONDS),
    ]


class AnalysisQueue:
    """It runs from `__enter__` to `__exit__`.

    The game being looked at, what-if and the coaches each have a worker of their own, so none waits
    for the backlog.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._looked_at: LifoQueue[str | None] = LifoQueue()
        self._woken, self._stopped = threading.Event(), threading.Event()
        self._hard: set[str] = set()  # too hard for the first try
        self._failed: set[str] = set()  # not tried again until the next start
        self._lost_a_worker: set[str] = set()
        self._last_complaint = ""
        self._foreground, self._what_if = ProcessPool(1), ProcessPool(1)
        self._background = ProcessPool(BACKGROUND_WORKERS, in_background=True)
        self.coaching = Coaching(database)
        self._threads = [
            threading.Thread(target=work, daemon=True)
            for work in (self._serve_the_reader, self._work_off_the_backlog)
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        self.coaching.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._looked_at.put(None)
        self.wake()
        self.coaching.stop()
        for pool in (self._foreground, self._what_if, self._background):
            pool.close()
        for thread in self._threads:
            thread.join()

    def look_at(self, game_id: str) -> None:
        """Puts the game before all others. It is cheap to call for a game that needs nothing."""
        self._looked_at.put(game_id)

    def wake(self) -> None:
        """There may be new work. It would be noticed anyway, a moment later."""
        self._woken.set()

    def best_in_reach(self, game_id: str, turn: int, moves: list[Move]) -> tuple[int, int] | None:
        """Hindsight's bounds after those moves. It waits for the solver, for up to two seconds."""
        stored = open_game(self._database, game_id)
        branch = what_if.explore(stored.analysis.game, turn, moves)
        if not branch.fully_known:
            return None
        numbers = [as_numbers(move) for move in branch.moves]
        return self._what_if.submit(_best_in_reach, stored.inputs.raw, numbers).result()

    def _serve_the_reader(self) -> None:
        while (game_id := self._looked_at.get()) is not None:
            with self._surviving([game_id]):
                with self._database.read() as con:
                    wanted = game_id not in self._failed and needs_grades(con, [game_id])
                # The curve is stored first. If the backlog stored it meanwhile, grades that had
                # been worked out beside it would be thrown away.
                for effort in (_FULL, GRADING) if wanted else ():
                    for batch in reanalyse(self._database, [game_id], effort, self._foreground):
                        self._note(batch)

    def _work_off_the_backlog(self) -> None:
        nothing_to_do_at = None
        while not self._stopped.is_set():
            self._woken.clear()
            with self._surviving([]):
                changed_at = self._database.changed_at()
                if changed_at != nothing_to_do_at and (work := self._next_work()):
                    self._do(*work)
                    continue
                nothing_to_do_at = changed_at
            if self._woken.wait(IDLE_SECONDS):
                nothing_to_do_at = None

    def _next_work(self) -> tuple[_Stage, list[str]] | None:
        with self._database.read() as con:
            for stage in _stages():
                passed_over = self._failed | (set() if stage.effort.keeps_unproven else self._hard)
                limit = stage.games_at_once * BACKGROUND_WORKERS
                if ids := in_need(con, stage.need, limit, passed_over, stage.effort.seconds or 0):
                    return stage, ids
        return None

    def _do(self, stage: _Stage, game_ids: list[str]) -> None:
        with self._surviving(game_ids):
            for batch in reanalyse(self._database, game_ids, stage.effort, self._background):
                self._note(batch)
                if stage.need is Need.CURVE:
                    self._hard.update(still_quick(batch))
                if stage.effort.chunk_size == 1 and self._is_overtaken(stage):
                    self._background.abandon_work()
                    return

    def _is_overtaken(self, stage: _Stage) -> bool:
        work = self._next_work()
        return work is not None and _stages().index(work[0]) < _stages().index(stage)

    def _note(self, batch: Batch) -> None:
        for job, error in batch.refused:
            self._failed.add(job.game_id or "")
            _log.warning("A stored game cannot be analysed: %s", error)

    @contextmanager
    def _surviving(self, game_ids: list[str]) -> Iterator[None]:
        """Whatever goes wrong, the queue goes on, and does not spin on the same games."""
        try:
            yield
        except CancelledError:
            pass
        except WorkerLostError:  # once may be chance, such as a machine short of memory
            self._failed.update(self._lost_a_worker.intersection(game_ids))
            self._lost_a_worker.update(game_ids)
        except StoreError as error:  # a full disk, say, which may pass
            if str(error) != self._last_complaint:
                self._last_complaint = str(error)
                _log.warning("The analysis is waiting: %s", error)
            self._stopped.wait(5 * IDLE_SECONDS)
        except Exception:
            self._failed.update(game_ids)
            _log.exception("The analysis of %d games failed.", len(game_ids))


def _best_in_reach(raw: RawGame, moves: list[tuple[int, int, int]]) -> tuple[int, int] | None:
    game, _ = replay_raw(raw)
    return what_if.best_in_reach(what_if.explore(game, 1, [from_numbers(*m) for m in moves]))
