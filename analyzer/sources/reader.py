"""Finds the games in files, folders, pasted text and hanab.live addresses, one at a time."""

import io
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from analyzer.formats import limits
from analyzer.formats.ah2ac2 import is_safetensors, read_safetensors
from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.json_text import is_comment, split_games
from analyzer.formats.link import COMMON_VARIANTS, LINK_MARK, variant_number
from analyzer.formats.native import write_native
from analyzer.formats.raw import RawGame
from analyzer.rules.variant_names import find_variant
from analyzer.sources.site import OfflineError, Site
from analyzer.sources.sniffing import STORED_GAME, is_address, is_url, sniff
from analyzer.sources.streams import (
    Allowance,
    Stream,
    may_be_a_log,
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
            elif isinstance(source, str) and is_address(source) and not _exists(path):
                yield self._address(source, source if len(source) < 60 else "the link")
            elif _exists(path) and path.is_dir():
                yield from self._folder(path)
            else:
                yield from self._file(path)

    def read_bytes(self, data: bytes, name: str) -> Iterator[Found]:
        return self._stream(io.BufferedReader(io.BytesIO(data)), name, len(data))

    def read_history(self, player: str) -> Iterator[Found]:
        try:
            for game_id in self.site.history(player):
                found = self._address(str(game_id), f"hanab.live game {game_id}")
                yield found
                if isinstance(found, OfflineError):
                    return
        except LogError as error:
            yield error.at(f"the history of {player}")

    def _folder(self, folder: Path) -> Iterator[Found]:
        files = [
            path
            for path in sorted(folder.rglob("*"))
            if may_be_a_log(PurePosixPath(path.relative_to(folder).as_posix())) and path.is_file()
        ]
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
                    yield self._raw(where, "json", write_native(log, one_line=True))
            return
        format_, lines = sniff(text_lines(stream))
        if format_ == "json":
            for number, (line, text) in enumerate(split_games(lines), 1):
                where = f"{name}, game {number}" + (f" (line {line})" if line != number else "")
                yield (
                    self._address(text, where) if is_url(text) else self._raw(where, "json", text)
                )
        elif format_ == "addresses":
            for line, text in enumerate(_without_long_gaps(lines), 1):
                if text.strip() and not is_comment(text):
                    yield self._address(text.strip(), f"{name}, line {line}")
        else:
            yield self._raw(name, format_, _joined(lines))

    def _raw(self, where: str, format_: str, text: str, variant: str = "") -> RawGame:
        return RawGame(where, format_, text, variant, self.house_rules)

    def _address(self, text: str, where: str) -> Found:
        try:
            if LINK_MARK in text:
                return self._raw(where, "link", text, self._variant_of(text))
            # Only the number is used: requests go to the configured site, never to a link's host.
            stored = STORED_GAME.fullmatch(text[:500])
            if stored is None:
                raise LogError("this is neither a hanab.live link nor a game id")
            return self._raw(where, "json", self.site.export(int(stored[1])))
        except LogError as error:
            return error.at(where)

    def _variant_of(self, link: str) -> str:
        number = variant_number(link)
        if self.link_variant and number not in COMMON_VARIANTS:
            return self.link_variant
        try:
            return self.site.variant_name(number)
        except OfflineError:
            raise LogError(
                f"the link's variant is number {number}, and {self.site.url} cannot be reached to "
                "look it up; name it with --variant"
            ) from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):
        return False


def _joined(lines: Iterator[str]) -> str:
    kept, size = [], 0
    for line in lines:
        kept.append(line)
        size += len(line)
        if size > limits.MAX_GAME_CHARS:
            raise LogError(f"the game is larger than {limits.size_text(limits.MAX_GAME_CHARS)}")
    return "".join(kept)


def _without_long_gaps(lines: Iterator[str]) -> Iterator[str]:
    gap = 0
    for line in lines:
        gap = gap + len(line) if not line.strip() or is_comment(line) else 0
        if gap > limits.MAX_GAME_CHARS:
            raise LogError(f"{limits.size_text(limits.MAX_GAME_CHARS)} of text holds no link")
        yield line


def _bounded(games: Iterator[Found]) -> Iterator[Found]:
    """Stops reading a file that plainly holds no games, instead of refusing a million lines."""
    junk = count = 0
    for found in games:
        count += 1
        is_junk = isinstance(found, LogError) or (
            found.format == "json" and "players" not in found.text
        )
        junk = junk + 1 if is_junk else 0
        if junk > limits.MAX_JUNK_IN_A_ROW:
            raise LogError(
                f"{limits.MAX_JUNK_IN_A_ROW:,} entries in a row are not games; the rest "
                "was not read"
            )
        yield found
    if not count:
        raise LogError("there is no game in it")
