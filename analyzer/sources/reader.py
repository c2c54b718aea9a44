"""Finds the games in files, folders, pasted text and hanab.live addresses, one at a time."""

import datetime
import io
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from analyzer.formats import limits
from analyzer.formats.ah2ac2 import is_safetensors, read_safetensors
from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.link import COMMON_VARIANTS, variant_number
from analyzer.formats.native import write_native
from analyzer.formats.raw import Format, RawGame
from analyzer.rules.variant_names import find_variant
from analyzer.sources.addresses import (
    Address,
    History,
    Link,
    OtherPage,
    StoredGame,
    addresses_in,
    addresses_or_id,
)
from analyzer.sources.failures import UnreachableError
from analyzer.sources.plain_logs import split_plain_logs
from analyzer.sources.site import Site
from analyzer.sources.sniffing import sniff, unfenced
from analyzer.sources.splitting import split_entries
from analyzer.sources.streams import (
    Allowance,
    Stream,
    logs_in,
    metered,
    read_whole,
    text_lines,
    unpack,
)
from schemas import LogError, Options

Found = RawGame | LogError

_ASSUMED_PIPE_BYTES = 10 * limits.MB  # a pipe has no size to scale the unpacking limit by


@dataclass
class Reader:
    """A game that cannot be found or cut out comes as a LogError in its place."""

    house_rules: tuple[str, ...] = ()
    link_variant: str | None = None
    site: Site = field(default_factory=Site)

    def __post_init__(self) -> None:
        with_house_rules(Options(), self.house_rules)  # a mistyped rule stops before any game
        if self.link_variant:
            self.link_variant = find_variant(self.link_variant).name

    def read(self, sources: Iterable[str | Path]) -> Iterator[Found]:
        for source in sources:
            name, path = str(source), Path(source)
            if name == "-":
                piped = metered(sys.stdin.buffer, Allowance(limits.MAX_FILE_BYTES))
                yield from self._stream(piped, "standard input", _ASSUMED_PIPE_BYTES)
            elif (
                isinstance(source, str) and not _exists(path) and (pasted := addresses_or_id(name))
            ):
                yield from self._addresses(pasted, name if len(name) < 60 else "the link")
            elif _exists(path) and path.is_dir():
                yield from self._folder(path)
            else:
                yield from self._file(path)

    def read_bytes(self, data: bytes, name: str) -> Iterator[Found]:
        return self._stream(io.BufferedReader(io.BytesIO(data)), name, len(data))

    def read_history(self, *players: str) -> Iterator[Found]:
        """The games that they played together on the site, each with its date."""
        try:
            for game_id, played_on in self.site.history(*players):
                found = self._stored(game_id, f"hanab.live game {game_id}", played_on)
                yield found
                if isinstance(found, UnreachableError):
                    return
        except LogError as error:
            yield error.at(f"the history of {' and '.join(players)}")

    def _folder(self, folder: Path) -> Iterator[Found]:
        files = logs_in(folder)
        if not files:
            yield LogError("the folder holds no game logs", where=str(folder))
        for path in files:
            yield from self._file(path)

    def _file(self, path: Path) -> Iterator[Found]:
        # A name in another encoding must still be printable and storable.
        name = str(path).encode(errors="replace").decode()
        try:
            size = path.stat().st_size
            if size > limits.MAX_FILE_BYTES:
                limit = limits.size_text(limits.MAX_FILE_BYTES)
                yield LogError(f"the file is larger than {limit}; split it", where=name)
                return
            with path.open("rb") as stream:
                yield from self._stream(stream, name, size)
        except OSError as error:
            yield LogError(f"cannot be read: {(error.strerror or str(error)).lower()}", where=name)

    def _stream(self, stream: Stream, name: str, size: int) -> Iterator[Found]:
        for inner_name, content in unpack(stream, name, Allowance(size)):
            if isinstance(content, LogError):
                yield content.at(inner_name)
                continue
            try:
                yield from _bounded(self._games(content, inner_name))
            except LogError as error:
                yield error.at(inner_name)

    def _games(self, stream: Stream, name: str) -> Iterator[Found]:
        if is_safetensors(stream.peek(9)):
            for number, log in enumerate(read_safetensors(read_whole(stream)), 1):
                where = f"{name}, game {number}"
                if isinstance(log, LogError):
                    yield log.at(where)
                else:
                    yield self._raw(where, Format.JSON, write_native(log, one_line=True))
            return
        format_, lines = sniff(unfenced(text_lines(stream)))
        match format_:
            case Format.JSON | Format.LINK:
                yield from self._entries(lines, name, is_list=format_ is Format.LINK)
            case Format.TEXT | Format.OPENSPIEL | Format.PYHANABI:
                for number, plain in enumerate(split_plain_logs(lines, format_), 1):
                    where = name if plain.is_alone else _place(name, number, plain.line)
                    yield self._raw(where, format_, plain.text, plain.line)

    def _entries(self, lines: Iterator[str], name: str, is_list: bool) -> Iterator[Found]:
        """JSON games and addresses may share a file. Only in a list is a bare number an id."""
        find_addresses = addresses_or_id if is_list else addresses_in
        for number, (line, content) in enumerate(split_entries(lines), 1):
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
        except UnreachableError:
            raise LogError(
                f"the link's variant is number {number}, and {self.site.url} cannot be reached to "
                "look it up; name it with --variant"
            ) from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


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
