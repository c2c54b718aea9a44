"""The boxed game's variants, as a dropdown offers them."""

from analyzer.rules.variant_names import BOXED

_HINTS = {
    "Standard": "five colours",
    "Sixth Suit": "multicolor is a colour of its own",
    "Short Sixth Suit": "the same, one of each card",
    "Multicolor": "it answers every colour clue",
    "Short Multicolor": "the same, one of each card",
    "Black Powder": "the expansion",
}
BOXED_VARIANTS = {name: f"{name}: {_HINTS[name]}" if name in _HINTS else name for name in BOXED}
