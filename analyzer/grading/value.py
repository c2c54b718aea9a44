"""The score that coaches can expect if they take over from a position.

A game is graded only if coaches play its variant well. See docs/programmers/quality.md.
"""

from collections.abc import Sequence
from enum import Enum
from functools import cache

from analyzer.coach.ranking import knows
from analyzer.coach.team import Team
from analyzer.conventions.clue_table import clue_table
from analyzer.conventions.profile import Conventions, Rule
from analyzer.grading.inputs import position_inputs, table_inputs
from analyzer.rules.setup import Setup
from analyzer.rules.variant_names import BOXED, find_variant

DIGITS = 4  # beyond these, machines may differ
SPECIAL_SUITS = (
    "Rainbow", "Pink", "White", "Brown", "Black", "Prism", "Omni", "Null", "Muddy Rainbow",
    "Light Pink", "Dark Rainbow", "Dark Pink", "Gray", "Dark Brown", "Dark Prism", "Dark Omni",
    "Cocoa Rainbow", "Gray Pink", "Reversed",
)  # fmt: skip
# The value has learnt from each of these. A twin under hanab.live's name is graded too.
GRADED_VARIANTS = (
    *BOXED,
    "3 Suits",
    "4 Suits",
    "Dual-Color (5 Suits)",
    "Ambiguous (6 Suits)",
    *[f"{suit} ({count} Suits)" for suit in SPECIAL_SUITS for count in (5, 6)],
)


class Ungraded(Enum):
    UNKNOWN_RULES = "the coach does not know these rules"
    VARIANT = "the coach has not been shown to play this variant well"
    NULL_SUIT = "these conventions give the coach no way to ask for a null card"


def why_not_graded(setup: Setup, conventions: Conventions) -> Ungraded | None:
    """`conventions` are not `auto`."""
    if not knows(setup):
        return Ungraded.UNKNOWN_RULES
    if (setup.variant.site_name or setup.variant.name) not in _graded():
        return Ungraded.VARIANT
    table = clue_table(setup, conventions)
    return Ungraded.NULL_SUIT if table.null and Rule.SPECIAL_SUITS not in table.rules else None


@cache
def _graded() -> set[str]:
    return {find_variant(name).site_name or name for name in GRADED_VARIANTS}


def expected_scores(teams: Sequence[Team]) -> list[float]:
    """The teams are all of one table."""
    from analyzer.grading.network import shortfalls  # numpy would slow the start of every command

    scores = [float(team.position.score) for team in teams]
    playing = [n for n, team in enumerate(teams) if team.position.ended is None]
    if playing:
        table = table_inputs(teams[0].position.setup, teams[0].mover.scene.conventions)
        rows = [table + position_inputs(teams[n]) for n in playing]
        for n, points in zip(playing, shortfalls(rows), strict=True):
            scores[n] = max(scores[n], round(teams[n].position.max_score - points, DIGITS))
    return scores
