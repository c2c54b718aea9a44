"""Findings that rest on the reading of the clues, in sentences."""

from analyzer.conventions.answers import AnsweredClue, successes
from analyzer.conventions.breaks import Loss
from analyzer.conventions.game_reading import GameReading
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import LOST_CARDS, BreakReason, Finding
from analyzer.findings.understanding import break_behind, first_break
from analyzer.rules.turn import Turn
from analyzer.words.breaks import from_givers_seat, from_responders_seat, success_text, whose_slip
from analyzer.words.meanings import meaning_text, signal
from analyzer.words.phrases import did, joined, mover


def _reading(analysis: Analysis) -> GameReading:
    assert analysis.reading is not None
    return analysis.reading


def why_it_broke(analysis: Analysis, finding: Finding, reason: BreakReason) -> str:
    """From the giver's seat and from the responder's, and then whose slip it was."""
    reading, turn = _reading(analysis), analysis.game.turn(finding.turn)
    if reason is BreakReason.ON_PURPOSE and (intent := reading.intent(turn)):
        return meaning_text(turn, intent)
    found = break_behind(analysis.breaks, finding)
    assert found is not None
    first, slip = first_break(analysis.breaks, found), whose_slip(reading, found)
    if (
        first is not found
        and reason is not BreakReason.CASCADE
        and first.loss is Loss.MISSED_FINESSE
    ):
        passed = analysis.game.turn(first.turn)
        slip = f"{mover(passed)} had let turn {passed.number} go by without that blind play."
        slip = joined(slip, "" if first.fault is not None else whose_slip(reading, first))
    return joined(
        from_givers_seat(reading, found), from_responders_seat(reading, turn, found.card), slip
    )


def signal_behind(analysis: Analysis, finding: Finding) -> str:
    """For a loss that keeps its basic verdict: the signal that it answered, if there was one."""
    found = break_behind(analysis.breaks, finding) if finding.kind in LOST_CARDS else None
    return from_givers_seat(_reading(analysis), found) if found else ""


def good_signal(analysis: Analysis, turn: Turn) -> str:
    reading = _reading(analysis)
    return success_text(reading, next(s for s in successes(reading) if s.turn == turn.number))


def good_read(analysis: Analysis, turn: Turn) -> str:
    success: AnsweredClue = next(
        s for s in successes(_reading(analysis)) if turn.number in s.answers
    )
    clue = signal(analysis.game.turn(success.turn))
    how = "" if turn.card is None or turn.before.is_touched(turn.card) else " blind"
    return f"{mover(turn)} {did(turn)}{how}, as {clue} on turn {success.turn} had asked."
