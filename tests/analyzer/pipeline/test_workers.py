"""What the pool of worker processes promises, and any library in its place would have to."""

import os
import subprocess
import sys
from concurrent.futures import CancelledError
from contextlib import closing

import psutil
import pytest

from analyzer.pipeline.workers import ProcessPool, WorkerLostError
from tests.helpers import wait_for

ENDLESS = "marker.touch()\nwhile True: pass"
SCRIPT_WITHOUT_A_GUARD = f"""
import os, pathlib, sys
from analyzer.pipeline.workers import ProcessPool
with open(sys.argv[1], "a") as runs:
    runs.write("ran\\n")
pool = ProcessPool(1)
print(pool.submit(os.getpid).result(), flush=True)
pool.submit(exec, {ENDLESS!r}, {{"marker": pathlib.Path(sys.argv[2])}}).result()
"""


@pytest.fixture
def pool():
    with closing(ProcessPool(1)) as pool:
        yield pool


def start_endless_call(pool, marker):
    """Returns the worker and the call's future, once the call is under way."""
    worker = psutil.Process(pool.submit(os.getpid).result())
    call = pool.submit(exec, ENDLESS, {"marker": marker})
    wait_for(marker.exists)
    return worker, call


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_abandoned_calls_stop_whether_running_or_waiting_and_the_pool_goes_on(pool, tmp_path):
    worker, running = start_endless_call(pool, tmp_path / "busy")
    waiting = pool.submit(abs, -1)
    pool.abandon_work()
    for call in (running, waiting):
        with pytest.raises(CancelledError):
            call.result()
    wait_for(lambda: has_ended(worker))
    assert pool.submit(abs, -2).result() == 2


def test_a_killed_worker_fails_only_its_own_call(pool, tmp_path):
    worker, running = start_endless_call(pool, tmp_path / "busy")
    waiting = pool.submit(abs, -1)
    worker.kill()
    with pytest.raises(WorkerLostError, match="a worker process was killed"):
        running.result()
    assert waiting.result() == 1


def test_a_busy_worker_ends_with_its_killed_parent_and_never_runs_its_script(tmp_path):
    script, runs, marker = (tmp_path / name for name in ("script.py", "runs", "busy"))
    script.write_text(SCRIPT_WITHOUT_A_GUARD)
    with subprocess.Popen([sys.executable, script, runs, marker], stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        wait_for(marker.exists)
        parent.kill()
    wait_for(lambda: has_ended(worker))
    assert runs.read_text() == "ran\n"


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX niceness")
def test_only_background_workers_have_a_low_priority(pool):
    own = os.nice(0)
    assert pool.submit(os.nice, 0).result() == own
    with closing(ProcessPool(1, in_background=True)) as background:
        assert background.submit(os.nice, 0).result() >= min(own + 10, 19)
