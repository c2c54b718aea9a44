"""What came of playing a move out, in sentences."""

from typing import assert_never

from analyzer.coach.verdict import Hindrance, PlayedOut, Verdict
from analyzer.findings.analysis import Analysis
from analyzer.words.phrases import chose, mover


def played_out_text(analysis: Analysis, result: PlayedOut) -> str:
    if result.hindrance is not None:
        return _why_not(result.hindrance)
    assert result.verdict is not None and result.better is not None
    turn, basis = analysis.game.turn(result.turn), f"an estimate from {result.deals} deals"
    other = f"had {mover(turn)} {chose(turn.before, result.better)}"
    match result.verdict:
        case Verdict.AVOIDABLE:
            return f"Avoidable: {other}, coaches score {result.gain:.1f} points more ({basis})."
        case Verdict.LUCK:
            return f"No other move that was tried does clearly better ({basis})."
        case Verdict.CLOSE:
            return f"Too close to call: no other move is clearly better or worse ({basis})."
    assert_never(result.verdict)


def _why_not(hindrance: Hindrance) -> str:
    match hindrance:
        case Hindrance.UNKNOWN_RULES:
            return "The coach does not play these rules, so the move was not played out."
        case Hindrance.UNKNOWN_CARDS:
            return (
                "The player saw cards that the log does not name, so the move was not played out."
            )
        case Hindrance.UNREADABLE:
            return "The coach cannot read this move by its conventions, so it gives no verdict."
        case Hindrance.FORCED:
            return "There was no other move to compare it with."
    assert_never(hindrance)
