"""The verdict on an answer to a puzzle."""

from analyzer.findings.analysis import Analysis
from analyzer.practice.puzzles import Attempt
from analyzer.words.advice import suggestion, with_purpose
from analyzer.words.findings import explain
from analyzer.words.flaws import flaw_text
from analyzer.words.phrases import chose, joined, told
from analyzer.words.played_out import played_out_text


def your_move(attempt: Attempt) -> str:
    position, answer, result = attempt.turn.before, attempt.answer, attempt.avoidable
    if attempt.solved:
        is_best = result is not None and answer.move == result.better
        praise = "Of the moves that were played out, that one did best." if is_best else ""
        return joined(f"You {with_purpose(position, answer)}.", praise)
    remark = ""
    if attempt.repeats_the_game:
        remark = "That is the move from the game."
    elif answer.is_sound and result:
        remark = "That is sound, but playing the game out favours another move."
    return joined(f"You {chose(position, answer.move)}.", remark, flaw_text(position, answer))


def other_moves(attempt: Attempt) -> list[str]:
    return [suggestion(attempt.turn.before, other) for other in attempt.others]


def in_the_game(analysis: Analysis, attempt: Attempt) -> str:
    turn, finding, result = attempt.turn, attempt.finding, attempt.avoidable
    estimate = played_out_text(analysis, result) if result else ""
    if finding is None:
        return joined(told(turn), estimate)
    verdict = explain(analysis, finding).verdict
    if finding.turn == turn.number:
        return joined(verdict, estimate)
    return joined(told(turn), estimate, f"Then, on turn {finding.turn}: {verdict}")
