"""From a variant's name to its rules: the boxed game's names, and hanab.live's grammar."""

import re
from dataclasses import replace
from functools import lru_cache

from analyzer.rules.suits import SPECIAL_SUITS, SUITS, Suit, Touch, plain
from analyzer.rules.variant import RankClues, Stacking, Traits, Variant
from schemas.errors import LogError

_BOX = tuple(plain(name) for name in ("Red", "Yellow", "Green", "Blue", "White"))
_SIXTH = plain("Multicolor")
_WILD = Suit("Multicolor", by_color=Touch.ALL)
_POWDER = Suit("Black", by_color=Touch.NONE, letter="K", descending=True)
_POWDER_SCORING = Traits(free_points=5)

BOXED: dict[str, tuple[tuple[Suit, ...], Traits, str | None]] = {
    "Standard": (_BOX, Traits(), "No Variant"),
    "Sixth Suit": ((*_BOX, _SIXTH), Traits(), "6 Suits"),
    "Short Sixth Suit": ((*_BOX, replace(_SIXTH, single=True)), Traits(), "Black (6 Suits)"),
    "Multicolor": ((*_BOX, _WILD), Traits(), "Rainbow (6 Suits)"),
    "Short Multicolor": ((*_BOX, replace(_WILD, single=True)), Traits(), "Dark Rainbow (6 Suits)"),
    "Black Powder": ((*_BOX, _POWDER), _POWDER_SCORING, "White Reversed (6 Suits)"),
    "Black Powder & Multicolor": ((*_BOX, _WILD, _POWDER), _POWDER_SCORING, None),
}

_PLAIN_SUITS = {
    0: "",
    1: "Red",
    2: "Red,Blue",
    3: "Red,Green,Blue",
    4: "Red,Yellow,Green,Blue",
    5: "Red,Yellow,Green,Blue,Purple",
    6: "Red,Yellow,Green,Blue,Purple,Teal",
}


def _prefixes(names: str, shortest: int) -> dict[int, str]:
    return {count: ",".join(names.split(",")[:count]) for count in range(shortest, 7)}


_SUIT_FAMILIES = {
    "Ambiguous": {
        2: "Tomato,Mahogany",
        4: "Tomato,Mahogany,Berry,Navy",
        6: "Tomato,Mahogany,Emerald,Olive,Berry,Navy",
    },
    "Very Ambiguous": {3: "Berry,Navy,Sky", 6: "Tomato,Mahogany,Carrot,Berry,Navy,Sky"},
    "Extremely Ambiguous": _prefixes("Ice EA,Aqua EA,Sky EA,Berry EA,Navy EA,Ocean EA", 4),
    "Matryoshka": _prefixes("Ruby,Yam,Geas,Beatnik,Plum,Taupe", 2),
    "Dual-Color": {
        3: "Tangerine,Violet,Jade",
        5: "Tangerine,Lime,Cyan,Indigo,Cardinal",
        6: "Tangerine,Violet,Maroon,Jade,Tan,Cobalt",
    },
}

_FIXED_LISTS = {
    "No Variant": _PLAIN_SUITS[5],
    **{f"{count} Suits": _PLAIN_SUITS[count] for count in (3, 4, 6)},
    "Special Mix (5 Suits)": "Black,Rainbow,Pink,White,Brown",
    "Special Mix (6 Suits)": "Black,Rainbow,Pink,White,Brown,Null",
    "Ambiguous Mix": "Tomato,Mahogany,Sky,Navy,Black,White",
    "Dual-Color Mix": "Tangerine,Violet,Jade,Black,Rainbow,White",
    "Ambiguous & Dual-Color Mix": "Peach,Tangerine,Magenta,Violet,Lime,Jungle",
    "Candy Corn Mix (5 Suits)": "Red,Tangerine,Yellow,White,Brown",
    "Candy Corn Mix (6 Suits)": "Red,Tangerine,Yellow,White,Brown,Cocoa Rainbow",
    "Holiday Mix (5 Suits)": "Dark Pink,Green,White,Sky,Navy",
    "Holiday Mix (6 Suits)": "Light Pink,Red,Green,White,Sky,Navy",
    "Valentine Mix (5 Suits)": "Red,Pink,White,Light Pink,Cocoa Rainbow",
    "Valentine Mix (6 Suits)": "Red,Pink,White,Light Pink,Cocoa Rainbow,Null",
    "RGB Mix (6 Suits)": "Red,Gold,Green,Cyan,Blue,Violet",
}

