"""Bytes as people save them: which files to read, how much, and in which Unicode encoding."""

import io
import json
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, TypeAlias

from analyzer.formats import limits
from schemas import LogError

Stream: TypeAlias = "io.BufferedReader[Any]"

HEAD_BYTES = 1 << 16  # every stream's buffer, and so the most that a peek shows
DAMAGE = (
    OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError,
)  # fmt: skip
LOG_SUFFIXES = (".json", ".jsonl", ".ndjson", ".jsonc", ".txt", ".log", ".hanabi", ".safetensors")
PACKED_SUFFIXES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz")
_SUFFIXES_READ = {"", *LOG_SUFFIXES, *PACKED_SUFFIXES, ".url", ".webloc", ".desktop"}


def is_hidden(relative: PurePosixPath) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in relative.parts)


def may_be_a_log(relative: PurePosixPath) -> bool:
    """In a folder or archive, files that plainly hold something else are passed over."""
    return not is_hidden(relative) and relative.suffix.lower() in _SUFFIXES_READ


def files_in(folder: Path) -> list[PurePosixPath]:
    """At any depth, by their paths from the folder."""
    files = (path for path in sorted(folder.rglob("*")) if os.path.isfile(path))  # noqa: PTH113
    return [PurePosixPath(path.relative_to(folder).as_posix()) for path in files]


def logs_in(folder: Path) -> list[Path]:
    return [folder / path for path in files_in(folder) if may_be_a_log(path)]


def damaged(cause: object) -> LogError:
    return LogError(f"the archive is damaged ({cause})")


class Allowance:
    """The bytes that one file may still unpack to."""

    def __init__(self, packed_size: int) -> None:
        generous = max(limits.MIN_UNPACKED_BYTES, limits.MAX_UNPACK_RATIO * packed_size)
        self.limit = self.left = min(generous, limits.MAX_FILE_BYTES)

    @property
    def is_spent(self) -> bool:
        return self.left < 0

    def spend(self, size: int) -> None:
        self.left -= size
        if self.is_spent:
            raise LogError(
                f"it unpacks to more than {limits.size_text(self.limit)}, the limit for an "
                "archive of its size; unpack it first"
            )


class _Metered(io.RawIOBase):
    def __init__(self, source: IO[bytes], allowance: Allowance) -> None:
        self.source, self.allowance = source, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self.source.read1(len(buffer))  # type: ignore[attr-defined]
        except DAMAGE as error:
            raise damaged(error) from None
        self.allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def metered(source: IO[bytes], allowance: Allowance) -> Stream:
    return io.BufferedReader(_Metered(source, allowance), HEAD_BYTES)


def read_whole(stream: Stream) -> bytes:
    data = bytearray()
    while block := stream.read(limits.MB):
        data += block
        if len(data) > limits.MAX_BINARY_BYTES:
            raise LogError(f"it is larger than {limits.size_text(limits.MAX_BINARY_BYTES)}")
    return bytes(data)


def text_lines(stream: Stream) -> Iterator[str]:
    """Bytes that are not UTF-8 are kept as surrogates, so that they spoil only their own game."""
    encoding = json.detect_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, encoding=encoding, errors="surrogateescape")
    try:
        while line := text.readline(limits.MAX_LINE_CHARS):
            if len(line) == limits.MAX_LINE_CHARS:
                raise LogError(
                    f"a line is longer than {limits.size_text(limits.MAX_LINE_CHARS)}; "
                    "write one game a line"
                )
            yield line.lstrip("\ufeff")
    except UnicodeError:
        raise LogError(f"the text is not valid {encoding.upper()}") from None
    finally:
        if not stream.closed:
            text.detach()
