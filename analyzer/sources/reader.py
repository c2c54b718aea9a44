"""Finds the games in files, folders, pasted text and hanab.live addresses, one at a time."""

import datetime
import io
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple, cast

from analyzer.formats import limits
from analyzer.formats.ah2ac2 import is_safetensors, read_safetensors
from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.json_text import is_too_deep
from analyzer.formats.link import COMMON_VARIANTS, variant_number
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame
from analyzer.rules.variant_names import find_variant
from analyzer.sources.addresses import (
    Address,
    History,
    Link,
    OtherPage,
    StoredGame,
    addresses_in,
    addresses_or_id,
    shortcut_target,
)
from analyzer.sources.archives import DECOMPRESSORS, Member, tar_members, zip_members
from analyzer.sources.file_types import Packing, is_tar, packing_of, zipped_document
from analyzer.sources.site import Site
from analyzer.sources.sniffing import sniff, unfenced, unless_all_stray
from analyzer.sources.splitting import split_pieces, split_plain_logs
from analyzer.sources.streams import (
    HEAD_BYTES,
    LOG_SUFFIXES,
    Allowance,
    Stream,
    files_in,
    is_hidden,
    may_be_a_log,
    metered,
    read_whole,
    text_lines,
)
from schemas import LogError, Options
from schemas.errors import NotALogError, SiteUnreachableError

Found = RawGame | LogError

_ASSUMED_PIPE_BYTES = 10 * limits.MB  # a pipe has no size to scale the unpacking limit by
_NAMES_LISTED = 5


class _File(NamedTuple):
    """One in a folder or an archive."""

    path: PurePosixPath
    where: str
    read: Callable[[], Iterator[Found]]  # raises LogError for what concerns the whole file


