"""The one way to write an output: never over an input or a database, and whole or not at all."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import click

from analyzer.sources.file_types import is_duckdb_file
from analyzer.sources.streams import logs_in
from schemas import HanabiError

_BESIDE_A_DATABASE = (".wal", ".lock")


@contextmanager
def output_file(target: Path | None, sources: Iterable[str | Path]) -> Iterator[IO[bytes]]:
    """Standard output for None or "-". If nothing is written, an old file stays as it was."""
    if target is None or str(target) == "-" or _same(_status(target), _status(sys.stdout)):
        _refuse_input("standard output", _status(sys.stdout), sources)
        yield sys.stdout.buffer
        return
    try:
        status = _status(target)
        if status and not stat.S_ISREG(status.st_mode):
            with target.open("wb") as device:
                yield device
            return
        _refuse_input(str(target), status, sources)
        real = Path(os.path.realpath(target))
        if _is_database(real) or _belongs_to_database(real):
            raise click.UsageError(f"{target} is part of a database; choose another output")
        with _draft_of(real) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HanabiError(f"cannot write {target}: {cause_of(error)}") from None


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def _draft_of(path: Path) -> Iterator[IO[bytes]]:
    if path.exists():
        path.open("ab").close()  # a rename would ignore that the file is read-only
    draft = path.with_name(f".hanabi-review-{os.urandom(4).hex()}.part")  # hidden, so never read
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if draft.stat().st_size:
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _refuse_input(name: str, status: os.stat_result | None, sources: Iterable[str | Path]) -> None:
    """By the file itself, since links and letter case give one file many names."""
    if status is None or not stat.S_ISREG(status.st_mode):
        return
    for source in sources:
        files: list[Path] | list[IO[Any]]
        if str(source) == "-":
            files = [sys.stdin]
        else:
            files = logs_in(Path(source)) if os.path.isdir(source) else [Path(source)]  # noqa: PTH112
        if any(_same(status, _status(file)) for file in files):
            raise click.UsageError(
                f"{name} is also an input, which would be lost; choose another output"
            )


def _status(file: Path | IO[Any]) -> os.stat_result | None:
    try:
        return file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    except (OSError, ValueError):
        return None


def _same(one: os.stat_result | None, other: os.stat_result | None) -> bool:
    return one is not None and other is not None and os.path.samestat(one, other)


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    return is_duckdb_file(path)


def _belongs_to_database(path: Path) -> bool:
    return path.suffix.lower() in _BESIDE_A_DATABASE and _is_database(path.with_suffix(""))
