"""The verdict on an answer to a puzzle."""

from analyzer.coach.candidate import Flaw
from analyzer.practice.puzzles import Answer, Attempt
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import explain
from analyzer.words.advice import flaw_text, suggestion, with_purpose
from analyzer.words.phrases import count, joined, told


def your_move(answer: Answer) -> str:
    position, weighed = answer.turn.before, answer.weighed
    made = f"You {with_purpose(position, weighed)}."
    if answer.is_right:
        return made
    return joined(
        made,
        "That is the move from the game." if weighed.move == answer.turn.move else "",
        "" if weighed.flaw is Flaw.OUTDONE else flaw_text(position, weighed),
        gives_up(answer.loss),
    )


def gives_up(loss: float) -> str:
    return f"It gives up an estimated {count(round(loss, 1), 'point')}."


def other_moves(attempt: Attempt) -> list[str]:
    return [suggestion(attempt.answer.turn.before, other) for other in attempt.others]


def in_the_game(analysis: Analysis, attempt: Attempt) -> str:
    turn, finding = attempt.answer.turn, attempt.finding
    verdict = explain(analysis, finding).verdict
    if finding.turn == turn.number:
        return verdict
    return f"{told(turn)} Then, on turn {finding.turn}: {verdict}"
