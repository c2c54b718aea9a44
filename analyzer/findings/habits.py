"""Mistakes gathered by the habit behind them."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.events import share_of_cost
from analyzer.findings.model import (
    BreakReason,
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    MoveReason,
    Reason,
    TempoReason,
    WasteReason,
)


class Theme(Enum):
    """Reasons that come down to one habit."""

    UNSAVED = auto()
    OFF_CHOP = auto()
    IGNORED_CLUE = auto()
    KNEW = auto()
    HAD_SAFE_MOVE = auto()
    DOUBLE_DISCARD = auto()
    UNSURE_PLAY = auto()
    MISLEADING_CLUE = auto()
    MISREAD = auto()
    MISSED_FINESSE = auto()
    WASTED_CLUE = auto()
    MISSED_PLAY = auto()
    LATE_DISCARD = auto()
    RISKY_DISCARD = auto()
    MISSED_FIX = auto()
    MISSED_PLAY_CLUE = auto()
    EARLY_PLAY = auto()


# Every reason that blames someone.
THEMES: dict[Reason | None, Theme] = {
    DiscardReason.MISSED_SAVE: Theme.UNSAVED,
    DiscardReason.EXPOSED: Theme.UNSAVED,
    DiscardReason.LAST_TOKEN: Theme.UNSAVED,
    DiscardReason.EARLIER_CHANCE: Theme.UNSAVED,
    DiscardReason.OFF_CHOP: Theme.OFF_CHOP,
    DiscardReason.IGNORED_CLUE: Theme.IGNORED_CLUE,
    DiscardReason.KNEW: Theme.KNEW,
    DiscardReason.HAD_SAFE_MOVE: Theme.HAD_SAFE_MOVE,
    DiscardReason.DOUBLE_DISCARD: Theme.DOUBLE_DISCARD,
    MisplayReason.GUESS: Theme.UNSURE_PLAY,
    MisplayReason.COULD_NOT_FIT: Theme.UNSURE_PLAY,
    MisplayReason.MISLEADING_CLUE: Theme.MISLEADING_CLUE,
    BreakReason.MEANINGLESS_CLUE: Theme.MISLEADING_CLUE,
    BreakReason.BAD_TOUCH: Theme.MISLEADING_CLUE,
    BreakReason.MISREAD: Theme.MISREAD,
    BreakReason.MISSED_FINESSE: Theme.MISSED_FINESSE,
    **dict.fromkeys(WasteReason, Theme.WASTED_CLUE),
    MisplayReason.MISSED_PLAY: Theme.MISSED_PLAY,
    TempoReason.MISSED_PLAY: Theme.MISSED_PLAY,
    TempoReason.PACE_ZERO: Theme.LATE_DISCARD,
    MoveReason.UNSURE_PLAY: Theme.UNSURE_PLAY,
    MoveReason.CONFUSING_CLUE: Theme.MISLEADING_CLUE,
    MoveReason.WRONG_DISCARD: Theme.RISKY_DISCARD,
    MoveReason.PASSED_PLAY: Theme.MISSED_PLAY,
    MoveReason.PASSED_SAVE: Theme.UNSAVED,
    MoveReason.EXPOSED_CHOP: Theme.UNSAVED,
    MoveReason.PASSED_FIX: Theme.MISSED_FIX,
    MoveReason.PASSED_PLAY_CLUE: Theme.MISSED_PLAY_CLUE,
    MoveReason.UNTIMELY_DISCARD: Theme.LATE_DISCARD,
    MoveReason.WEAK_CLUE: Theme.WASTED_CLUE,
    MoveReason.UNTIMELY_PLAY: Theme.EARLY_PLAY,
}


class Pattern(NamedTuple):
    """A habit, as it showed in one game."""

    theme: Theme
    findings: list[Finding]  # costliest first
    cost: float  # a strikeout's misplays share its cost

    @property
    def reason(self) -> Reason:
        """That of its costliest mistake."""
        reason = self.findings[0].reason
        assert reason is not None
        return reason


def by_cost(analysis: Analysis, findings: Iterable[Finding]) -> list[Finding]:
    def weight(finding: Finding) -> tuple[float, float, bool, int]:
        share = share_of_cost(analysis, finding)
        return share, finding.cost, finding.is_mistake, finding.points_lost

    return sorted(findings, key=weight, reverse=True)  # equals keep their order


def _theme(analysis: Analysis, mistake: Finding) -> Theme:
    """Clued cards that their holders threw away are counted together, whatever each knew."""
    is_own = mistake.kind is Kind.CLUED_DISCARD and mistake.deciding_turn == mistake.turn
    # With open hands, a card of that kind need not have been clued.
    is_clued = analysis.game.turn(mistake.turn).before.is_touched(mistake.card or 0)
    return Theme.IGNORED_CLUE if is_own and is_clued else THEMES[mistake.reason]


def worst_pattern(analysis: Analysis, mistakes: Iterable[Finding]) -> Pattern | None:
    """The habit that cost the most or, among equals, showed most often."""
    themes: dict[Theme, list[Finding]] = {}
    for mistake in by_cost(analysis, mistakes):
        themes.setdefault(_theme(analysis, mistake), []).append(mistake)
    patterns = [
        Pattern(theme, found, sum(share_of_cost(analysis, finding) for finding in found))
        for theme, found in themes.items()
    ]
    return max(patterns, key=lambda pattern: (pattern.cost, len(pattern.findings)), default=None)
