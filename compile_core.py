"""Compiles the core with mypyc: `python compile_core.py FOLDER` puts the binaries in that folder.

run.py calls it for a checkout, and hatch_build.py for a wheel.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# Modules of `analyzer`, by folder.
COMPILED = {
    "rules": "*",
    "replay": "game notation replayer scoring",
    "hindsight": "bounds lines problem search solver",
    "conventions": "*",
    "coach": "*",
    "findings": "chances clues discards judge misplays",
    "store": "frames rows",
}
# These take no time worth saving. mypyc fails on `naming`, and tests replace names in `breaks`.
LEFT_PLAIN = {"rules": "outcome suits variant_names", "conventions": "breaks naming"}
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


def compile_into(folder: Path) -> int:
    """Returns mypyc's exit status. It works on a copy, so no binary lands beside the source."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for package in ("analyzer", "schemas"):
            shutil.copytree(ROOT / package, scratch / package)
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        if status := subprocess.call(
            [sys.executable, "-m", "mypyc", *flags, *modules()],
            cwd=scratch,
            env=COMPILER_SETTINGS | os.environ,
        ):
            return status
        shutil.rmtree(scratch / "build")
        for binary in [*scratch.rglob("*.so"), *scratch.rglob("*.pyd")]:
            target = folder / binary.relative_to(scratch)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(binary, target)
    return 0


if __name__ == "__main__":
    sys.exit(compile_into(Path(sys.argv[1])))
