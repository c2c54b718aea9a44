"""Compiles the core with mypyc.

python compile_core.py           # for this checkout, as run.py asks
python compile_core.py FOLDER    # into that folder, as hatch_build.py asks for a wheel
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from modulefinder import ModuleFinder
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent
# Modules of `analyzer`, by folder.
COMPILED = {
    "rules": "*",
    "replay": "game notation replayer scoring",
    "hindsight": "bounds lines problem search solver",
    "conventions": "*",
    "coach": "*",
    "grading": "imagining inputs prospects",
    "findings": "chances clues discards families misplays",
    "store": "frames rows",
}
# These take no time worth saving. mypyc fails on `profile_names`, and tests patch `breaks`.
LEFT_PLAIN = {"rules": "suits variant_names", "conventions": "breaks profile_names"}
# A higher level takes far longer to compile, and coaches play no faster.
COMPILER_SETTINGS = {"MYPYC_OPT_LEVEL": "1", "MYPYC_DEBUG_LEVEL": "0"}


def modules() -> list[str]:
    return sorted(
        path.relative_to(ROOT).as_posix()
        for folder, names in COMPILED.items()
        for name in names.split()
        for path in (ROOT / "analyzer" / folder).rglob(f"{name}.py")
        if path.stem not in ("__init__", *LEFT_PLAIN.get(folder, "").split())
    )


def sources() -> list[str]:
    """The core and all that it imports, since a binary also holds their constants and types."""
    finder = ModuleFinder(path=[str(ROOT)])
    for name in modules():
        finder.import_hook(name.removesuffix(".py").replace("/", "."))
    files = (vars(module)["__file__"] for module in finder.modules.values())
    return [Path(file).relative_to(ROOT).as_posix() for file in [__file__, *files] if file]


def compile_into(folder: Path, log: IO[str] | None = None) -> int:
    """Returns mypyc's exit status. It works on a copy, so no binary lands beside the source."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        for source in sources():
            (scratch / source).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / source, scratch / source)
        flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
        if status := subprocess.call(
            [sys.executable, "-m", "mypyc", *flags, *modules()],
            cwd=scratch,
            env=COMPILER_SETTINGS | os.environ,
            stdout=log,
            stderr=log,
        ):
            return status
        shutil.rmtree(scratch / "build")
        for binary in [*scratch.rglob("*.so"), *scratch.rglob("*.pyd")]:
            target = folder / binary.relative_to(scratch)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(binary, target)
    return 0


def compile_checkout() -> None:
    """The binaries are made in a draft folder, which takes their place only once it is whole."""
    from filelock import FileLock  # a wheel is built without it

    from analyzer import compiled

    if sys.platform != "win32":
        os.nice(19)
    draft = compiled.BINARIES.with_name("compiling")
    with FileLock(draft.with_suffix(".lock")):
        if compiled.is_up_to_date():
            return
        stamp = compiled.digests(sources())  # first, in case of an edit while the compiler runs
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        with (draft / compiled.LOG.name).open("w") as log:
            if compile_into(draft, log) < 0:  # ended by a signal, so worth another try
                return
        (draft / compiled.STAMP.name).write_text(json.dumps(stamp))
        compiled.STAMP.unlink(missing_ok=True)
        shutil.rmtree(compiled.BINARIES, ignore_errors=True)
        draft.rename(compiled.BINARIES)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(compile_into(Path(sys.argv[1]).resolve()))
    compile_checkout()
