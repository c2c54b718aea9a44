"""The games that are graded: those that coaches play well. docs/grades.md has their scores."""

from enum import Enum, auto

from analyzer.coach.ranking import knows
from analyzer.rules.setup import Setup
from analyzer.rules.variant_names import BOXED, find_variant

# The value has learnt from each of these. A twin under hanab.live's name is graded too.
GRADED_VARIANTS = (
    *BOXED,
    "3 Suits",
    "4 Suits",
    "Rainbow (5 Suits)",
    "Black (5 Suits)",
    "Dark Rainbow (5 Suits)",
    "White (5 Suits)",
    "Prism (5 Suits)",
    "Reversed (5 Suits)",
    "Dual-Color (5 Suits)",
    "Ambiguous (6 Suits)",
)


class Ungraded(Enum):
    UNKNOWN_RULES = auto()
    VARIANT = auto()


def why_not_graded(setup: Setup) -> Ungraded | None:
    if not knows(setup):
        return Ungraded.UNKNOWN_RULES
    graded = {find_variant(name).site_name or name for name in GRADED_VARIANTS}
    return None if (setup.variant.site_name or setup.variant.name) in graded else Ungraded.VARIANT
