"""What playing out says of a review's moves. It never changes a count or a blame."""

from enum import Enum, auto
from typing import assert_never

from analyzer.coach.verdict import PlayedOut, Verdict
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding


class Estimate(Enum):
    """A verdict, seen beside what the move did in the real game."""

    AVOIDABLE = auto()
    CLOSE = auto()
    SLIP = auto()  # a mistake, but no other move does better
    BAD_LUCK = auto()  # it cost points, and in most deals it does not
    UNAVOIDABLE = auto()  # it costs points in most deals, and no other move does better
    FINE = auto()  # it cost nothing


def estimate(analysis: Analysis, result: PlayedOut) -> Estimate | None:
    match result.verdict:
        case None:
            return None
        case Verdict.AVOIDABLE:
            return Estimate.AVOIDABLE
        case Verdict.CLOSE:
            return Estimate.CLOSE
        case Verdict.LUCK:
            return _kind_of_luck(analysis, result)
    assert_never(result.verdict)


def _kind_of_luck(analysis: Analysis, result: PlayedOut) -> Estimate:
    if any(result.turn in finding.blamed_turns for finding in analysis.findings):
        return Estimate.SLIP
    if not any(finding.cost for finding in analysis.findings if finding.turn == result.turn):
        return Estimate.FINE
    return Estimate.BAD_LUCK if 2 * result.costly_deals < result.deals else Estimate.UNAVOIDABLE


def results_for(analysis: Analysis, finding: Finding) -> list[PlayedOut]:
    """Those that bear on a finding, the one that matters first.

    Where a teammate's earlier move is blamed, the finding's own move adds something only if it
    was avoidable too.
    """
    if finding.is_remark:
        return []
    turns = [finding.deciding_turn]
    if finding.deciding_turn != finding.turn and analysis.is_avoidable(finding.turn):
        turns.append(finding.turn)
    return [analysis.played_out[turn] for turn in turns if turn in analysis.played_out]


def estimate_for(analysis: Analysis, finding: Finding) -> Estimate | None:
    """A point that either move could have kept was avoidable."""
    found = [estimate(analysis, result) for result in results_for(analysis, finding)]
    return Estimate.AVOIDABLE if Estimate.AVOIDABLE in found else next(iter(found), None)
