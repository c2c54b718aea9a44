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
from analyzer.replay.seats import is_coach
from analyzer.replay.transcript import action_of
from analyzer.rules.moves import Move
from analyzer.rules.referee import why_illegal
from analyzer.rules.turn import Turn
from schemas import IllegalMoveError


class Doubt(NamedTuple):
    flawed: Candidate
    loss: float


@dataclass(frozen=True)
class PracticeGame:
    """`game` holds every card. Whatever the person is told comes from `readers`, which do not."""

    game: Replay
    conventions: Conventions
    is_teaching: bool
    topics: tuple[Topic, ...] = ()  # the rules that are still to be introduced

    @cached_property
    def seat(self) -> int:
        return next(n for n in range(self.game.setup.seats) if not is_coach(self.game.log, n))

    @property
    def turn(self) -> int:
        """The one about to be taken. No move is ever taken back, so it also names the position."""
        return len(self.game.moves) + 1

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
        return self.after(best_graded_move(reader) if self._is_graded else best_move(reader))

    def knowing(self, topics: list[Topic]) -> "PracticeGame":
        return replace(self, topics=tuple(topic for topic in self.topics if topic not in topics))

    def hint(self) -> Candidate:
        """The move that a review would call the better one."""
        reader = self.readers[-1]
        move = Appraisal(reader).plainest() if self._is_graded else best_move(reader)
        return purpose_of(reader, move)

    def doubt(self, move: Move) -> Doubt | None:
        """What is wrong with the person's move, if a review could fault it."""
        self._check(move)
        if not self._is_graded:
            return None
        appraisal = Appraisal(self.readers[-1])
        loss = appraisal.loss(move, appraisal.best)
        if move == appraisal.coachs or loss < FAULTY_LOSS:
            return None
        return Doubt(flaw_from_seat(self.readers[-1], move, appraisal.plainest()), loss)

    @property
    def _is_graded(self) -> bool:
        return why_not_graded(self.game.setup, self.conventions) is None

    def _check(self, move: Move) -> None:
        if reason := why_illegal(self.game.last, move):
            raise IllegalMoveError(reason)
