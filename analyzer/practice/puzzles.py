"""A player's own mistakes as puzzles. An answer is right if its loss is too small for a fault."""

from typing import NamedTuple

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.findings.model import Finding
from analyzer.grading.choice import Choice
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.rivals import loss_beside
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import explain
from analyzer.rules.moves import Move
from analyzer.rules.referee import why_illegal
from analyzer.rules.turn import Turn
from analyzer.words.advice import flaw_text, suggestion, with_purpose
from analyzer.words.phrases import count, in_tenths, joined, told
from schemas import HanabiError, IllegalMoveError

SUGGESTIONS = 3


class Answer(NamedTuple):
    turn: Turn
    weighed: Candidate  # with its purpose if it is right, and otherwise with its flaw
    loss: float

    @property
    def is_right(self) -> bool:
        return self.loss < FAULTY_LOSS


class Attempt(NamedTuple):
    answer: Answer
    finding: Finding  # that the move from the game is blamed for
    others: list[Candidate]  # other right answers, best first


def attempt(analysis: Analysis, turn: int, move: Move) -> Attempt:
    mistake = analysis.puzzle_finding(turn)
    if mistake is None:
        raise HanabiError(f"turn {turn} of this game is not a puzzle")
    choice, grade = analysis.choice(turn), analysis.grade(turn)
    assert grade and grade.better
    if move not in choice.open:
        raise IllegalMoveError(why_illegal(choice.position, move) or "that move cannot be judged")
    tried = (move, analysis.game.turn(turn).move)
    others = [m for m in dict.fromkeys([grade.better, *choice.suggestions()]) if m not in tried]
    suggested = [choice.purpose(other) for other in others[:SUGGESTIONS]]
    return Attempt(answer(analysis, choice, turn, move), mistake, suggested)


def answer(analysis: Analysis, choice: Choice, number: int, move: Move) -> Answer:
    """On any turn of a graded game."""
    turn, grade = analysis.game.turn(number), analysis.grade(number)
    assert grade is not None
    loss = loss_beside(turn.move, grade, choice, move)
    if loss < FAULTY_LOSS:
        return Answer(turn, choice.purpose(move), loss)
    return Answer(turn, choice.flaw(move, grade.better or choice.best), loss)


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
    return f"It gives up an estimated {count(in_tenths(loss), 'point')}."


def other_moves(attempt: Attempt) -> list[str]:
    return [suggestion(attempt.answer.turn.before, other) for other in attempt.others]


def in_the_game(analysis: Analysis, attempt: Attempt) -> str:
    turn, finding = attempt.answer.turn, attempt.finding
    verdict = explain(analysis, finding).verdict
    if finding.turn == turn.number:
        return verdict
    return f"{told(turn)} Then, on turn {finding.turn}: {verdict}"
