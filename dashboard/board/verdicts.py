"""How the verdict on a move that was played out is marked, on the board and beside it."""

from typing import NamedTuple, assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.estimates import Estimate, estimate
from analyzer.rules.moves import as_numbers
from analyzer.words.played_out import estimate_name, played_out_text
from dashboard.board.frames import Data


class Badge(NamedTuple):
    sign: str  # so that colour is never the only mark
    label: str
    tone: str  # a class of review.css


WAITING = Badge("…", "playing out", "waiting")


def badge(found: Estimate | None) -> Badge:
    if found is None:
        return Badge("–", "no verdict", "none")
    name = f"{estimate_name(found)} (estimate)"
    match found:
        case Estimate.AVOIDABLE:
            return Badge("✗", name, "avoidable")
        case Estimate.CLOSE:
            return Badge("≈", name, "close")
        case Estimate.SLIP | Estimate.UNAVOIDABLE:
            return Badge("=", name, "close")
        case Estimate.BAD_LUCK | Estimate.FINE:
            return Badge("✓", name, "fine")
    assert_never(found)


def verdict_data(analysis: Analysis, turn: int) -> Data:
    result = analysis.played_out[turn]
    shown = badge(estimate(analysis, result))
    return {
        "sign": shown.sign,
        "tone": shown.tone,
        "text": played_out_text(analysis, result),
        "better": as_numbers(result.better)
        if result.better and analysis.is_avoidable(turn)
        else None,
    }
