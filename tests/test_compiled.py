"""When a checkout uses its binaries. A stand-in takes the place of the compiler."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT

COMPILER = """
import importlib.machinery, pathlib, sys
folder = pathlib.Path(sys.argv[1], "analyzer")
folder.mkdir()
(folder / f"core{importlib.machinery.EXTENSION_SUFFIXES[0]}").touch()
"""


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "analyzer").mkdir()
    (tmp_path / ".venv").mkdir()
    for name in ("run.py", "analyzer/__init__.py", "analyzer/compiled.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "analyzer/core.py").write_text("LIMIT = 1")
    (tmp_path / "compile_core.py").write_text(COMPILER)
    return tmp_path


def python(checkout, code, pure=""):
    env = os.environ | {"HANABI_REVIEW_PURE": pure}
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, cwd=checkout, env=env, capture_output=True, text=True, check=True
    )


def prepare(checkout, **options):
    """What run.py says."""
    code = "import run, sys; run.SCRIPTS = run.Path(sys.executable).parent; run.compile_core()"
    return python(checkout, code, **options).stderr


def is_compiled(checkout, **options):
    code = "import importlib.util as u; print(u.find_spec('analyzer.core').origin)"
    return not python(checkout, code, **options).stdout.strip().endswith(".py")


def test_it_compiles_once(checkout):
    assert not is_compiled(checkout)
    assert "Compiling" in prepare(checkout)
    assert is_compiled(checkout)
    assert prepare(checkout) == ""


@pytest.mark.parametrize("changed", ["core.py", "new.py"])
def test_a_binary_never_shadows_changed_source(checkout, changed):
    prepare(checkout)
    (checkout / "analyzer" / changed).write_text("LIMIT = 2")
    assert not is_compiled(checkout)
    assert "Compiling" in prepare(checkout)
    assert is_compiled(checkout)


def test_an_edit_while_the_compiler_runs_is_noticed(checkout):
    edit = "pathlib.Path('analyzer/core.py').write_text('LIMIT = 2')"
    (checkout / "compile_core.py").write_text(COMPILER + edit)
    prepare(checkout)
    assert not is_compiled(checkout)


def test_plain_python_can_be_asked_for(checkout):
    assert prepare(checkout, pure="1") == ""
    assert not is_compiled(checkout)
    prepare(checkout)
    assert not is_compiled(checkout, pure="1")


def test_a_failed_compile_is_said_each_time_and_tried_once(checkout):
    (checkout / "compile_core.py").write_text("raise SystemExit('cc: not found')")
    assert "plain Python" in prepare(checkout)
    (line,) = prepare(checkout).splitlines()
    assert "plain Python" in line
    assert "cc: not found" in (checkout / ".venv/compiled/log.txt").read_text()
    assert not is_compiled(checkout)