_RANK_KINDS = ("Rainbow", "Pink", "White", "Brown", "Omni", "Null", "Muddy Rainbow", "Light Pink")
_SPECIAL_RANKS = {"Ones": 1, "Fives": 5}
_RULE_FAMILIES = {
    "Reversed": Traits(),
    "Up or Down": Traits(stacking=Stacking.UP_OR_DOWN, copies=(1, 2, 2, 2, 1)),
    "Sudoku": Traits(stacking=Stacking.SUDOKU, copies=(2, 2, 2, 2, 2)),
    "Clue Starved": Traits(half_tokens_earned=1),
    "Throw It in a Hole": Traits(finishing_earns=False, hides_plays=True),
    "Alternating Clues": Traits(alternating_clues=True),
    "Cow & Pig": Traits(hides_clue_values=True),
    "Duck": Traits(hides_clue_values=True),
    "Odds and Evens": Traits(rank_clues=RankClues.PARITY),
    "Synesthesia": Traits(colors_touch_ranks=True, rank_mute=True),
    "Funnels": Traits(rank_clues=RankClues.UP_TO),
    "Chimneys": Traits(rank_clues=RankClues.FROM),
    "Critical Fours": Traits(copies=(3, 2, 2, 1, 1)),
    "Scarce Ones": Traits(copies=(2, 2, 2, 2, 1)),
    "Color Blind": Traits(color_blind=True),
    "Number Blind": Traits(rank_blind=True),
    "Totally Blind": Traits(color_blind=True, rank_blind=True),
    "Color Mute": Traits(color_mute=True),
    "Number Mute": Traits(rank_mute=True),
    **{
        f"Deceptive-{word}": Traits(special_rank=rank, special_deceives=True)
        for word, rank in _SPECIAL_RANKS.items()
    },
    **{
        f"{kind.replace(' ', '-')}-{word}": Traits(
            special_rank=rank,
            special_by_color=SUITS[kind].by_color,
            special_by_rank=SUITS[kind].by_rank,
        )
        for kind in _RANK_KINDS
        for word, rank in _SPECIAL_RANKS.items()
    },
}
_SPECIALS = SPECIAL_SUITS | {s.reversed().name: s.reversed() for s in SPECIAL_SUITS.values()}
_COUNTS_IN_WORDS = {"three": 3, "four": 4, "five": 5, "six": 6}  # as the site wrote them in 2019
_SPELLING = {
    name.lower(): name
    for names in (BOXED, _FIXED_LISTS, _SUIT_FAMILIES, _RULE_FAMILIES, _SPECIALS)
    for name in names
}


def find_variant(name: str) -> Variant:
    """The variant of that name, in any case or spacing."""
    variant = _build(name)
    if variant is None:
        raise LogError(
            f'there is no variant called "{name}"; use one of {", ".join(BOXED)}, '
            'or a name from hanab.live such as "Rainbow (6 Suits)"'
        )
    return variant


def boxed_twin(variant: Variant) -> Variant | None:
    """The same rules under the boxed game's colour names."""
    for name, (_, traits, site_name) in BOXED.items():
        if site_name == variant.name and traits == variant.traits:
            return find_variant(name)
    return None


def twin_names(name: str) -> tuple[str, ...]:
    """Every name of that variant, the boxed game's first. An unknown name stands alone."""
    variant = _build(name)
    if variant is None:
        return (name,)
    on_site = find_variant(variant.site_name or variant.name)
    twin = boxed_twin(on_site)
    if twin is None or variant.name not in (twin.name, on_site.name):
        return (variant.name,)
    return twin.name, on_site.name


@lru_cache(maxsize=256)
def _build(typed: str) -> Variant | None:
    lowered = " ".join(typed.lower().replace("colour", "color").split())
    for word, count in _COUNTS_IN_WORDS.items():
        lowered = lowered.replace(f"{word} suits", f"{count} suits")
    name = "No Variant" if lowered == "5 suits" else _SPELLING.get(lowered, "")
    if name in BOXED:
        return Variant(name, *BOXED[name])
    if name in _FIXED_LISTS:
        return Variant(name, _named_suits(_FIXED_LISTS[name]), Traits(), name)
    match = re.fullmatch(r"(.+?) ?\(([3-6]) suits\)", lowered)
    if not match:
        return None
    words = [match[1]] if match[1] in _SPELLING else match[1].rsplit(" & ", 1)
    return _compose([_SPELLING.get(word, "") for word in words], int(match[2]))


def _compose(parts: list[str], count: int) -> Variant | None:
    family = parts[0] if parts[0] in _SUIT_FAMILIES or parts[0] in _RULE_FAMILIES else ""
    specials = parts[1:] if family else parts
    base = _SUIT_FAMILIES.get(family, _PLAIN_SUITS).get(count - len(specials))
    traits = _RULE_FAMILIES.get(family, Traits())
    if base is None or any(part not in _SPECIALS for part in specials):
        return None
    suits = _named_suits(base)
    if family == "Reversed":
        suits = (*suits[:-1], suits[-1].reversed())
    suits += tuple(_SPECIALS[part] for part in specials)
    if len({suit.label for suit in suits}) < count:
        return None
    if traits.stacking is Stacking.SUDOKU and count not in (4, 5):
        return None
    name = f"{' & '.join(parts)} ({count} Suits)"
    return Variant(name, suits, traits, name)


def _named_suits(names: str) -> tuple[Suit, ...]:
    return tuple(SUITS[name] for name in names.split(",") if name)
