"""The account of every missing point."""

from enum import StrEnum
from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.outcome import Outcome


class Cause(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    LEFT = "left"
    TIME = "time"
    UNEXPLAINED = "unexplained"


class Entry(NamedTuple):
    cause: Cause
    points: int
    finding: Finding | None = None


def account(analysis: Analysis) -> list[Entry]:
    """Entries that add up to the top score minus the cards stacked."""
    last, top, curve = analysis.game.last, analysis.game.setup.variant.top_score, analysis.curve
    costly = [finding for finding in analysis.findings if finding.cost]
    if curve is None:
        entries = [Entry(Cause.MOVE, finding.cost, finding) for finding in costly]
        rest = Cause.UNEXPLAINED if last.ended else Cause.LEFT
        if last.ended is Outcome.DECK_OUT:
            rest = Cause.TIME
    else:
        entries = [Entry(Cause.DEAL, top - curve.upper[0])]
        entries += [Entry(Cause.MOVE, f.cost, f) for f in costly if curve.fall(f.turn) is not None]
        entries.append(Entry(Cause.LEFT, curve.lower[-1] - last.score))
        rest = Cause.UNEXPLAINED
    entries.append(Entry(rest, top - last.score - sum(entry.points for entry in entries)))
    return [entry for entry in entries if entry.points]
