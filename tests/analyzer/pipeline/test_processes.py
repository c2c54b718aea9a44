"""Nothing is lost: real processes, killed, interrupted, starved of disk, and run side by side."""

import contextlib
import gzip
import os
import signal
import subprocess
import sys
import time
from itertools import product

import psutil
import pytest

from analyzer import api
from analyzer.hindsight.solver import solve
from analyzer.pipeline import jobs
from analyzer.store.database import Database
from benchmarks.generator import club_game
from schemas import HanabiError
from tests.analyzer.pipeline.short_games import graded_ids, opening
from tests.helpers import contents, rows, sample, start, wait_for

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals and limits")

GAMES, OPENINGS = 1500, 18
LOOPBACK_ONLY = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}
# The product's own command, with small batches so that a short load commits many times.
SMALL_BATCHES = """
from analyzer.pipeline import batches, jobs
from dashboard.cli import main
batches.BATCH_GAMES = {}
jobs.Effort.chunk_size = property(lambda e: 1 if e.grades or (e.seconds or 0) > 1 else 50)
main()
"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("many") / "games.jsonl"
    path.write_text("".join(club_game(seed) + "\n" for seed in range(GAMES)))
    return path


@pytest.fixture(scope="module")
def expected(games):
    api.load(games, db=games.with_suffix(".duckdb"), hindsight=False)
    return contents(games.with_suffix(".duckdb"))


def start_load(games, db, *flags, batch=100, **options):
    command = [sys.executable, "-c", SMALL_BATCHES.format(batch), "load", games, "--db", db, *flags]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


def stored(db):
    return rows("SELECT count(*) FROM logs", db)[0][0] if db.exists() else 0


def assert_whole(db, expected):
    found = contents(db)
    ids = {game_id for (game_id,) in rows("SELECT game_id FROM logs", db)}
    assert found == {
        table: [row for row in kept if row[0] in ids] for table, kept in expected.items()
    }


def finish(games, db, expected):
    assert start_load(games, db, "--no-hindsight", "--jobs", "2").wait() == 0
    assert contents(db) == expected


def gone(processes):
    def running(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return not any(map(running, processes))


@pytest.mark.slow
def test_a_load_killed_at_any_moment_leaves_whole_games_and_can_be_finished(games, db, expected):
    wal, draft, seen = db.with_name(db.name + ".wal"), db.with_name(db.name + ".new"), set()
    for round_, delay in enumerate((0, 0, 0.002, 0.01, 0.03, 0.08, 0.15, 0.25)):
        wal_left = wal.exists()
        process = start_load(games, db, "--no-hindsight", "--jobs", str(1 + round_ % 2))
        if wal_left:
            wait_for(lambda p=process: not wal.exists() or p.poll() is not None)
        # First while the file is being made, then in and after a write.
        wait_for(
            lambda p=process, first=not round_: (
                wal.exists() or (first and draft.exists()) or p.poll() is not None
            )
        )
        time.sleep(delay)
        with contextlib.suppress(psutil.NoSuchProcess):
            workers = psutil.Process(process.pid).children()
            process.kill()
            wait_for(lambda w=workers: gone(w))
        process.communicate()
        if db.exists():
            assert_whole(db, expected)
        seen.add(stored(db))
    assert any(0 < count < GAMES for count in seen)
    finish(games, db, expected)


@pytest.mark.slow
def test_ctrl_c_stops_the_load_and_its_workers(games, db):
    process = start_load(
        games, db, "--jobs", "2", "--hindsight-seconds", "600", start_new_session=True
    )
    wait_for(lambda: stored(db))
    workers = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "Stopped.\n")
    assert len(workers) >= 2
    wait_for(lambda: gone(workers))
    assert 0 < stored(db) < GAMES


@pytest.fixture(scope="module")
def openings(tmp_path_factory):
    """A folder of short games, and their rows when they are graded in this process."""
    folder = tmp_path_factory.mktemp("openings")
    for word, moves in product(("perfect", "strikeout", "missed-save"), range(1, 7)):
        (folder / f"{word}-{moves}.json").write_text(
            api.convert(opening(word, moves), "native").text
        )
    db = tmp_path_factory.mktemp("graded") / "games.duckdb"
    assert api.load(folder, db=db).graded == OPENINGS
    return folder, contents(db)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
@pytest.mark.slow
def test_grading_that_is_stopped_goes_on_where_it_was(openings, db, stop):
    folder, expected = openings
    process = start_load(folder, db, "--jobs", "2", batch=1)
    wait_for(lambda: stored(db) and graded_ids(db))
    workers = psutil.Process(process.pid).children()
    process.send_signal(getattr(signal, stop))
    process.communicate()
    wait_for(lambda: gone(workers))
    left = OPENINGS - len(graded_ids(db))
    assert (len(workers), stored(db), left > 1) == (2, OPENINGS, True)
    assert f"Graded {left} games" in start_load(folder, db, "--jobs", "2").communicate()[0]
    assert contents(db) == expected


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_grades(openings, db, gradings):
    distributed = pytest.importorskip("distributed")
    folder, expected = openings
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK_ONLY) as cluster:
        assert api.load(folder, db=db, scheduler=cluster.scheduler_address).graded == OPENINGS
    assert (contents(db), gradings) == (expected, [])


@pytest.mark.parametrize("delay", [0, 0.01, 0.04])
@pytest.mark.slow
def test_ctrl_c_during_a_write_is_no_error(games, db, expected, delay):
    api.load(db=db)
    process = start_load(games, db, "--no-hindsight", "--jobs", "1")
    wait_for(db.with_name(db.name + ".wal").exists)
    time.sleep(delay)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == ("Stopped.\n", 130)
    assert_whole(db, expected)


def limited(kind, size):
    import resource

    return lambda: resource.setrlimit(getattr(resource, kind), (size, size))


@pytest.mark.slow
def test_a_full_disk_is_said_plainly_and_loses_nothing(games, db, expected):
    api.load(db=db)
    process = start_load(
        games, db, "--no-hindsight", "--jobs", "1", preexec_fn=limited("RLIMIT_FSIZE", 1_500_000)
    )
    _, errors = process.communicate()
    assert process.returncode == 1
    assert errors.startswith("error: the disk is full"), errors
    assert 0 < stored(db) < GAMES
    assert_whole(db, expected)
    finish(games, db, expected)


@pytest.mark.slow
def test_another_program_holding_the_file_is_named_as_the_cause(samples, db):
    script = (
        "import duckdb, sys; con = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, db], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        assert (
            f"another program has {db} open"
            in start("load", sample("perfect"), "--db", db).communicate()[1]
        )
    assert Database(db)


@pytest.mark.slow
def test_two_loads_uploads_and_browsing_at_once_all_succeed(games, db, serve):
    server = serve("serve", "--db", db)
    loads = [start_load(games, db, "--no-hindsight", "--jobs", "1") for _ in range(2)]
    uploads = 0
    while uploads < 3 or any(process.poll() is None for process in loads):
        assert "Added 1 game." in server.upload(club_game(GAMES + uploads))
        assert all("cannot be shown" not in server.page(address) for address in ("/", "/players"))
        uploads += 1
    assert [process.communicate()[1] for process in loads] == ["", ""]
    assert rows("SELECT count(*), count(DISTINCT game_id) FROM games", db) == [
        (GAMES + uploads,) * 2
    ]


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_rows_though_a_worker_is_killed(games, db, expected):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK_ONLY) as cluster:
        process = start_load(games, db, "--no-hindsight", "--scheduler", cluster.scheduler_address)
        busy = wait_for(
            lambda: [
                w.name for w in list(cluster.scheduler.workers.values()) if len(w.processing) > 1
            ]
        )
        os.kill(cluster.workers[busy[0]].pid, signal.SIGKILL)
        output, errors = process.communicate(timeout=200)
    assert (process.returncode, f"Added {GAMES:,} games" in output) == (0, True), errors
    assert contents(db) == expected


@pytest.mark.parametrize(
    ("filler", "message"),
    [
        (b"0", "a line is longer than"),
        (b"\n", "no game in it"),
        (b"[", "a line is longer than"),
        (b"{}\n", "this is not a game log"),
        (b'{"deck": 0}\n', "in a row are not games"),
    ],
)
@pytest.mark.slow
def test_a_bomb_is_refused_under_a_cap_on_memory_and_cpu(tmp_path, filler, message):
    bomb = tmp_path / "bomb.gz"
    bomb.write_bytes(gzip.compress(filler * (2**24 // len(filler))) * 200)  # 3 GB or more

    def caps():
        limited("RLIMIT_DATA", 600 * 2**20)()
        limited("RLIMIT_CPU", 30)()

    process = start("review", bomb, preexec_fn=caps)
    errors = process.communicate()[1]
    assert (process.returncode, message in errors.splitlines()[-1]) == (1, True), errors[-500:]


def test_a_cluster_without_workers_is_named_as_the_cause(db, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("analyzer.pipeline.workers.SCHEDULER_WAIT_SECONDS", 2)
    with (
        distributed.LocalCluster(n_workers=0, **LOOPBACK_ONLY) as cluster,
        pytest.raises(HanabiError, match="has no workers"),
    ):
        api.load(sample("perfect"), db=db, scheduler=cluster.scheduler_address)


def test_ctrl_c_during_a_hard_curve_finds_every_game_stored(db, monkeypatch):
    def solve_or_be_stopped(positions, seconds):
        if positions[0].setup.seats != 4:
            return solve(positions)
        if seconds > jobs.BRIEF_SECONDS:
            raise KeyboardInterrupt
        return solve(positions, 0)

    monkeypatch.setattr(jobs, "solve", solve_or_be_stopped)
    with pytest.raises(KeyboardInterrupt):
        api.load(sample("out-of-time"), sample("perfect"), db=db)
    assert rows("SELECT depth FROM games ORDER BY number", db) == [("quick",), ("full",)]
