"""Suits as data: what touches them, how many copies they have, which way they build."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Touch(Enum):
    """Which clues of one type (colour or rank) touch a card."""

    OWN = auto()
    ALL = auto()
    NONE = auto()
    PRISM = auto()  # the colour follows the rank


@dataclass(frozen=True)
class Suit:
    name: str
    colors: tuple[str, ...] = ()
    by_color: Touch = Touch.OWN
    by_rank: Touch = Touch.OWN
    letter: str = ""
    single: bool = False
    descending: bool = False
    swaps_buttons: bool = False

    @property
    def label(self) -> str:
        """The name in a sentence."""
        return self.name.removesuffix(" Reversed").removesuffix(" EA").lower()

    def reversed(self) -> "Suit":
        return replace(self, name=f"{self.name} Reversed", descending=True)


def plain(name: str) -> Suit:
    return Suit(name, (name,))


_COLOR_BY_INITIAL = {
    "R": "Red", "Y": "Yellow", "G": "Green", "B": "Blue", "P": "Purple", "T": "Teal", "K": "Black",
}  # fmt: skip
_BLENDS = {
    "Red": "R", "Yellow": "Y", "Green": "G", "Blue": "B", "Purple": "P", "Teal": "T",
    "Tomato": "R", "Mahogany": "R", "Carrot": "R", "Emerald": "G", "Olive": "G",
    "Berry": "B", "Navy": "B", "Sky": "B",
    "Ice EA": "B", "Aqua EA": "B", "Sky EA": "B", "Berry EA": "B", "Navy EA": "B", "Ocean EA": "B",
    "Ruby": "R", "Yam": "RY", "Geas": "RYG", "Beatnik": "RYGB", "Plum": "RYGBP", "Taupe": "RYGBPT",
    "Tangerine": "RY", "Violet": "RB", "Jade": "YB", "Lime": "YG", "Cyan": "GB", "Indigo": "BP",
    "Cardinal": "RP", "Maroon": "RK", "Tan": "YK", "Cobalt": "BK",
    "Peach": "RY", "Magenta": "RB", "Jungle": "YG", "Gold": "RG",
}  # fmt: skip

_WITH_DARK_FORM = {
    "Dark Rainbow": Suit("Rainbow", by_color=Touch.ALL, letter="M"),
    "Dark Pink": Suit("Pink", ("Pink",), by_rank=Touch.ALL, letter="I"),
    "Gray": Suit("White", by_color=Touch.NONE, letter="W"),
    "Dark Brown": Suit("Brown", ("Brown",), by_rank=Touch.NONE, letter="N"),
    "Dark Omni": Suit("Omni", by_color=Touch.ALL, by_rank=Touch.ALL, letter="O"),
    "Dark Null": Suit("Null", by_color=Touch.NONE, by_rank=Touch.NONE, letter="U"),
    "Cocoa Rainbow": Suit("Muddy Rainbow", by_color=Touch.ALL, by_rank=Touch.NONE, letter="M"),
    "Gray Pink": Suit("Light Pink", by_color=Touch.NONE, by_rank=Touch.ALL, letter="I"),
    "Dark Prism": Suit("Prism", by_color=Touch.PRISM, letter="I"),
    "Dark Orange": Suit("Orange", ("Orange",), letter="O", swaps_buttons=True),
}

SPECIAL_SUITS = {
    "Black": Suit("Black", ("Black",), letter="K", single=True),
    **{suit.name: suit for suit in _WITH_DARK_FORM.values()},
    **{
        dark: replace(suit, name=dark, single=True, letter="A" if dark == "Gray" else suit.letter)
        for dark, suit in _WITH_DARK_FORM.items()
    },
}
SUITS = SPECIAL_SUITS | {
    name: Suit(name, tuple(_COLOR_BY_INITIAL[initial] for initial in initials))
    for name, initials in _BLENDS.items()
}


def suit_letters(suits: tuple[Suit, ...]) -> tuple[str, ...]:
    """One distinct letter for each suit."""
    letters: list[str] = []
    for suit in suits:
        spelled = suit.label.removeprefix("dark ").upper()
        choices = suit.letter + "".join(c for c in spelled if c not in " FX") + "ZQJV"
        letters.append(next(c for c in choices if c not in letters))
    return tuple(letters)
