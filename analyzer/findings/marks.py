"""The mark that a turn gets in the move list."""

from enum import StrEnum, auto
from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.estimates import Estimate, estimate_for
from analyzer.findings.habits import THEMES, Theme
from analyzer.findings.lesson import avoidable_turns, fine_moves
from analyzer.findings.model import DiscardReason, Finding, MisplayReason, Points


class Mark(StrEnum):
    MISTAKE = auto()
    AVOIDABLE = auto()  # nobody is blamed, but another move played out better
    BAD_LUCK = auto()
    LOSS = auto()  # an earlier move is at fault, or none is known to be
    FINE = auto()


class Marked(NamedTuple):
    mark: Mark
    cost: Points = 0  # of this very move
    theme: Theme | None = None  # of a mistake


def marks(analysis: Analysis) -> dict[int, Marked]:
    """By turn. Each step overrules those before it."""
    found = {finding.turn: Mark.FINE for finding in fine_moves(analysis)}
    costs: dict[int, Points] = {}
    for finding in analysis.findings:
        if not finding.is_remark and (finding.cost or finding.points_lost):
            found[finding.turn] = Mark.BAD_LUCK if _is_luck(analysis, finding) else Mark.LOSS
            costs[finding.turn] = finding.cost
    if grades := analysis.grades:
        costs = {turn.number: grades.of(turn.number).cost for turn in analysis.game.turns}
    found |= dict.fromkeys(avoidable_turns(analysis), Mark.AVOIDABLE)
    themes = {n: THEMES[f.reason] for f in reversed(analysis.counted()) for n in f.blamed_turns}
    found |= dict.fromkeys(themes, Mark.MISTAKE)
    return {n: Marked(mark, costs.get(n, 0), themes.get(n)) for n, mark in sorted(found.items())}


def _is_luck(analysis: Analysis, finding: Finding) -> bool:
    if found := estimate_for(analysis, finding):
        return found is Estimate.BAD_LUCK
    return finding.reason in (DiscardReason.UNLUCKY, MisplayReason.FAIR_GAMBLE)
