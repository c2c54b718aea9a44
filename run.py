#!/usr/bin/env python3
"""Sets up .venv if need be, then runs a hanabi-review command, or the tests.

python3 run.py demo
python3 run.py test          # the quick tests
python3 run.py test --all    # the slow ones too, once the core is compiled
python3 run.py compile       # only waits until the core is compiled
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
    say("Installing into .venv. This takes a minute, once.")
    if not any(SCRIPTS.glob("pip*")):
        venv.create(VENV, with_pip=True)
    pip = [str(SCRIPTS / "python"), "-m", "pip", "--disable-pip-version-check", "install", "-q"]
    if subprocess.call([*pip, "-e", ".[dev]" if for_tests else ".[compile]"], cwd=ROOT):
        sys.exit("The installation failed; pip's message above says why.")
    stamps[-1].write_text(wanted)


def prepare_core(wait: bool) -> None:
    """Has the core compiled, once for each state of its source."""
    from analyzer import compiled  # only now is Python known to be new enough

    if compiled.is_switched_off():
        return
    compiler = [SCRIPTS / "python", ROOT / "compile_core.py"]
    if not compiled.is_up_to_date():
        if not wait:
            say("Running as plain Python while the core compiles; later starts will be faster.")
            start_in_background(compiler)
            # Workers that start after the compiler has finished must still match their parent.
            os.environ[compiled.SWITCH] = "1"
            return
        say("Waiting for the core to compile. This takes a few minutes, once for each version.")
        subprocess.call(compiler)
    if not compiled.binaries():
        say(
            f"Running as plain Python, which is slower: the core did not compile (see "
            f"{compiled.LOG}). To try again, install a C compiler and delete that file's folder."
        )


def start_in_background(command: list[Path]) -> None:
    """It outlives this command and its Ctrl-C, and holds none of its pipes open."""
    nowhere, flags = subprocess.DEVNULL, 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS
    subprocess.Popen(
        command, stdin=nowhere, stdout=nowhere, stderr=nowhere, process_group=0, creationflags=flags
    )


def say(line: str) -> None:
    print(line, file=sys.stderr)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is installed)
        sys.exit("hanabi-review needs Python 3.11 or later.")
    testing, compiling = arguments[:1] == ["test"], arguments == ["compile"]
    install(testing)
    prepare_core(wait=compiling or (testing and "--all" in arguments))
    if compiling:
        return 0
    if testing:
        pytest = [str(SCRIPTS / "python"), "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
        pytest += ["--dist", "worksteal"]  # or one worker is left with all the browser tests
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
