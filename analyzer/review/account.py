"""The account of every missing point."""

from enum import StrEnum
from itertools import accumulate, pairwise
from typing import NamedTuple, assert_never

from analyzer.findings.lost_time import TEMPO_LOSS, buried_copy
from analyzer.findings.model import Finding, Points
from analyzer.hindsight.curve import DEALS, Band
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import blame, strikeout
from analyzer.rules.position import Outcome
from analyzer.words.phrases import did, mover, on_turns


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


def account_caution(analysis: Analysis) -> str:
    if analysis.grades:
        return "These points are estimates, of how coaches would have gone on to fare."
    if analysis.curve:
        return (
            "These points are counted with every hand and the deck in sight. "
            "A lost point is a mistake only where a name is given."
        )
    return ""


def entry_text(analysis: Analysis, entry: Entry) -> str:
    if entry.is_estimate and analysis.band:
        return _estimate_text(analysis.game, analysis.band, entry)
    match entry.cause:
        case Cause.MOVE:
            return _costly_move(analysis, entry)
        case Cause.DEAL:
            best = analysis.game.setup.variant.top_score - entry.points
            return f"The deal: even with every card in sight, no more than {best} could be scored"
        case Cause.LUCK:
            return "Luck: no move is charged with these"
        case Cause.TIME:
            return "Time ran out before these cards were played"
        case Cause.LEFT:
            is_proven = analysis.curve and not analysis.grades
            return "Still in reach when the game stopped" if is_proven else "Never played"
        case Cause.UNEXPLAINED:
            return "Unexplained: the search ran out of time" if analysis.curve else "Unexplained"
    assert_never(entry.cause)


def _costly_move(analysis: Analysis, entry: Entry) -> str:
    assert entry.finding is not None
    turn = analysis.game.turn(entry.finding.turn)
    text, strikes = f"{mover(turn)} {did(turn)}", strikeout(analysis)
    if strikes and turn.after.ended is Outcome.STRIKEOUT:
        if len(strikes) == 1:
            return f"{text}, burning the only fuse"
        return f"The strikeout, after misplays on {on_turns([f.turn for f in strikes])}"
    if entry.finding.kind is not TEMPO_LOSS:
        return text
    return f"{text}, and {buried_copy(turn) or 'time ran short'}"


def span(band: Band, n: int, between: str = " to ") -> str:
    return between.join(map(str, dict.fromkeys((band.low[n], band.high[n]))))


def _estimate_text(game: Replay, band: Band, entry: Entry) -> str:
    if entry.turn:
        turn = game.turn(entry.turn)
        return (
            f"Estimate: time may have run short on turn {turn.number}, "
            f"when {mover(turn)} {did(turn)}"
        )
    if entry.cause is Cause.DEAL:
        return f"Estimate: the deal. In {DEALS} possible decks, {span(band, 0)} could be scored"
    return (
        "Estimate: still in reach when the game stopped. "
        f"In {DEALS} possible decks the best final score is {span(band, -1)}"
    )


def entry_blame(analysis: Analysis, entry: Entry) -> str:
    if entry.finding is None:
        return "nobody's fault" if entry.cause is Cause.DEAL and not entry.is_estimate else ""
    strikes = strikeout(analysis)
    return blame(analysis, *(strikes if entry.finding in strikes[-1:] else [entry.finding]))


def entry_line(analysis: Analysis, entry: Entry) -> str:
    """An entry's text and blame together."""
    text, blame = entry_text(analysis, entry), entry_blame(analysis, entry)
    return f"{text} ({blame})" if blame else text
