"""Where the analysis runs: in this process, in worker processes, or on a Dask cluster."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any, Protocol, TypeVar

from schemas import HanabiError

SCHEDULER_WAIT_SECONDS = 10
Result = TypeVar("Result")


class WorkerLostError(HanabiError):
    """A worker process ended in the middle of a call."""


class Workers(Protocol):
    width: int  # how many calls run at once; 0 if a call runs in `submit` itself

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]: ...


class ThisProcess:
    width = 0

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        done: Future[Result] = Future()
        done.set_result(function(*arguments))
        return done


class ProcessPool:
    """Worker processes, started as they are needed.

    The standard pool would run the caller's script again in each worker, which would start a second
    server, and it cannot stop a call that is under way. Pebble also runs the script again, loky
    cannot stop a single call, and a busy worker of either outlives a parent that is killed.
    """

    def __init__(self, width: int, in_background: bool = False) -> None:
        self.width = width
        self._flags = ["--in-background"] if in_background else []
        self._threads = ThreadPoolExecutor(width)  # each talks to a process of its own
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock, self._closed = threading.Lock(), False
        self._round = 0  # how often work has been abandoned

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        with self._lock:
            if self._closed:
                raise CancelledError
            return self._threads.submit(self._call, self._round, function, arguments)

    def _call(
        self, round_: int, function: Callable[..., Result], arguments: tuple[Any, ...]
    ) -> Result:
        process = self._own_process(round_)
        assert process.stdin and process.stdout
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            result: Result
            result, error = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            _end(process)
            if round_ != self._round:
                raise CancelledError from None
            raise WorkerLostError(
                "a worker process was killed; run the command again to finish"
            ) from None
        if error is not None:
            raise error
        return result

    def _own_process(self, round_: int) -> "subprocess.Popen[bytes]":
        with self._lock:
            if round_ != self._round:
                raise CancelledError
            process = self._processes.get(threading.get_ident())
            if process is not None and process.poll() is not None:
                _end(process)
                process = None
            if process is None:
                process = self._processes[threading.get_ident()] = subprocess.Popen(
                    [sys.executable, "-P", "-m", "analyzer.pipeline.worker", *self._flags],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ
                    | {"PYTHONPATH": os.pathsep.join(sys.path), "POLARS_MAX_THREADS": "1"},
                    # Out of reach of Ctrl-C, which is for the parent to act on. After `setsid`,
                    # Linux would ignore its niceness.
                    process_group=0,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            return process

    def abandon_work(self) -> None:
        """Calls under way or waiting are stopped, and their futures raise CancelledError."""
        with self._lock:
            self._round += 1
            for process in self._processes.values():
                process.kill()
                process.wait()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.abandon_work()
        self._threads.shutdown()
        for process in self._processes.values():
            _end(process)


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    with suppress(OSError), process:  # closes its pipes, and waits for it
        pass


class _Cluster:
    def __init__(self, client: Any) -> None:
        self.width = sum(client.nthreads().values())
        self._executor = client.get_executor(pure=False)

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        future: Future[Result] = self._executor.submit(function, *arguments)
        return future


@contextmanager
def workers_for(jobs: int, scheduler: str | None = None) -> Iterator[Workers]:
    if scheduler is not None:
        with _cluster(scheduler) as cluster:
            yield cluster
    elif jobs > 1:
        with closing(ProcessPool(jobs, in_background=True)) as pool:
            yield pool
    else:
        yield ThisProcess()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise HanabiError(
            "--scheduler needs Dask: install hanabi-review's `cluster` extra"
        ) from None
    try:
        client: Any = Client(address, timeout=SCHEDULER_WAIT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise HanabiError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=SCHEDULER_WAIT_SECONDS)
        except TimeoutError:
            raise HanabiError(
                f"the cluster at {address} has no workers; start some, or leave out --scheduler"
            ) from None
        try:
            yield _Cluster(client)
        except (KilledWorker, CancelledError, OSError, ImportError) as error:
            raise HanabiError(
                f"the cluster at {address} failed ({error}). Its workers need this release of "
                "hanabi-review installed; run the command again to finish"
            ) from None
