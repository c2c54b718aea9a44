"""In a checkout, uses the binaries that compile_core.py made, for as long as they match the source.

An installed wheel needs none of this: its binaries lie beside their modules.
"""

import hashlib
import json
import os
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARIES = ROOT / ".venv" / "compiled"
STAMP = BINARIES / "sources.json"  # the digest of each file that went into the binaries
LOG = BINARIES / "log.txt"
SWITCH = "HANABI_REVIEW_PURE"


def is_switched_off() -> bool:
    return bool(os.environ.get(SWITCH))


def digests(names: Iterable[str]) -> dict[str, str]:
    return {name: hashlib.sha256((ROOT / name).read_bytes()).hexdigest() for name in names}


def is_up_to_date() -> bool:
    """True also after a compile that failed, which is not tried again on the same source."""
    try:
        compiled_from: dict[str, str] = json.loads(STAMP.read_text())
        return digests(compiled_from) == compiled_from
    except FileNotFoundError:
        return False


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
