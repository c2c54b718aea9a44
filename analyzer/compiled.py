"""In a checkout, uses the binaries that run.py made, for as long as they match the source.

An installed wheel needs none of this: its binaries lie beside their modules.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARIES = ROOT / ".venv" / "compiled"
STAMP = BINARIES / "fingerprint"


def is_switched_off() -> bool:
    return bool(os.environ.get("HANABI_REVIEW_PURE"))


def fingerprint() -> str:
    """Of every module, since a binary also holds constants and types from those that it imports."""
    digest = hashlib.sha256()
    for path in sorted([*ROOT.glob("analyzer/**/*.py"), *ROOT.glob("schemas/*.py")]):
        if path.is_file():  # an editor's lock is a link to nowhere
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def is_up_to_date() -> bool:
    return STAMP.exists() and STAMP.read_text() == fingerprint()


def binaries() -> dict[str, Path]:
    """By module name."""
    suffix = EXTENSION_SUFFIXES[0]
    return {
        ".".join(path.relative_to(BINARIES).parts).removesuffix(suffix): path
        for path in BINARIES.rglob(f"*{suffix}")
    }


class _BinaryFinder:
    def __init__(self) -> None:
        self._binaries = binaries()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        binary = self._binaries.get(name)
        return spec_from_file_location(name, binary) if binary else None


def use_binaries() -> None:
    if not is_switched_off() and is_up_to_date():
        sys.meta_path.insert(0, _BinaryFinder())