@dataclass
class Reader:
    """A game that cannot be found or cut out comes as a LogError in its place."""

    house_rules: tuple[str, ...] = ()
    link_variant: str | None = None
    site: Site = field(default_factory=Site)
    warn: Callable[[str], object] = lambda _: None  # told which files were passed over
    passed_over: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        with_house_rules(Options(), self.house_rules)  # a mistyped rule stops before any game
        if self.link_variant:
            self.link_variant = find_variant(self.link_variant).name

    def read(
        self, sources: Iterable[str | Path], besides: Collection[Path] = ()
    ) -> Iterator[Found]:
        """`besides` are files of a folder that the caller has dealt with."""
        for source in sources:
            name, path = _storable(source), Path(source)
            if name == "-":
                piped = metered(sys.stdin.buffer, Allowance(limits.MAX_FILE_BYTES))
                name = "standard input"
                found = self._stream(piped, name, Allowance(_ASSUMED_PIPE_BYTES))
            elif (
                isinstance(source, str) and not _exists(path) and (pasted := addresses_or_id(name))
            ):
                found = self._addresses(pasted, name if len(name) < 60 else "the link")
            elif _exists(path) and path.is_dir():
                name = _storable(path)
                found = self._folder(path, name, besides)
            else:
                name = _storable(path)
                found = self._file(path, name)
            yield from _with_failure(found, name)

    def read_bytes(self, data: bytes, name: str) -> Iterator[Found]:
        return _with_failure(self._bytes(data, name), name)

    def read_folder_of_bytes(
        self, files: Iterable[tuple[str, bytes]], name: str
    ) -> Iterator[Found]:
        """A folder that came as its files' paths and contents."""
        held = (_File(PurePosixPath(p), p, partial(self._bytes, data, p)) for p, data in files)
        return _with_failure(self._collection(held, name, _no_logs("folder")), name)

    def read_history(self, *players: str) -> Iterator[Found]:
        """The games that they played together on the site, each with its date."""
        try:
            for game_id, played_on in self.site.history(*players):
                found = self._stored(game_id, f"hanab.live game {game_id}", played_on)
                yield found
                if isinstance(found, SiteUnreachableError):
                    return
        except LogError as error:
            yield error.at(f"the history of {' and '.join(players)}")

    def _folder(self, folder: Path, name: str, besides: Collection[Path]) -> Iterator[Found]:
        def file(path: PurePosixPath) -> _File:
            where = _storable(folder / path)
            return _File(path, where, partial(self._file, folder / path, where))

        paths = [path for path in files_in(folder) if not besides or folder / path not in besides]
        return self._collection(map(file, paths), name, _no_logs("folder"))

    def _collection(self, files: Iterable[_File], name: str, empty: LogError) -> Iterator[Found]:
        """The games of a folder or an archive. Raises `empty` if it holds only other files."""
        others, is_empty = [], True
        for file in files:
            if not may_be_a_log(file.path):
                others += [] if is_hidden(file.path) else [file.path]
                continue
            try:
                yield from file.read()
            except LogError as error:
                claims_to_be_a_log = file.path.suffix.lower() in LOG_SUFFIXES
                if isinstance(error, NotALogError) and not claims_to_be_a_log:
                    others.append(file.path)
                    continue
                yield error.at(file.where)
            is_empty = False
        if others and not (is_empty and isinstance(empty, NotALogError)):
            self.passed_over += len(others)
            self.warn(f"{name}: {_passed_over(others)}")
        if is_empty:
            raise empty

    def _file(self, path: Path, name: str) -> Iterator[Found]:
        try:
            size = path.stat().st_size
            if size > limits.MAX_FILE_BYTES:
                limit = limits.size_text(limits.MAX_FILE_BYTES)
                raise LogError(f"the file is larger than {limit}; split it")
            with path.open("rb", buffering=HEAD_BYTES) as stream:
                yield from self._stream(cast("Stream", stream), name, Allowance(size))
        except OSError as error:
            raise LogError(f"cannot be read: {(error.strerror or str(error)).lower()}") from None

    def _bytes(self, data: bytes, name: str) -> Iterator[Found]:
        stream = io.BufferedReader(io.BytesIO(data), HEAD_BYTES)
        return self._stream(stream, name, Allowance(len(data)))

    def _stream(
        self, stream: Stream, name: str, allowance: Allowance, depth: int = 0
    ) -> Iterator[Found]:
        """The content says what a file is. `depth` counts the archives around it."""
        head = stream.peek(HEAD_BYTES)
        if is_safetensors(head):
            yield from _bounded(self._tensors(stream, name))
        elif (target := shortcut_target(head)) is not None:
            yield from self._shortcut(target, name)
        elif (packing := packing_of(head, name)) is None:
            yield from _bounded(self._text(stream, name))
        elif depth == limits.MAX_ARCHIVE_DEPTH:
            raise LogError(f"archives are nested more than {limits.MAX_ARCHIVE_DEPTH} deep")
        else:
            yield from self._packed(stream, packing, name, allowance, depth + 1)

    def _packed(
        self, stream: Stream, packing: Packing, name: str, allowance: Allowance, depth: int
    ) -> Iterator[Found]:
        def read(member: Member, where: str) -> Iterator[Found]:
            return self._stream(member.open(), where, allowance, depth)

        def file(member: Member) -> _File:
            where = _storable(f"{name}/{member.path}")
            return _File(member.path, where, partial(read, member, where))

        empty = NotALogError(_no_logs("archive").cause)
        if packing in DECOMPRESSORS:
            stream = metered(DECOMPRESSORS[packing](stream), allowance)
            if not is_tar(stream.peek(HEAD_BYTES)):  # with its tar, it counts as one archive
                return self._stream(stream, name, allowance, depth)
        if packing is Packing.ZIP:
            empty = zipped_document(stream.peek(HEAD_BYTES), name) or empty
        members = zip_members if packing is Packing.ZIP else tar_members
        return self._collection(map(file, members(stream, allowance)), name, empty)

    def _shortcut(self, target: str, name: str) -> Iterator[Found]:
        match addresses_in(target):
            case []:
                raise NotALogError("this is a shortcut, and not to a game on hanab.live")
            case [OtherPage(advice)]:
                raise NotALogError(f"this is a shortcut, and {advice}")
            case addresses:
                return self._addresses(addresses, name)

    def _tensors(self, stream: Stream, name: str) -> Iterator[Found]:
        for number, log in enumerate(read_safetensors(read_whole(stream)), 1):
            where = f"{name}, game {number}"
            if isinstance(log, LogError):
                yield log.at(where)
            else:
                yield self._raw(where, Format.JSON, write_native(log, one_line=True))

    def _text(self, stream: Stream, name: str) -> Iterator[Found]:
        format_, lines = sniff(unfenced(text_lines(stream)))
        match format_:
            case Format.JSON | Format.LINK:
                yield from self._pieces(lines, name, is_list=format_ is Format.LINK)
            case Format.TEXT | Format.OPENSPIEL | Format.PYHANABI:
                for number, plain in enumerate(split_plain_logs(lines, format_), 1):
                    where = name if plain.is_alone else _place(name, number, plain.line)
                    yield self._raw(where, format_, plain.text, plain.line)

    def _pieces(self, lines: Iterator[str], name: str, is_list: bool) -> Iterator[Found]:
        """JSON games and addresses may share a file. Only in a list is a bare number an id."""
        find_addresses = addresses_or_id if is_list else addresses_in
        pieces = unless_all_stray(split_pieces(lines), find_addresses)
        for number, (line, content) in enumerate(pieces, 1):
            where = f"{name}, line {line}" if is_list else _place(name, number, line)
            if isinstance(content, LogError):
                yield content.at(where)
            elif not content.startswith("{") and (pasted := find_addresses(content)):
                yield from self._addresses(pasted, where)
            elif not content.startswith("{") and is_list:
                neither = f'"{content[:40]}" is neither a hanab.live link nor a game id'
                yield LogError(neither, where=where)
            else:
                yield self._raw(where, Format.JSON, content, line)

    def _raw(self, where: str, format_: Format, text: str, line: int = 1) -> RawGame:
        return RawGame(where, format_, text, house_rules=self.house_rules, first_line=line)

    def _addresses(self, addresses: list[Address], place: str) -> Iterator[Found]:
        """Only an id or a name is used: requests go to the configured site, whatever the host."""
        for number, address in enumerate(addresses, 1):
            where = f"{place}, address {number}" if len(addresses) > 1 else place
            match address:
                case Link(text):
                    yield self._link(text, where)
                case StoredGame(game_id):
                    yield self._stored(game_id, where)
                case History(players):
                    yield from self.read_history(*players)
                case OtherPage(advice):
                    yield LogError(advice, where=where)

    def _stored(self, game_id: int, where: str, played_on: datetime.date | None = None) -> Found:
        try:
            text = self.site.export(game_id)
        except LogError as error:
            return error.at(where)
        if is_too_deep(text):
            return LogError(limits.TOO_DEEP, where=where)
        return self._raw(where, Format.JSON, text)._replace(played_on=played_on)

    def _link(self, text: str, where: str) -> Found:
        try:
            return self._raw(where, Format.LINK, text)._replace(variant=self._variant_of(text))
        except LogError as error:
            return error.at(where)

    def _variant_of(self, link: str) -> str:
        number = variant_number(link)
        if self.link_variant and number not in COMMON_VARIANTS:
            return self.link_variant
        try:
            return self.site.variant_name(number)
        except SiteUnreachableError:
            raise LogError(
                f"the link's variant is number {number}, and {self.site.url} cannot be reached to "
                "look it up; name it with --variant"
            ) from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def _storable(name: str | Path) -> str:
    """A name in another encoding must still be printable and storable."""
    return str(name).encode(errors="replace").decode()


