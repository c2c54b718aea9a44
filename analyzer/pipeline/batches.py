"""Jobs go to the workers in chunks, and come back in batches of one transaction each."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import TypeVar

from analyzer.conventions.profile import Conventions
from analyzer.formats.limits import MB
from analyzer.pipeline.jobs import Analysed, Effort, Job, Reviewed, analyse_jobs
from analyzer.pipeline.workers import Workers
from analyzer.store.frames import Frames
from schemas import LogError

BATCH_GAMES = 4000
BATCH_CHARS = 24 * MB
BATCH_SECONDS = 2.0
# Enough work in flight to keep every worker busy while the main process writes a batch.
CHUNKS_PER_WORKER = 20

Item = TypeVar("Item")


@dataclass
class Batch:
    reviewed: list[tuple[Job, Reviewed]] = field(default_factory=list)
    refused: list[tuple[Job, LogError]] = field(default_factory=list)
    frames: list[Frames] = field(default_factory=list)
    chars: int = 0
    due: float = field(default_factory=lambda: time.monotonic() + BATCH_SECONDS)

    def add(self, chunk: list[Job], analysed: Analysed) -> None:
        for job, result in zip(chunk, analysed.results, strict=True):
            self.chars += len(job.raw.text)
            if isinstance(result, LogError):
                self.refused.append((job, result))
            else:
                self.reviewed.append((job, result))
        self.frames.append(analysed.frames)

    def is_due(self, most_games: int) -> bool:
        is_full = len(self.reviewed) >= most_games or self.chars >= BATCH_CHARS
        return is_full or time.monotonic() >= self.due


def analyse_in_batches(
    groups: Iterable[list[Job]],
    conventions: Conventions,
    effort: Effort,
    workers: Workers,
    most_games: int | None = None,
) -> Iterator[Batch]:
    """In input order, wherever they were computed.

    While the workers are busy a batch comes every few seconds, even an empty one, so a hard game
    keeps neither the others from being stored nor the caller from stopping.
    """
    chunks = (chunk for group in groups for chunk in sliced(group, effort.chunk_size))
    running: deque[tuple[list[Job], Future[Analysed]]] = deque()
    batch, more = Batch(), True
    while more or running:
        if running and running[0][1].done():
            chunk, future = running.popleft()
            batch.add(chunk, future.result())
        elif more and len(running) <= CHUNKS_PER_WORKER * workers.width:
            if more := bool(chunk := next(chunks, [])):
                running.append((chunk, workers.submit(analyse_jobs, chunk, conventions, effort)))
            continue
        else:
            wait([running[0][1]], timeout=max(0, batch.due - time.monotonic()))
        if batch.is_due(most_games or BATCH_GAMES):
            yield batch
            batch = Batch()
    yield batch


def sliced(items: list[Item], size: int) -> Iterator[list[Item]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def grouped(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    """Groups are cut short when they grow large, or fill slowly, as they do from the site."""
    group: list[Job] = []
    chars, due = 0, time.monotonic() + BATCH_SECONDS
    for job in jobs:
        group.append(job)
        chars += len(job.raw.text)
        if len(group) == BATCH_GAMES or chars >= BATCH_CHARS or time.monotonic() >= due:
            yield group
            group, chars, due = [], 0, time.monotonic() + BATCH_SECONDS
    if group:
        yield group
