"""The files that a browser makes of an address that is dragged to the desktop."""

import re

from analyzer.sources.kinds import as_text

_SECTION = re.compile(r"^\[(?:InternetShortcut|Desktop Entry)\]\s*$", re.MULTILINE)
_URL = re.compile(r"^URL=(?P<url>.*)", re.MULTILINE)


def shortcut_target(head: bytes) -> str | None:
    """Of a .url, a .desktop or a .webloc. None for any other file."""
    if head.startswith((b"bplist", b"<?xml")):
        return _webloc_target(head)
    text = as_text(head)
    section = _SECTION.search(text) if text.lstrip().startswith("[") else None
    found = section and _URL.search(text, section.end())
    return found["url"].strip() if found else None


def _webloc_target(data: bytes) -> str | None:
    import plistlib

    try:
        target = plistlib.loads(data)["URL"]
    except Exception:  # plistlib lets many kinds through from a damaged file
        return None
    return target if isinstance(target, str) else None