def _with_failure(games: Iterator[Found], name: str) -> Iterator[Found]:
    try:
        yield from games
    except LogError as error:
        yield error.at(name)


def _no_logs(holder: str) -> LogError:
    return LogError(f"the {holder} holds no game logs")


def _passed_over(paths: list[PurePosixPath]) -> str:
    names = ", ".join(_storable(path.name) for path in paths[:_NAMES_LISTED])
    more = ", …" if len(paths) > _NAMES_LISTED else ""
    if len(paths) == 1:
        return f"passed over 1 file that is not a game log ({names})"
    return f"passed over {len(paths):,} files that are not game logs ({names}{more})"


def _place(name: str, number: int, line: int) -> str:
    return f"{name}, game {number}" + (f" (line {line})" if line != number else "")


def _bounded(games: Iterator[Found]) -> Iterator[Found]:
    """Stops reading a file that plainly holds no games, instead of refusing a million lines."""
    junk = count = 0
    for found in games:
        count += 1
        is_junk = isinstance(found, LogError) or (
            found.format == Format.JSON and "players" not in found.text
        )
        junk = junk + 1 if is_junk else 0
        if junk > limits.MAX_JUNK_IN_A_ROW:
            raise LogError(
                f"{limits.MAX_JUNK_IN_A_ROW:,} entries in a row are not games; the rest "
                "of the file was not read"
            )
        yield found
    if not count:
        raise LogError("there is no game in it")
