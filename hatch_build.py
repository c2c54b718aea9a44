"""Puts the compiled core in a wheel where that works, and otherwise leaves it as Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Compile(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.binaries = Path(tempfile.mkdtemp())
        if version == "editable" or os.environ.get("HANABI_REVIEW_PURE"):
            return
        if subprocess.call([sys.executable, Path(self.root, "compile_core.py"), self.binaries]):
            self.app.display_warning("The core was not compiled. It works the same, more slowly.")
            return
        build_data["force_include"] |= {
            str(path): path.relative_to(self.binaries).as_posix()
            for path in self.binaries.rglob("*")
            if path.is_file()
        }
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.binaries)
