#!/usr/bin/env python3
"""Sets up .venv on first use, then runs a hanabi-review command, or the tests.

python3 run.py demo
python3 run.py test
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(for_tests: bool) -> None:
    """Does nothing if this pyproject.toml has been installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / "installed-dev", *([] if for_tests else [VENV / "installed"])]
    if any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv. This takes a minute, once.", file=sys.stderr)
    if not any(SCRIPTS.glob("pip*")):
        venv.create(VENV, with_pip=True)
    pip = [str(SCRIPTS / "python"), "-m", "pip", "--disable-pip-version-check", "install", "-q"]
    if subprocess.call([*pip, "-e", ".[dev]" if for_tests else "."], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")
    stamps[-1].write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is installed)
        sys.exit("hanabi-review needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install(testing)
    if testing:
        pytest = [str(SCRIPTS / "python"), "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    command = [str(SCRIPTS / "hanabi-review"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
