"""What the board says under the hands, on the turns that a finding is about."""

from enum import StrEnum
from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import PRAISE, Finding
from analyzer.words.advice import better_move
from analyzer.words.findings import Explanation
from analyzer.words.phrases import joined
from analyzer.words.played_out import played_out_text


class Tone(StrEnum):
    MISTAKE = "mistake"
    GOOD = "good"
    PLAIN = "plain"


class Callout(NamedTuple):
    turn: int
    title: str
    text: str
    tone: Tone


def callouts(analysis: Analysis, finding: Finding, words: Explanation) -> list[Callout]:
    """One on the finding's own turn, and one on each earlier move that led to it."""
    causes = [
        Callout(
            advice.turn,
            f"This led to the loss on turn {finding.turn}",
            joined(words.known, better_move(analysis, advice), _estimate(analysis, advice.turn)),
            Tone.MISTAKE,
        )
        for advice in words.advice
        if advice.turn != finding.turn
    ]
    return [Callout(finding.turn, words.title, words.text, _tone(finding)), *causes]


def _estimate(analysis: Analysis, turn: int) -> str:
    result = analysis.played_out.get(turn)
    return played_out_text(analysis, result) if result else ""


def _tone(finding: Finding) -> Tone:
    if finding.is_mistake:
        return Tone.MISTAKE
    return Tone.GOOD if finding.kind in PRAISE else Tone.PLAIN
