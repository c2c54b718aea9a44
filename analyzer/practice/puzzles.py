"""A position to solve from one seat. An answer is right if its loss is too small for a fault."""

from typing import NamedTuple

from analyzer.coach.candidate import Flaw, Purpose
from analyzer.conventions.profile import Conventions
from analyzer.grading.choice import Choice
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.grades import Grade
from analyzer.grading.rivals import loss_beside
from analyzer.replay.game import Replay
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import explain
from analyzer.rules.moves import Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.referee import why_illegal
from analyzer.words.advice import flaw_text, harm_of, suggestion, with_purpose
from analyzer.words.phrases import count, in_tenths, joined, told
from schemas import HanabiError, IllegalMoveError

SUGGESTIONS = 3
# Such a move may do no harm here, but it is not suggested beside a better one.
_NOT_TO_COPY = (Purpose.LEAST_RISK, Purpose.FAIR_TRY, Purpose.INFORM)


class Answer(NamedTuple):
    is_right: bool
    text: str  # for when the cards are on show


class Puzzle(NamedTuple):
    game: Replay
    conventions: Conventions
    choice: Choice
    better: Move
    made: tuple[Move, Grade] | None = None  # in a game that people played
    story: str = ""  # it is told afterwards

    @property
    def position(self) -> Position:
        return self.choice.position

    @property
    def moves_made(self) -> int:
        return len(self.choice.readers[0].moves)

    def loss(self, move: Move) -> float:
        return loss_beside(*self.made, self.choice, move) if self.made else self.choice.loss(move)

    def answer(self, move: Move) -> Answer:
        if move not in self.choice.open:
            raise IllegalMoveError(why_illegal(self.position, move) or "that move cannot be judged")
        if (loss := self.loss(move)) < FAULTY_LOSS:
            purpose = with_purpose(self.position, self.choice.purpose(move))
            return Answer(True, joined(f"You {purpose}.", self._bad_luck(move)))
        made = f"You {with_purpose(self.position, self.choice.flaw(move, self.better))}."
        is_the_games = self.made is not None and move == self.made[0]
        same = "That is the move from the game." if is_the_games else ""
        return Answer(
            False, joined(made, same, self.against(move), gives_up(loss), self._luck(move))
        )

    def against(self, move: Move) -> str:
        """What is wrong with the move, if that can be put in words."""
        flawed = self.choice.flaw(move, self.better)
        return "" if flawed.flaw is Flaw.OUTDONE else flaw_text(self.position, flawed)

    def solutions(self) -> dict[Move, str]:
        """A few right answers, best first."""
        moves = dict.fromkeys([self.better, *self.choice.suggestions()])
        best, *others = (self.choice.purpose(m) for m in moves if self.loss(m) < FAULTY_LOSS)
        shown = [best, *(other for other in others if other.purpose not in _NOT_TO_COPY)]
        return {
            each.move: joined(suggestion(self.position, each), self._bad_luck(each.move))
            for each in shown[:SUGGESTIONS]
        }

    def _luck(self, move: Move) -> str:
        """With the cards on show, a guess that fits would otherwise look wrongly judged."""
        if not (isinstance(move, PlayMove) and self.position.is_playable(move.card)):
            return ""
        is_guess = self.choice.flaw(move, self.better).flaw is Flaw.MAY_NOT_FIT
        return "This time it happens to fit, but you could not know that." if is_guess else ""

    def _bad_luck(self, move: Move) -> str:
        harm = harm_of(self.position, move)
        return harm and (
            f"With these very cards it would have {harm}, but you could not see that, and a move "
            "is judged on what you can see."
        )


def at_turn(analysis: Analysis, number: int) -> Puzzle:
    """Any turn of a graded game."""
    move, grade = analysis.game.turn(number).move, analysis.grade(number)
    assert grade is not None
    better = grade.better or move
    return Puzzle(
        analysis.game, analysis.conventions, analysis.choice(number), better, (move, grade)
    )


def own_mistake(analysis: Analysis, number: int) -> Puzzle:
    finding = analysis.puzzle_finding(number)
    if finding is None:
        raise HanabiError("this position is no longer a puzzle, or its game is being graded again")
    story = explain(analysis, finding).verdict
    if finding.turn != number:
        story = f"{told(analysis.game.turn(number))} Then, on turn {finding.turn}: {story}"
    return at_turn(analysis, number)._replace(story=f"In the game: {story}")


def gives_up(loss: float) -> str:
    return f"It gives up an estimated {count(in_tenths(loss), 'point')}."
