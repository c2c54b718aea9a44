"""Everything that the steppable board needs for one game, so that stepping asks no server."""

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Kind
from analyzer.hindsight.curve import Curve
from analyzer.words.advice import better_move
from analyzer.words.findings import Explanation
from analyzer.words.summary import ending_text
from dashboard.frames import Data, played_frames, table_data


def best_text(curve: Curve | None, n: int) -> str | None:
    return None if curve is None else bounds_text(curve.lower[n], curve.upper[n])


def bounds_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}, unproven"


def replay_data(
    analysis: Analysis,
    explained: dict[Finding, Explanation],
    notes: dict[int, str],
    game_id: str | None,
) -> Data:
    """Without a game id there is no server behind the page, so no what-if and no editing."""
    frames = played_frames(analysis.game, analysis.conventions)
    for n, shown in enumerate(frames):
        shown |= {"best": best_text(analysis.curve, n), "callouts": []}
    for finding, words in explained.items():
        if analysis.is_dismissed(finding):
            continue
        tone = (
            "mistake"
            if finding.is_mistake
            else "good"
            if finding.kind is Kind.GOOD_SAVE
            else "plain"
        )
        frames[finding.turn - 1]["callouts"].append(
            {"title": words.title, "text": words.text, "tone": tone}
        )
        for advice in words.advice:
            if advice.turn != finding.turn:
                title = f"This led to the loss on turn {finding.turn}"
                text = f"{words.known} {better_move(analysis.game, advice)}"
                frames[advice.turn - 1]["callouts"].append(
                    {"title": title, "text": text, "tone": "mistake"}
                )
    return {
        "game": game_id,
        "table": table_data(analysis.game.setup),
        "frames": frames,
        "lines": _lines(analysis),
        "notes": notes,
        "ending": ending_text(analysis.game),
    }


def _lines(analysis: Analysis) -> dict[int, list[Data]]:
    return {
        turn: played_frames(proof, analysis.conventions, turn - 1, knowledge=False)
        for turn in (analysis.curve.falls() if analysis.curve else ())
        if (proof := analysis.proof(turn))
    }
