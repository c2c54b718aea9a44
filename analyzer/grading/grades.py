"""A whole game's grades: each move's loss and cost, and each player's accuracy."""

import json
from enum import StrEnum, auto
from math import exp
from statistics import fmean
from typing import Any, Final, NamedTuple

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.team import Team
from analyzer.conventions.game_reading import GameReading
from analyzer.grading.choice import MOST_FILLINGS, Choice
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.playing_out import PlayedOut, play_out
from analyzer.grading.value import expected_scores
from analyzer.replay.game import Replay
from analyzer.rules.moves import Move, as_numbers, from_numbers

EXCUSED_SHARE: Final = 1 / 3  # of a loss that cost nothing still counts against accuracy


class Mark(StrEnum):
    BLUNDER = auto()
    MISTAKE = auto()
    INACCURACY = auto()
    EXCUSED = auto()
    SOUND = auto()


LEAST_COST: Final = {Mark.BLUNDER: 2.0, Mark.MISTAKE: 0.5, Mark.INACCURACY: 0.25}


class Comparison(NamedTuple):
    """The coach's account of why one move is worth less than another."""

    made: Candidate  # with its flaw
    better: Candidate  # with its purpose


class Grade(NamedTuple):
    loss: float  # the points given up, from the mover's seat
    why: Comparison | None  # None if the loss is 0
    is_by_the_book: bool  # the coach's own rules accept it, so it is never faulted
    expected: float  # the final score to expect after it
    played_out: PlayedOut | None = None  # if play-outs have refined the loss
    cost: float = 0.0  # the points of this game that are charged to the move

    @property
    def better(self) -> Move | None:
        return self.why.better.move if self.why else None

    @property
    def is_sound(self) -> bool:
        return self.loss < FAULTY_LOSS

    @property
    def mark(self) -> Mark:
        free = Mark.SOUND if self.is_sound else Mark.EXCUSED
        return next((mark for mark, least in LEAST_COST.items() if self.cost >= least), free)


class Grades(NamedTuple):
    expected_at_deal: float
    moves: tuple[Grade, ...]

    def of(self, turn: int) -> Grade:
        return self.moves[turn - 1]

    @property
    def expected(self) -> list[float]:
        """After each number of moves."""
        return [self.expected_at_deal, *(grade.expected for grade in self.moves)]

    def with_costs(self, costs: list[float]) -> "Grades":
        moves = (grade._replace(cost=cost) for grade, cost in zip(self.moves, costs, strict=True))
        return self._replace(moves=tuple(moves))

    def of_seat(self, game: Replay, seat: int) -> list[Grade]:
        return [self.of(turn.number) for turn in game.turns if turn.seat == seat]

    def accuracy(self, game: Replay, seat: int) -> float | None:
        """From 0 to 100, by the mean loss of the seat's moves. None if it made none."""
        losses = [g.loss * (1 if g.cost else EXCUSED_SHARE) for g in self.of_seat(game, seat)]
        return round(100 * exp(-fmean(losses)), 1) if losses else None


def grade_game(reading: GameReading) -> Grades:
    """Without the costs. The game is one that `why_not_graded` has nothing against."""
    curves = [expected_scores(_teams(each)) for each in reading.possible()[:MOST_FILLINGS]]
    expected = [round(fmean(scores), 2) for scores in zip(*curves, strict=True)]
    moves = []
    for turn in reading.game.turns:
        choice = Choice(reading, turn.number)
        loss = choice.loss(turn.move)
        why = _compared(choice, turn.move, choice.advice()) if loss else None
        moves.append(Grade(loss, why, choice.is_by_the_book(turn.move), expected[turn.number]))
    return Grades(expected[0], tuple(moves))


def _compared(choice: Choice, made: Move, better: Move) -> Comparison:
    return Comparison(choice.flaw(made, better), choice.purpose(better))


def _teams(reading: GameReading) -> list[Team]:
    """After each number of moves."""
    by_position = zip(reading.game.positions, *reading.readers, strict=True)
    return [Team(position, readers) for position, *readers in by_position]


def refined(grades: Grades, reading: GameReading, turn: int) -> Grades:
    """With that move played out, which takes seconds. Only a clear gain may raise its loss."""
    grade, choice, made = grades.of(turn), Choice(reading, turn), reading.game.turn(turn).move
    if grade.played_out:
        return grades
    result = play_out(choice.readers, made, grade.better or choice.best_but(made))
    loss = max(0.0, result.gain if result.is_clear else min(result.gain, grade.loss))
    loss = round(loss, 2)
    why = _compared(choice, made, result.rival) if loss and result.rival else None
    grade = grade._replace(loss=loss, why=why, played_out=result)
    return grades._replace(moves=(*grades.moves[: turn - 1], grade, *grades.moves[turn:]))


def grades_json(grades: Grades | None) -> str:
    """Without the costs. None stands for a game that cannot be graded."""
    kept = grades and [grades.expected_at_deal, [_as_row(grade) for grade in grades.moves]]
    return json.dumps(kept, separators=(",", ":"))


def read_grades(text: str) -> Grades | None:
    kept = json.loads(text)
    return kept and Grades(kept[0], tuple(_from_row(*row) for row in kept[1]))


def _as_row(grade: Grade) -> list[Any]:
    loss, why, is_by_the_book, expected, result, _ = grade
    moves = why and [[as_numbers(c.move), c.purpose, c.flaw and c.flaw.value, c.cards] for c in why]
    played_out = result and [result.rival and as_numbers(result.rival), *result[1:]]
    return [loss, moves, is_by_the_book, expected, played_out]


def _from_row(loss: float, moves: Any, is_by_the_book: bool, expected: float, result: Any) -> Grade:
    why = moves and Comparison(*(_candidate(*move) for move in moves))
    played_out = result and PlayedOut(result[0] and from_numbers(*result[0]), *result[1:])
    return Grade(loss, why, is_by_the_book, expected, played_out)


def _candidate(move: list[int], purpose: int, flaw: int | None, cards: list[int]) -> Candidate:
    return Candidate(
        from_numbers(*move), Purpose(purpose), Flaw(flaw) if flaw else None, tuple(cards)
    )
