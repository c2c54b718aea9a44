"""Compiles the turn loop with mypyc where that works, and otherwise leaves it as Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = {
    "rules": (
        "fireworks hidden_hand legality masks moves position referee seat_view setup turn "
        "turn_order variant"
    ),
    "replay": "game notation replayer scoring",
    "conventions": (
        "beliefs bluffs chop_moves clue clue_effect discards fixes following game_reading links "
        "meaning notes plays profile reader saves scene stall_clues stalls"
    ),
    "coach": "redeal sound",
    "findings": "chances clues discards judge misplays",
    "store": "frames rows",
}


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a copy, so that no stale binary is left to shadow the source.
        self.scratch = Path(tempfile.mkdtemp())
        if version == "editable" or os.environ.get("HANABI_REVIEW_PURE"):
            return
        for package in ("analyzer", "schemas"):
            shutil.copytree(Path(self.root, package), self.scratch / package)
        modules = [
            f"analyzer/{folder}/{name}.py"
            for folder, names in COMPILED.items()
            for name in names.split()
        ]
        command = [
            sys.executable,
            "-m",
            "mypyc",
            "--ignore-missing-imports",
            "--follow-imports=silent",
            *modules,
        ]
        if subprocess.run(command, cwd=self.scratch, check=False).returncode:
            self.app.display_warning("The core was not compiled. It works the same, more slowly.")
            return
        shutil.rmtree(self.scratch / "build")
        binaries = [path for path in self.scratch.rglob("*") if path.suffix in (".so", ".pyd")]
        build_data["force_include"] |= {
            str(path): path.relative_to(self.scratch).as_posix() for path in binaries
        }
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
