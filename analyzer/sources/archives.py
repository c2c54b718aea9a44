"""Packed files and the files in them, under the limits on what they may unpack to."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple, cast

from analyzer.formats import limits
from analyzer.sources.file_types import Packing
from analyzer.sources.streams import DAMAGE, Allowance, Stream, damaged, metered, read_whole
from schemas import LogError

DECOMPRESSORS: dict[Packing, Callable[[Stream], Any]] = {
    Packing.GZIP: gzip.open,
    Packing.BZIP2: bz2.open,
    Packing.XZ: lzma.open,
}
_TOO_MANY = "the archive holds more than {:,} files"


class Member(NamedTuple):
    path: PurePosixPath
    open: Callable[[], Stream]  # until the next member is asked for. Raises LogError


def zip_members(stream: Stream, allowance: Allowance) -> Iterator[Member]:
    try:
        archive = zipfile.ZipFile(stream if stream.seekable() else io.BytesIO(read_whole(stream)))
    except (*DAMAGE, NotImplementedError) as error:
        raise damaged(error) from None
    files = [info for info in archive.infolist() if not info.filename.endswith("/")]
    if len(files) > limits.MAX_ARCHIVE_FILES:
        raise LogError(_TOO_MANY.format(limits.MAX_ARCHIVE_FILES))
    for info in files:
        yield Member(PurePosixPath(info.filename), partial(_unzipped, archive, info, allowance))
        if allowance.is_spent:
            return


def _unzipped(archive: zipfile.ZipFile, info: zipfile.ZipInfo, allowance: Allowance) -> Stream:
    try:
        # Other methods unpack a whole block at once, which no meter could stop in time.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError("only stored and deflated files are read")
        return metered(archive.open(info), allowance)
    except (*DAMAGE, RuntimeError) as error:
        raise LogError(f"it cannot be unpacked ({error})") from None


def tar_members(stream: Stream, allowance: Allowance) -> Iterator[Member]:
    """In one pass, so that a compressed tar is metered as it is read."""
    tape = _Tape(stream)
    try:
        with tarfile.open(
            fileobj=cast("IO[bytes]", tape), mode="r|", bufsize=tarfile.BLOCKSIZE, errors="replace"
        ) as archive:
            for number, info in enumerate(archive, 1):
                if number > limits.MAX_ARCHIVE_FILES:
                    raise LogError(_TOO_MANY.format(limits.MAX_ARCHIVE_FILES))
                tape.data_end = archive.offset
                if not info.isdir():
                    yield Member(PurePosixPath(info.name), partial(_untarred, archive, info))
                if allowance.is_spent:
                    return
    except (*DAMAGE, RecursionError) as error:
        raise damaged(error) from None
    tape.check_end()


def _untarred(archive: tarfile.TarFile, info: tarfile.TarInfo) -> Stream:
    # A sparse file would unpack to bytes that never passed the meter.
    file = archive.extractfile(info) if info.isreg() and not info.issparse() else None
    if file is None:
        raise LogError("it cannot be unpacked (only plain files are read, and no links)")
    return metered(file, Allowance(limits.MAX_FILE_BYTES))


class _Tape:
    """A tar's blocks. tarfile holds a header of any size in memory, and ends at a damaged one."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._at, self._block = stream, 0, b""
        self.data_end = 0  # of the present member

    def read(self, size: int) -> bytes:
        if self._at > self.data_end + limits.MAX_TAR_HEADER_BYTES:
            raise damaged("a file's header is too large")
        self._block = self._stream.read(size)
        self._at += len(self._block)
        return self._block

    def check_end(self) -> None:
        """A whole tar ends in nothing but zeros."""
        if not self._block:
            raise damaged("it is cut short")
        while self._block:
            if self._block.strip(b"\0"):
                raise damaged("the rest of it was not read")
            self._block = self._stream.read(limits.MB)
