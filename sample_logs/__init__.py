"""Example games, installed with the package for `demo`."""

from pathlib import Path

_FOLDER = Path(__file__).parent
# By tag, the numbers with which its games' files begin.
_TAGGED = {
    "first evenings": (2, 3, 4, 5, 10),
    "club night": (1, 6, 11, 12, 13),
    "finesses": (11, 12),
    "variants": (7, 8, 9),
}
_SHOWN_FIRST = (3, 12, 11)


def files() -> list[Path]:
    return sorted(_FOLDER.glob("[0-9]*"))


def in_showing_order() -> list[Path]:
    numbered = _numbered()
    return [numbered[number] for number in dict.fromkeys((*_SHOWN_FIRST, *numbered))]


def _numbered() -> dict[int, Path]:
    return {int(path.name[:2]): path for path in files()}


def files_by_tag() -> dict[str, list[Path]]:
    numbered = _numbered()
    return {tag: [numbered[number] for number in numbers] for tag, numbers in _TAGGED.items()}
