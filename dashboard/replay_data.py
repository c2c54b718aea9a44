"""Everything that the steppable board needs for one game, so that stepping asks no server."""

from analyzer.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.findings.table import Table
from analyzer.hindsight.curve import Curve
from analyzer.rules.scoring import outcome
from analyzer.words.advice import better_move
from analyzer.words.findings import Explanation
from analyzer.words.summary import OUTCOMES
from dashboard.frames import Data, played_frames, table_data


def best_text(curve: Curve | None, n: int) -> str | None:
    if curve is None:
        return None
    low, high = curve.lower[n], curve.upper[n]
    return str(low) if low == high else f"{low}–{high}, unproven"


def replay_data(
    analysis: Analysis,
    explained: dict[Finding, Explanation],
    notes: dict[int, str],
    game_id: str | None,
) -> Data:
    """Without a game id there is no server behind the page, so no what-if and no editing."""
    frames = played_frames(analysis.table)
    for n, shown in enumerate(frames):
        shown |= {"best": best_text(analysis.curve, n), "callouts": []}
    for finding, words in explained.items():
        if analysis.is_dismissed(finding):
            continue
        tone = (
            "mistake" if finding.is_mistake else "good" if finding.kind == "good_save" else "plain"
        )
        frames[finding.turn - 1]["callouts"].append(
            {"title": words.title, "text": words.text, "tone": tone}
        )
        for advice in words.advice:
            if advice.turn != finding.turn:
                title = f"This led to the loss on turn {finding.turn}"
                text = f"{words.known} {better_move(analysis.table, advice)}"
                frames[advice.turn - 1]["callouts"].append(
                    {"title": title, "text": text, "tone": "mistake"}
                )
    return {
        "game": game_id,
        "table": table_data(analysis.game.setup),
        "frames": frames,
        "lines": _lines(analysis),
        "notes": notes,
        "ending": OUTCOMES[outcome(analysis.game)],
    }


def _lines(analysis: Analysis) -> dict[int, list[Data]]:
    lines, table, curve = {}, analysis.table, analysis.curve
    for turn in curve.falls() if curve else ():
        if curve and (positions := analysis.proof(turn)):
            t = turn - 1
            branch = Table(
                table.positions[:t] + positions, table.moves[:t] + curve.lines[t], table.newest_chop
            )
            lines[turn] = played_frames(branch, t, knowledge=False)
    return lines
