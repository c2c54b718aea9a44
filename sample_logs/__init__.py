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


def files() -> list[Path]:
    return sorted(_FOLDER.glob("[0-9]*"))


def files_by_tag() -> dict[str, list[Path]]:
    numbered = {int(path.name[:2]): path for path in files()}
    return {tag: [numbered[number] for number in numbers] for tag, numbers in _TAGGED.items()}
