"""hanab.live's addresses, as people paste them or drag them to the desktop as shortcuts."""

import re
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from analyzer.formats.link import LINK_MARK
from analyzer.sources.file_types import as_text


class Link(NamedTuple):
    """A whole game, packed into the address."""

    text: str


class StoredGame(NamedTuple):
    id: int


class History(NamedTuple):
    """The games that these players played together."""

    players: tuple[str, ...]


class OtherPage(NamedTuple):
    advice: str


Address: TypeAlias = Link | StoredGame | History | OtherPage

_BETWEEN_WORDS = re.compile(r"""[\s<>()\[\]"'`|;“”‘’]+|,(?=https?://)""")
_PUNCTUATION = ".,:!?*…"
_LONGEST_ADDRESS = 500  # of those that hold no game
_BARE_ID = re.compile(r"#?(?P<id>[0-9]{1,12})[\s,;]*(?:\s(?:#|//).*)?")
_STORED_GAME = re.compile(r".*/(?:shared-replay|replay|export)/(?P<id>[0-9]{1,12})(?:[#/?].*)?")
_PAGE = re.compile(
    r"(?:https?://[^/]+|(?:\w+\.)?hanab\.live|(?=/history/))/(?P<name>[^/?#]*)/?(?P<rest>[^?#]*).*",
    re.IGNORECASE,
)
_NOT_STORED = (
    "this replay was made from pasted JSON, so the site has not stored it; type /copy in its chat, "
    "and paste what that copies"
)
_ADVICE = {
    "seed": "this page lists the games on one deal; open one of them and copy its replay's address",
    **dict.fromkeys(
        ("game", "pre-game"),
        "this is a running table, whose number is not a game id; when the game is over, open its "
        "replay and copy that address",
    ),
}
_OTHER_ADVICE = "this address names no game; copy that of a replay, or of a player's history"
_SHORTCUT_SECTION = re.compile(r"^\[(?:InternetShortcut|Desktop Entry)\]\s*$", re.MULTILINE)
_SHORTCUT_URL = re.compile(r"^URL=(?P<url>.*)", re.MULTILINE)


def addresses_in(text: str) -> list[Address]:
    """Those in one line, whatever brackets, punctuation and words stand around them."""
    if "/" not in text:
        return []
    words = (word.strip(_PUNCTUATION) for word in _BETWEEN_WORDS.split(text))
    found = list(dict.fromkeys(filter(None, map(_address, words))))
    return [address for address in found if not isinstance(address, OtherPage)] or found


def addresses_or_id(text: str) -> list[Address]:
    """For an argument or a line of a list, where a number alone is a game's id."""
    bare = _BARE_ID.fullmatch(text.strip())
    return [_stored(bare["id"])] if bare else addresses_in(text)


def _address(word: str) -> Address | None:
    if LINK_MARK in word:
        return Link(word)
    if len(word) > _LONGEST_ADDRESS:
        return None
    if stored := _STORED_GAME.fullmatch(word):
        return _stored(stored["id"])
    if not (page := _PAGE.fullmatch(word)):
        return None
    players = tuple(unquote(name) for name in page["rest"].split("/") if name)
    if page["name"] == "history" and players:
        return History(players)
    return OtherPage(_ADVICE.get(page["name"], _OTHER_ADVICE))


def _stored(digits: str) -> Address:
    return StoredGame(int(digits)) if int(digits) else OtherPage(_NOT_STORED)


def shortcut_target(head: bytes) -> str | None:
    """Of a .url, a .desktop or a .webloc. None for any other file."""
    if head.startswith((b"bplist", b"<?xml")):
        return _webloc_target(head)
    text = as_text(head)
    section = _SHORTCUT_SECTION.search(text) if text.lstrip().startswith("[") else None
    found = section and _SHORTCUT_URL.search(text, section.end())
    return found["url"].strip() if found else None


def _webloc_target(data: bytes) -> str | None:
    import plistlib

    try:
        target = plistlib.loads(data)["URL"]
    except Exception:  # plistlib lets many kinds through from a damaged file
        return None
    return target if isinstance(target, str) else None
