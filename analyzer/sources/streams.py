"""Bytes as people save them: packed or not, in whichever Unicode encoding."""

import gzip
import io
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, TypeAlias

from analyzer.formats import limits
from schemas import LogError

Stream: TypeAlias = "io.BufferedReader[Any]"

_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, ValueError)
LOG_SUFFIXES = frozenset(
    {
        ".json",
        ".jsonl",
        ".ndjson",
        ".jsonc",
        ".txt",
        ".log",
        ".hanabi",
        ".gz",
        ".zip",
        ".safetensors",
    }
)


def may_be_a_log(relative: PurePosixPath) -> bool:
    """In a folder or archive, files that plainly hold something else are passed over."""
    hidden = any(part.startswith((".", "__MACOSX")) and part != ".." for part in relative.parts)
    return not hidden and relative.suffix.lower() in LOG_SUFFIXES | {""}


def logs_in(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if may_be_a_log(PurePosixPath(path.relative_to(folder).as_posix())) and path.is_file()
    ]


class Allowance:
    """The bytes that one file may still unpack to."""

    def __init__(self, packed_size: int) -> None:
        generous = max(limits.MIN_UNPACKED_BYTES, limits.MAX_UNPACK_RATIO * packed_size)
        self.limit = self.left = min(generous, limits.MAX_FILE_BYTES)

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise LogError(
                f"it unpacks to more than {limits.size_text(self.limit)}, the limit for an "
                "archive of its size; unpack it first"
            )


class _Metered(io.RawIOBase):
    def __init__(self, source: IO[bytes] | gzip.GzipFile, allowance: Allowance) -> None:
        self.source, self.allowance = source, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self.source.read1(len(buffer))  # type: ignore[union-attr]
        except _DAMAGE as error:
            raise LogError(f"the archive is damaged ({error})") from None
        self.allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def metered(source: IO[bytes] | gzip.GzipFile, allowance: Allowance) -> Stream:
    return io.BufferedReader(_Metered(source, allowance), 1 << 16)


def unpack(
    stream: Stream, name: str, allowance: Allowance, depth: int = 0
) -> Iterator[tuple[str, "Stream | LogError"]]:
    """Each plain file in the stream, by name. The content says whether it is packed."""
    try:
        magic = stream.peek(4)[:4]
        packed = magic.startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06"))
        if packed and depth == limits.MAX_ARCHIVE_DEPTH:
            raise LogError(f"archives are nested more than {limits.MAX_ARCHIVE_DEPTH} deep")
        if not packed:
            yield name, stream
        elif magic.startswith(b"PK"):
            yield from _unzip(stream, name, allowance, depth)
        else:
            inner = metered(gzip.GzipFile(fileobj=stream), allowance)
            yield from unpack(inner, name, allowance, depth + 1)
    except LogError as error:
        yield name, error


def _unzip(
    stream: Stream, name: str, allowance: Allowance, depth: int
) -> Iterator[tuple[str, "Stream | LogError"]]:
    try:
        archive = zipfile.ZipFile(stream if stream.seekable() else io.BytesIO(read_whole(stream)))
    except (*_DAMAGE, NotImplementedError) as error:
        raise LogError(f"the archive is damaged ({error})") from None
    members = [m for m in archive.infolist() if not m.filename.endswith("/")]
    members = [m for m in members if may_be_a_log(PurePosixPath(m.filename))]
    if not members:
        raise LogError("the archive holds no game logs")
    if len(members) > limits.MAX_ARCHIVE_FILES:
        raise LogError(f"the archive holds more than {limits.MAX_ARCHIVE_FILES:,} files")
    for member in members:
        inner_name = f"{name}/{member.filename}"
        try:
            # Other methods unpack a whole block at once, which no meter could stop in time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError("only stored and deflated files are read")
            inner = metered(archive.open(member), allowance)
        except (*_DAMAGE, RuntimeError) as error:
            yield inner_name, LogError(f"it cannot be unpacked ({error})")
        else:
            yield from unpack(inner, inner_name, allowance, depth + 1)
        if allowance.left < 0:
            return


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
