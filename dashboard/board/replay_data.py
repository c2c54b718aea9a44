"""Everything that the steppable board needs for one game, so that stepping asks no server."""

from analyzer.findings.model import Finding
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.review.account import span
from analyzer.review.analysis import Analysis
from analyzer.review.callouts import Callout, Tone, callouts, closing_callouts
from analyzer.review.explanation import Explanation
from analyzer.review.moves import hindsights_move, line_notes
from analyzer.review.summary import ending_text
from dashboard.board.frames import played_frames, table_data
from dashboard.board.grade_data import grade_data, rivals_data
from dashboard.board.move_list import move_list
from dashboard.board.reading_data import add_reading
from dashboard.board.walk_data import walk_data
from dashboard.payloads import Comment, Frame, SteppedGame


def best_text(curve: Curve | None, n: int) -> str | None:
    return None if curve is None else bounds_text(curve.lower[n], curve.upper[n])


def bounds_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}, unproven"


def replay_data(
    analysis: Analysis, explained: dict[Finding, Explanation], notes: dict[int, str], served: bool
) -> SteppedGame:
    """With no server behind the page there is no what-if and no editing, and nobody to ask."""
    frames = played_frames(analysis.game, analysis.conventions)
    for n, shown in enumerate(frames):
        shown |= {"best": _best_or_estimate(analysis, n), "callouts": []}
    if analysis.reading:
        add_reading(frames, analysis.reading)
    for finding, words in explained.items():
        if not analysis.is_dismissed(finding):
            for callout in callouts(analysis, finding, words):
                frames[callout.turn - 1]["callouts"].append(_comment(callout))
    for shown in frames:
        shown["callouts"].sort(key=lambda callout: callout["tone"] is not Tone.MISTAKE)
    frames[-1]["callouts"] = [_comment(callout) for callout in closing_callouts(analysis)]
    for shown, entry in zip(frames, move_list(analysis), strict=False):
        shown["entry"] = entry
    for shown, grade in zip(frames, grade_data(analysis), strict=False):
        shown["grade"] = grade
        if not served:
            grade["rivals"] = rivals_data(analysis, shown["turn"])
    lines = _lines(analysis)
    for turn in lines:
        frames[turn - 1]["hindsight"] = hindsights_move(analysis, turn)
    return {
        "served": served,
        "table": table_data(analysis.game.setup),
        "frames": frames,
        "lines": lines,
        "walk": walk_data(analysis, explained, judged_ahead=not served),
        "notes": notes,
        "ending": ending_text(analysis.game),
    }


def _comment(callout: Callout) -> Comment:
    return Comment(title=callout.title, text=callout.text, tone=callout.tone, better=callout.better)


def _best_or_estimate(analysis: Analysis, n: int) -> str | None:
    if band := analysis.band:
        return f"≈{span(band, n, '–')}"
    return best_text(analysis.curve, n)


def _lines(analysis: Analysis) -> dict[int, list[Frame]]:
    return {
        turn: _line(analysis, proof, turn)
        for turn in (analysis.curve.falls() if analysis.curve else ())
        if (proof := analysis.proof(turn))
    }


def _line(analysis: Analysis, proof: Replay, first_turn: int) -> list[Frame]:
    frames = played_frames(proof, analysis.conventions, first_turn - 1, knowledge=False)
    for turn, note in line_notes(proof, first_turn).items():
        frames[turn - first_turn]["move"]["text"] += f" {note}"
    return frames
