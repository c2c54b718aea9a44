#!/usr/bin/env python3
"""Sets up .venv and compiles the core if need be, then runs a hanabi-review command, or the tests.

python3 run.py demo
python3 run.py test
HANABI_REVIEW_PURE=1 python3 run.py test    # as plain Python, with no wait for the compiler
"""

import hashlib
import os
import shutil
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
    if subprocess.call([*pip, "-e", ".[dev]" if for_tests else ".[compile]"], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")
    stamps[-1].write_text(wanted)


def compile_core() -> None:
    """Tries once for each state of the source."""
    from analyzer import compiled  # only now is Python known to be new enough

    if compiled.is_switched_off():
        return
    log = compiled.BINARIES / "log.txt"
    if not compiled.is_up_to_date():
        print(
            "Compiling the core. This takes a few minutes, once for each version.", file=sys.stderr
        )
        fingerprint = compiled.fingerprint()  # first, in case of an edit while the compiler runs
        shutil.rmtree(compiled.BINARIES, ignore_errors=True)
        compiled.BINARIES.mkdir(exist_ok=True)
        with log.open("w") as output:
            command = [SCRIPTS / "python", ROOT / "compile_core.py", compiled.BINARIES]
            subprocess.call(command, stdout=output, stderr=output)
        compiled.STAMP.write_text(fingerprint)
    if not compiled.binaries():
        print(
            f"Running as plain Python, which is slower: the core did not compile (see {log}). "
            "To try again, install a C compiler and delete that file's folder.",
            file=sys.stderr,
        )


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is installed)
        sys.exit("hanabi-review needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install(testing)
    compile_core()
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
