"""What kind of file some bytes begin: an archive, text that may hold games, or something else."""

import json
import re
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from schemas.errors import NotALogError

if TYPE_CHECKING:
    from puremagic import PureMagicWithConfidence as Match


class Packing(Enum):
    """By puremagic's extension. Tar comes first, since it begins with a name that may be any."""

    TAR = ".tar"
    ZIP = ".zip"
    GZIP = ".gz"
    BZIP2 = ".bz2"
    XZ = ".xz"


# Many signatures are a few letters, such as "BM", and typed notes may hold any letters. So a
# signature counts only in a file that is not text, or where it is markup, as no game is.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1c\x1d\x1f]")
_OPENING_CHARS = 256
_MARKUP_START = re.compile(r"\s*+(?:<!--(?s:.*?)-->\s*+)*+(?P<markup><|%|{\\)")
_MARKUP = (".html", ".rtf", ".pdf", ".xml", ".svg")
_SIGN_OF_A_GAME = re.compile(
    r'"players"\s*:|^[ \t]*(?:players\s*[:=]|Treatment:|hanabi\()|hanab\.live/', re.I | re.M
)
_SHORTEST_SIGNATURE = 3  # a shorter one needs the file's name to agree
_NAME_AGREES = 0.9  # puremagic's confidence then

_SAVE_AS = "if it holds a game, save it as plain text (.txt) with Save As or Export"
_PASTE = "if it shows a game, copy the game's text or link and save that as plain text (.txt)"
_WORD = ("a Word document", _SAVE_AS)
_SPREADSHEET = ("a spreadsheet", _PASTE)
_OTHER_ARCHIVE = "unpack it first, or pack the games as zip or tar"
_IN_PLAIN_WORDS = {
    ".html": ("a web page (HTML)", _PASTE),
    ".xml": ("an XML document", _PASTE),
    ".pdf": ("a PDF document", _PASTE),
    ".rtf": ("a rich text document (RTF)", f"{_SAVE_AS}, or in TextEdit with Make Plain Text"),
    ".docx": _WORD,
    ".doc": _WORD,
    ".odt": ("an OpenDocument text", _SAVE_AS),
    ".xlsx": _SPREADSHEET,
    ".xls": _SPREADSHEET,
    ".ods": _SPREADSHEET,
    ".7z": ("a 7-Zip archive", _OTHER_ARCHIVE),
    ".rar": ("a RAR archive", _OTHER_ARCHIVE),
}
_MEDIA = {"image": "a picture", "video": "a video", "audio": "a sound recording"}


def is_duckdb(head: bytes) -> bool:
    return head[8:12] == b"DUCK"  # puremagic does not know it


def is_duckdb_file(path: Path) -> bool:
    with path.open("rb") as file:
        return is_duckdb(file.read(_OPENING_CHARS))


def as_text(head: bytes) -> str:
    """Text in an older encoding stays text, while what only resembles UTF-16 or 32 does not."""
    encoding = json.detect_encoding(head)
    text = head.decode(encoding, errors="replace")
    return text if encoding.startswith("utf-8") else text.replace("\ufffd", "\0")


def packing_of(head: bytes, name: str) -> Packing | None:
    """None for text, which may hold games. Raises NotALogError for any other file."""
    text = as_text(head)
    _refuse_markup(text)
    control = _NOT_TEXT.search(text, 0, _OPENING_CHARS)
    if control is None:
        return None
    if is_duckdb(head):
        raise _named("a database", "a backup is restored with hanabi-review load FILE")
    matches = [match for match in _matches(head, name) if _is_telling(match)]
    for packing in Packing:
        if any(match.extension == packing.value for match in matches):
            return packing
    # A stray control character is no reason to give up on the games around it.
    if _SIGN_OF_A_GAME.search(text, 0, control.start() if matches else len(text)):
        return None
    raise _described(matches[0]) if matches else _named("a binary file")


def is_tar(head: bytes) -> bool:
    is_binary = _NOT_TEXT.search(as_text(head), 0, _OPENING_CHARS) is not None
    return is_binary and any(match.extension == Packing.TAR.value for match in _matches(head, ""))


def zipped_document(head: bytes, name: str) -> NotALogError | None:
    """For a zip without games. Office documents are zips, and only their names tell them apart."""
    best = _matches(head, name)[0]
    is_document = best.confidence >= _NAME_AGREES and best.extension != Packing.ZIP.value
    return _described(best) if is_document else None


def _refuse_markup(text: str) -> None:
    if not (start := _MARKUP_START.match(text)):
        return
    opening = text[start.start("markup") :][:_OPENING_CHARS]
    markup = (opening.lower() if opening.startswith("<") else opening).encode()
    for match in _matches(markup, ""):
        is_whole_word = not markup[len(match.byte_match.rstrip()) :][:1].isalpha()
        if match.extension in _MARKUP and match.offset == 0 and is_whole_word:
            raise _described(match)


def _matches(head: bytes, name: str) -> list["Match"]:
    """The likeliest first."""
    import puremagic  # it reads its signatures on import, and a plain game needs none

    try:
        return puremagic.magic_string(head, name)
    except puremagic.PureError:
        return []


def _is_telling(match: "Match") -> bool:
    size = len(match.byte_match.strip(b"\0"))
    return size >= _SHORTEST_SIGNATURE or match.confidence >= _NAME_AGREES


def _described(match: "Match") -> NotALogError:
    if match.extension in _IN_PLAIN_WORDS:
        return _named(*_IN_PLAIN_WORDS[match.extension])
    if medium := _MEDIA.get(match.mime_type.partition("/")[0]):
        return _named(f"{medium} ({match.extension.lstrip('.').upper() or match.name})")
    return _named(f"another kind of file ({match.name})")


def _named(kind: str, advice: str = "") -> NotALogError:
    return NotALogError(f"this is not a game log but {kind}" + (advice and f"; {advice}"))
