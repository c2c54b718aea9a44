"""What the board says beside the hands, on the turns that a finding is about."""

from enum import StrEnum
from typing import NamedTuple

from analyzer.findings.costly_moves import COSTLY_MOVE, MoveReason
from analyzer.findings.lost_time import TEMPO_LOSS
from analyzer.findings.model import Finding
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import Explanation
from analyzer.review.moves import better_text
from analyzer.review.stories import fates, left_unplayed
from analyzer.words.phrases import joined, on_turns


class Tone(StrEnum):
    MISTAKE = "mistake"
    GOOD = "good"
    PLAIN = "plain"


class Callout(NamedTuple):
    turn: int
    title: str
    text: str
    tone: Tone
    better: str = ""  # on an earlier turn; the board has this turn's grade beside it


def callouts(analysis: Analysis, finding: Finding, words: Explanation) -> list[Callout]:
    """One on the finding's own turn, and one on each earlier move that led to it.

    They leave out what the grade of the same turn says.
    """
    if finding.kind is COSTLY_MOVE:
        return []
    causes = [analysis.game.turn(n) for n in finding.blamed_turns if n != finding.turn]
    is_in_grade = isinstance(finding.reason, MoveReason) and not causes
    text = joined(words.happened, words.cost) if is_in_grade else words.verdict
    better = joined(*(better_text(analysis, cause) for cause in causes))
    led_to = f"This led to the loss on turn {finding.turn}"
    return [
        Callout(finding.turn, words.title, text, tone_of(analysis, finding), better),
        *(Callout(cause.number, led_to, words.known, Tone.MISTAKE) for cause in causes),
    ]


def closing_callouts(analysis: Analysis) -> list[Callout]:
    """For the final position: what was left unplayed, and where the time went."""
    game = analysis.game
    end, suits = len(game.positions), game.setup.variant.suits
    found = [
        Callout(end, suits[fate.suit].label.capitalize(), left_unplayed(game, fate), Tone.PLAIN)
        for fate in fates(game)
        if fate.height < fate.ceiling
    ]
    if turns := [f.turn for f in analysis.findings if f.kind is TEMPO_LOSS]:
        text = f"In hindsight, time was lost on {on_turns(turns)}."
        found.append(Callout(end, "Lost time", text, Tone.PLAIN))
    return found


def tone_of(analysis: Analysis, finding: Finding) -> Tone:
    if finding.is_mistake and not all(map(analysis.is_sound, finding.blamed_turns)):
        return Tone.MISTAKE
    return Tone.GOOD if finding.is_praise else Tone.PLAIN
