"""Tells a text's format from its content."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from analyzer.formats import limits
from analyzer.formats.parse import Format
from analyzer.formats.plain_text import HEADING, is_comment, without_block_comments
from analyzer.sources.addresses import Address, OtherPage, addresses_in, addresses_or_id
from analyzer.sources.splitting import Piece
from schemas import LogError
from schemas.errors import NotALogError

_ONLY_NUMBERS = re.compile(r"[\s\d,\[\]]*")
_LINES_TO_SNIFF = 20
_UNRECOGNISED = (
    "this is not a game log: expected JSON, a hanab.live link, the text notation (which begins "
    '"players: ..."), or an OpenSpiel, pyhanabi or AH2AC2 file'
)
_PART_OF_A_GAME = re.compile(r"""["“'](?:players|actions|deck)["”']|hanab\.live""")
_FENCE = re.compile(r"\s*`+(?:[a-z]+(?=[\s{\[]))?")


def unfenced(lines: Iterator[str]) -> Iterator[str]:
    """Without a chat's backticks, where they share a line with the game."""
    for line in lines:
        if "`" not in line:
            yield line
            continue
        fence = _FENCE.match(line)
        inside = line[fence.end() if fence else 0 :].rstrip()
        if fence and not _begins_a_log(inside.strip()):
            yield line
        elif fence or inside.endswith("```"):
            yield inside.rstrip("`") + "\n"
        else:
            yield line


def _begins_a_log(text: str) -> bool:
    is_data = text.startswith(("{", "[", "Treatment:")) or text[:1].isdecimal()
    return is_data or bool(HEADING.match(text) or addresses_in(text))


def sniff(lines: Iterator[str]) -> tuple[Format, Iterator[str]]:
    """The format, and all the lines again. LINK stands for a list of addresses of any kind."""
    head, size, in_comment, count = [], 0, False, 0
    for line in lines:
        head.append(line)
        size += len(line)
        in_comment = (in_comment or line.lstrip().startswith("/*")) and "*/" not in line
        count += bool(line.strip()) and not in_comment and not is_comment(line)
        if count == _LINES_TO_SNIFF or size > limits.MAX_GAME_CHARS:
            break
    start = without_block_comments("".join(head)[: 2 * limits.MAX_GAME_CHARS])
    said = [
        line.strip()[:1000] for line in start.split("\n") if line.strip() and not is_comment(line)
    ]
    if not said:
        raise LogError("there is no game in it")
    return _format_of(said), chain(head, lines)


def _format_of(lines: list[str]) -> Format:
    first, text = lines[0], "\n".join(lines)
    if first in ("[Meta]", "[Game]") or (
        _ONLY_NUMBERS.fullmatch(text) and re.search(r"\b\d\d?\D+\d\d?\b", text)
    ):
        return Format.OPENSPIEL
    if first.startswith(("{", "[")):
        return Format.JSON
    if HEADING.match(first):
        return Format.TEXT
    if first.startswith(("Old GID:", "Treatment:")):
        return Format.PYHANABI
    if any(line.startswith("{") for line in lines):
        return Format.JSON
    if any(map(addresses_in, lines)) or all(map(addresses_or_id, lines)):
        return Format.LINK
    if any(map(HEADING.match, lines)):
        return Format.TEXT
    raise NotALogError(_UNRECOGNISED)


def unless_all_stray(
    pieces: Iterator[Piece], find_addresses: Callable[[str], list[Address]]
) -> Iterator[Piece]:
    """Any text may hold a brace or an address. With nothing of a game, it gets a single error."""
    stray: list[Piece] = []
    for piece in pieces:
        text = piece.content
        if (
            isinstance(text, LogError)
            or _PART_OF_A_GAME.search(text)
            or not all(isinstance(address, OtherPage) for address in find_addresses(text))
        ):
            return chain(stray, [piece], pieces)
        stray.append(piece)
        if len(stray) > limits.MAX_JUNK_IN_A_ROW:
            break
    if len(stray) > 1:
        raise NotALogError(_UNRECOGNISED)
    return iter(stray)
