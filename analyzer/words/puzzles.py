"""The verdict on an answer to a puzzle."""

from analyzer.findings.analysis import Analysis
from analyzer.practice.puzzles import Attempt
from analyzer.words.advice import flaw, with_purpose
from analyzer.words.findings import explain
from analyzer.words.phrases import chose, joined, sentence, told


def your_move(attempt: Attempt) -> str:
    position, answer = attempt.turn.before, attempt.answer
    if attempt.solved:
        return f"You {with_purpose(position, answer)}."
    repeated = "That is the move from the game." if attempt.repeats_the_game else ""
    return joined(f"You {chose(position, answer.move)}.", repeated, flaw(position, answer))


def other_moves(attempt: Attempt) -> list[str]:
    position = attempt.turn.before
    return [sentence(with_purpose(position, other, past=False)) for other in attempt.others]


def in_the_game(analysis: Analysis, attempt: Attempt) -> str:
    verdict, lost_on = explain(analysis, attempt.finding).verdict, attempt.finding.turn
    if lost_on == attempt.turn.number:
        return verdict
    return f"{told(attempt.turn)} Then, on turn {lost_on}: {verdict}"
