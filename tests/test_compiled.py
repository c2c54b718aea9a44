"""When a checkout compiles its core and uses the binaries. A stand-in takes the place of mypyc."""

import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from tests.helpers import ROOT, wait_for

MYPYC = """
import importlib.machinery, os, pathlib, time
checkout = pathlib.Path(os.environ["PYTHONPATH"])
with (checkout / "runs").open("a") as runs:
    print(os.getpid(), file=runs)
pathlib.Path("build").mkdir()
pathlib.Path(f"analyzer/rules/core{importlib.machinery.EXTENSION_SUFFIXES[0]}").touch()
while (checkout / "hold").exists():
    time.sleep(0.02)
"""
SOURCES = {
    "rules/__init__.py": "",
    "rules/core.py": "from analyzer.limits import LIMIT",
    "limits.py": "LIMIT = 1",
    "words.py": "from analyzer.rules.core import LIMIT",
}
WHERE_FROM = "import importlib.util as u; print(u.find_spec('analyzer.rules.core').origin)"


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "analyzer/rules").mkdir(parents=True)
    (tmp_path / ".venv").mkdir()
    for name in ("run.py", "compile_core.py", "analyzer/__init__.py", "analyzer/compiled.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    for name, text in SOURCES.items():
        (tmp_path / "analyzer" / name).write_text(text)
    (tmp_path / "mypyc.py").write_text(MYPYC)
    (tmp_path / "runs").touch()
    yield tmp_path
    (tmp_path / "hold").unlink(missing_ok=True)


def python(checkout, code, pure=""):
    env = os.environ | {"HANABI_REVIEW_PURE": pure, "PYTHONPATH": str(checkout)}
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, cwd=checkout, env=env, capture_output=True, text=True, check=True
    )


def preparing(wait):
    return (
        f"import run, sys; run.SCRIPTS = run.Path(sys.executable).parent; run.prepare_core({wait})"
    )


def prepare(checkout, wait=True, **options):
    """What run.py says."""
    return python(checkout, preparing(wait), **options).stderr


def is_compiled(checkout, **options):
    return not python(checkout, WHERE_FROM, **options).stdout.strip().endswith(".py")


def compiler_runs(checkout):
    return [int(line) for line in (checkout / "runs").read_text().split()]


def held_compiler(checkout):
    """Starts as a command does, and returns the compiler, which waits for `hold` to go."""
    (checkout / "hold").touch()
    (line,) = prepare(checkout, wait=False).splitlines()
    assert "plain Python while the core compiles" in line
    return psutil.Process(wait_for(lambda: compiler_runs(checkout))[0])


def test_a_command_does_not_wait_and_the_next_start_has_the_binaries(checkout):
    assert held_compiler(checkout).nice() == 19
    assert not is_compiled(checkout)
    assert "while the core compiles" in prepare(checkout, wait=False)
    (checkout / "hold").unlink()
    wait_for(lambda: is_compiled(checkout))
    assert prepare(checkout, wait=False) == ""
    assert len(compiler_runs(checkout)) == 1


def test_workers_of_a_plain_command_stay_plain_when_the_compiler_finishes(checkout):
    command = f"""{preparing(wait=False)}
import subprocess
subprocess.run([sys.executable, "compile_core.py"])
subprocess.run([sys.executable, "-c", {WHERE_FROM!r}])"""
    assert python(checkout, command).stdout.strip().endswith(".py")
    assert is_compiled(checkout)


@pytest.mark.parametrize("with_its_parent", [False, True])
def test_an_interrupted_compile_leaves_no_binaries_and_is_tried_again(checkout, with_its_parent):
    compiler = held_compiler(checkout)
    if with_its_parent:
        os.killpg(os.getpgid(compiler.pid), signal.SIGKILL)
    else:
        compiler.kill()
    (checkout / "hold").unlink()
    assert not is_compiled(checkout)
    prepare(checkout)
    assert is_compiled(checkout)
    assert len(compiler_runs(checkout)) == 2


@pytest.mark.parametrize("changed", ["rules/core.py", "limits.py"])
def test_a_binary_never_shadows_changed_source(checkout, changed):
    prepare(checkout)
    (checkout / "analyzer" / changed).write_text("LIMIT = 2")
    assert not is_compiled(checkout)
    assert "Waiting" in prepare(checkout)
    assert is_compiled(checkout)


@pytest.mark.parametrize("changed", ["words.py", "new.py"])
def test_a_module_that_the_core_does_not_import_can_change(checkout, changed):
    prepare(checkout)
    (checkout / "analyzer" / changed).write_text("LIMIT = 2")
    assert is_compiled(checkout)
    assert prepare(checkout) == ""


def test_an_edit_while_the_compiler_runs_is_noticed(checkout):
    edit = "(checkout / 'analyzer/limits.py').write_text('LIMIT = 2')"
    (checkout / "mypyc.py").write_text(MYPYC + edit)
    prepare(checkout)
    assert not is_compiled(checkout)


def test_plain_python_can_be_asked_for(checkout):
    assert prepare(checkout, pure="1") == ""
    assert not is_compiled(checkout)
    prepare(checkout)
    assert not is_compiled(checkout, pure="1")


def test_a_failed_compile_is_said_each_time_and_tried_once(checkout):
    (checkout / "mypyc.py").write_text(MYPYC + "raise SystemExit('cc: not found')")
    assert "did not compile" in prepare(checkout)
    (line,) = prepare(checkout, wait=False).splitlines()
    assert "did not compile" in line
    assert "cc: not found" in (checkout / ".venv/compiled/log.txt").read_text()
    assert not is_compiled(checkout)
    assert len(compiler_runs(checkout)) == 1
