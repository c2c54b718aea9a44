"""Where the analysis runs: in this process, in a pool of them, or on a Dask cluster."""

import _thread
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection

from analyzer.store.jobs import Job, Rows, Settings
from analyzer.store.rows import analyse_jobs
from schemas import HanabiError

Submit = Callable[[list[Job], Settings], "Future[Rows]"]
# Enough work in flight to keep every worker busy while the main process writes a batch.
CHUNKS_PER_WORKER = 20
SCHEDULER_WAIT_SECONDS = 10

_busy = _stopping = False


def analyse_chunks(
    chunks: Iterable[list[Job]], settings: Settings, jobs: int, scheduler: str | None
) -> Generator[tuple[list[Job], Rows]]:
    """Results come in input order, wherever they were computed."""
    chunks = iter(chunks)
    first = list(islice(chunks, 2 if jobs > 1 else 0))
    if scheduler is None and len(first) < 2:
        for chunk in chain(first, chunks):
            yield chunk, analyse_jobs(chunk, settings)
        return
    with _cluster(scheduler) if scheduler else _pool(jobs) as (submit, workers):
        running: deque[tuple[list[Job], Future[Rows]]] = deque()
        for chunk in chain(first, chunks):
            running.append((chunk, submit(chunk, settings)))
            while running and (len(running) >= CHUNKS_PER_WORKER * workers or running[0][1].done()):
                done, future = running.popleft()
                yield done, future.result()
        for chunk, future in running:
            yield chunk, future.result()


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Submit, int]]:
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))

    def submit(chunk: list[Job], settings: Settings) -> "Future[Rows]":
        with _interrupts_held():  # a worker born here must not meet Ctrl-C while it starts up
            return pool.submit(_work, chunk, settings)

    try:
        yield submit, jobs
    except BrokenExecutor:
        raise HanabiError("a worker process was killed; run the command again to finish") from None
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    def interrupt(*_: object) -> None:
        if _busy:  # never while a result is half sent
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Connection) -> None:
    """The parent's end closes when it stops the load or dies. Either way, work ends at once."""
    global _stopping
    with suppress(EOFError, OSError):
        lifeline.recv()
    _stopping = True
    _thread.interrupt_main()
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


def _work(chunk: list[Job], settings: Settings) -> Rows:
    global _busy
    try:
        _busy = True
        return Rows() if _stopping else analyse_jobs(chunk, settings)
    finally:
        _busy = False


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Submit, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise HanabiError(
            "--scheduler needs Dask: install hanabi-review's `cluster` extra"
        ) from None
    try:
        client = Client(address, timeout=SCHEDULER_WAIT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise HanabiError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        try:
            yield (
                lambda chunk, settings: executor.submit(analyse_jobs, chunk, settings),
                max(threads, 1),
            )
        except (KilledWorker, CancelledError, OSError, ImportError) as error:
            raise HanabiError(
                f"the cluster at {address} failed ({error}). Its workers need this release of "
                "hanabi-review installed; run the command again to finish"
            ) from None
