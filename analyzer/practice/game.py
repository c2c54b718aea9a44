"""A game in progress, with a person in one seat and coaches in the others."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from analyzer.coach.candidate import Candidate
from analyzer.coach.ranking import best_move, purpose_of
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.conventions.profile import Conventions
from analyzer.conventions.reader import SeatReader
from analyzer.grading.appraisal import Appraisal, best_graded_move
from analyzer.grading.choice import flaw_from_seat
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.value import why_not_graded
from analyzer.practice.first_game import Topic
from analyzer.replay.game import Replay, replay
from analyzer.replay.seats import is_coach, is_copied, take_backs
from analyzer.replay.transcript import action_of
from analyzer.rules.moves import Move
from analyzer.rules.referee import why_illegal
from analyzer.rules.turn import Turn
from schemas import HanabiError, IllegalMoveError


class Judged(NamedTuple):
    made: Candidate  # with its flaw
    better: Candidate  # with its purpose
    loss: float
    is_by_the_book: bool

    @property
    def is_doubtful(self) -> bool:
        """A review could fault it."""
        return self.loss >= FAULTY_LOSS and not self.is_by_the_book


@dataclass(frozen=True)
class PracticeGame:
    """`game` holds every card. Whatever the person is told comes from `readers`, which do not."""

    game: Replay
    conventions: Conventions
    is_teaching: bool
    topics: tuple[Topic, ...] = ()  # the rules that are still to be introduced
    is_first_game: bool = False

    @cached_property
    def seat(self) -> int:
        return next(n for n in range(self.game.setup.seats) if not is_coach(self.game.log, n))

    @property
    def turn(self) -> int:
        """The one about to be taken."""
        return len(self.game.moves) + 1

    @property
    def take_backs(self) -> int:
        """Together with the turn, it names the position."""
        return take_backs(self.game.log)

    @property
    def last_own_turn(self) -> Turn | None:
        """A move that was copied from another game is not the person's own."""
        turns = (turn for turn in reversed(self.game.turns) if turn.seat == self.seat)
        return next((turn for turn in turns if not is_copied(self.game.log, turn.number)), None)

    @property
    def is_over(self) -> bool:
        return self.game.last.ended is not None

    @property
    def is_own_turn(self) -> bool:
        return not self.is_over and self.game.last.seat == self.seat

    @cached_property
    def readers(self) -> list[SeatReader]:
        """The game from the person's seat, by the number of moves made."""
        return follow_from_seat(self.game, self.seat, self.conventions)

    @cached_property
    def seen_turns(self) -> list[Turn]:
        positions = [reader.scene.position for reader in self.readers]
        return [
            Turn(n + 1, positions[n], move, positions[n + 1])
            for n, move in enumerate(self.game.moves)
        ]

    def after(self, move: Move) -> "PracticeGame":
        position, log = self.game.last, self.game.log
        self._check(move)
        actions = (*log.actions, action_of(position, move))
        return replace(self, game=replay(log.model_copy(update={"actions": actions})))

    def after_coach(self) -> "PracticeGame":
        reader = follow_from_seat(self.game, self.game.last.seat, self.conventions)[-1]
        return self.after(best_graded_move(reader) if self.is_graded else best_move(reader))

    def taken_back(self) -> "PracticeGame":
        """Just before the person's last move."""
        turn, log = self.last_own_turn, self.game.log
        if not (self.is_teaching and turn and log.coached) or self.is_over:
            raise HanabiError("a move of yours can be taken back in teaching mode, until the end")
        coached = log.coached.model_copy(update={"take_backs": self.take_backs + 1})
        earlier = {"actions": log.actions[: turn.number - 1], "coached": coached}
        return replace(self, game=replay(log.model_copy(update=earlier)))

    def knowing(self, topics: list[Topic]) -> "PracticeGame":
        return replace(self, topics=tuple(topic for topic in self.topics if topic not in topics))

    def hint(self) -> Candidate:
        """The move that a review would call the better one."""
        reader = self.readers[-1]
        move = Appraisal(reader).plainest() if self.is_graded else best_move(reader)
        return purpose_of(reader, move)

    def doubt(self, move: Move) -> Judged | None:
        """What is wrong with the person's next move, if a review could fault it."""
        self._check(move)
        judged = self.judge(self.turn, move) if self.is_graded else None
        return judged if judged and judged.is_doubtful else None

    def judge(self, turn: int, move: Move) -> Judged:
        """On one of the person's turns, in a game that is graded."""
        reader = self.readers[turn - 1]
        appraisal = Appraisal(reader)
        better = appraisal.plainest()
        return Judged(
            flaw_from_seat(reader, move, better),
            purpose_of(reader, better),
            appraisal.loss(move, appraisal.best),
            appraisal.is_by_the_book(move),
        )

    @property
    def is_graded(self) -> bool:
        return why_not_graded(self.game.setup, self.conventions) is None

    def _check(self, move: Move) -> None:
        if reason := why_illegal(self.game.last, move):
            raise IllegalMoveError(reason)
