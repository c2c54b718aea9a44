"""The account of every missing point."""

from enum import StrEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Points
from analyzer.hindsight.curve import Band
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.rules.position import Outcome


class Cause(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    LUCK = "luck"
    LEFT = "left"
    TIME = "time"
    UNEXPLAINED = "unexplained"


class Entry(NamedTuple):
    cause: Cause
    points: Points
    finding: Finding | None = None
    is_estimate: bool = False  # from the band. It has no finding, and so no blame
    turn: int | None = None  # where an estimate has time lost


def account(analysis: Analysis) -> list[Entry]:
    """Entries that add up to the top score minus the cards stacked."""
    last, top, curve = analysis.game.last, analysis.game.setup.variant.top_score, analysis.curve
    costly = [finding for finding in analysis.findings if finding.cost]
    ending = outcome(analysis.game)
    if analysis.grades:
        entries = [Entry(Cause.DEAL, top - curve.upper[0])] if curve else []
        entries += [Entry(Cause.MOVE, finding.cost, finding) for finding in costly]
        was_stopped = ending in (Outcome.ABANDONED, Outcome.UNFINISHED)
        rest = Cause.LEFT if was_stopped and last.score < last.max_score else Cause.LUCK
    elif curve is None:
        entries = [Entry(Cause.MOVE, finding.cost, finding) for finding in costly]
        if sum(entry.points for entry in entries) < top - last.score and analysis.band:
            entries += _estimated(analysis.game, analysis.band)
        rest = Cause.UNEXPLAINED if last.ended else Cause.LEFT
        if ending in (Outcome.DECK_OUT, Outcome.NOTHING_LEFT):
            rest = Cause.TIME
    else:
        entries = [Entry(Cause.DEAL, top - curve.upper[0])]
        entries += [Entry(Cause.MOVE, f.cost, f) for f in costly if curve.fall(f.turn) is not None]
        entries.append(Entry(Cause.LEFT, curve.lower[-1] - last.score))
        rest = Cause.UNEXPLAINED
    entries.append(Entry(rest, top - last.score - sum(entry.points for entry in entries)))
    return [entry for entry in entries if entry.points]


def _estimated(game: Replay, band: Band) -> list[Entry]:
    """Shares out the points between the final max score and the score. Lost cards have the rest."""
    behind = [p.max_score - best for p, best in zip(game.positions, band.middle, strict=True)]
    # A card that was lost after its time had run out is charged to the move that lost it.
    lasting = [*accumulate(reversed(behind), min)][::-1]
    return [
        Entry(Cause.DEAL, lasting[0], is_estimate=True),
        *(
            Entry(Cause.TIME, after - before, is_estimate=True, turn=turn)
            for turn, (before, after) in enumerate(pairwise(lasting), 1)
        ),
        Entry(Cause.LEFT, band.middle[-1] - game.last.score, is_estimate=True),
    ]
