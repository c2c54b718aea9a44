"""A whole game's grades: each move's loss and cost, and each player's accuracy."""

import json
from enum import StrEnum, auto
from math import exp
from statistics import fmean
from typing import Any, Final, NamedTuple

from analyzer.coach.team import Team
from analyzer.conventions.game_reading import GameReading
from analyzer.grading.choice import MOST_FILLINGS, Choice
from analyzer.grading.costs import FAULTY_LOSS, Suspect, charged
from analyzer.grading.playing_out import PlayedOut, play_out
from analyzer.grading.value import expected_scores
from analyzer.hindsight.curve import Curve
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


class Grade(NamedTuple):
    loss: float  # the points given up, from the mover's seat
    better: Move | None  # None if the loss is 0
    is_coachs: bool  # the group's conventions ask just this of the coach, so it is never faulted
    expected: float  # the final score to expect after it
    played_out: PlayedOut | None = None  # if play-outs have refined the loss
    cost: float = 0.0  # the points of this game that are charged to the move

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
        better = choice.advice() if loss else None
        moves.append(Grade(loss, better, choice.is_coachs(turn.move), expected[turn.number]))
    return Grades(expected[0], tuple(moves))


def _teams(reading: GameReading) -> list[Team]:
    """After each number of moves."""
    by_position = zip(reading.game.positions, *reading.readers, strict=True)
    return [Team(position, readers) for position, *readers in by_position]


def with_costs(grades: Grades, game: Replay, curve: Curve | None) -> Grades:
    """It is quick, so it is done again whenever the curve or a loss has been refined."""
    suspects = [
        Suspect(turn.number - 1, grade.loss, turn.max_score_fall, _fall(curve, turn.number))
        for turn, grade in zip(game.turns, grades.moves, strict=True)
        if not (grade.is_sound or grade.is_coachs)
    ]
    expected = [grades.expected_at_deal, *(grade.expected for grade in grades.moves)]
    in_reach = curve.upper[0] if curve else game.setup.variant.top_score
    costs = charged(suspects, expected, game.setup.seats, in_reach)
    moves = (grade._replace(cost=cost) for grade, cost in zip(grades.moves, costs, strict=True))
    return grades._replace(moves=tuple(moves))


def _fall(curve: Curve | None, turn: int) -> int:
    return (curve and curve.fall(turn)) or 0


def refined(grades: Grades, reading: GameReading, turn: int) -> Grades:
    """With that move played out, which takes seconds. Only a clear gain may raise its loss."""
    grade, choice, made = grades.of(turn), Choice(reading, turn), reading.game.turn(turn).move
    if grade.played_out:
        return grades
    result = play_out(choice.readers, made, grade.better or choice.best_but(made))
    loss = max(0.0, result.gain if result.is_clear else min(result.gain, grade.loss))
    loss = round(loss, 2)
    grade = grade._replace(loss=loss, better=result.rival if loss else None, played_out=result)
    return grades._replace(moves=(*grades.moves[: turn - 1], grade, *grades.moves[turn:]))


def grades_json(grades: Grades | None) -> str:
    """Without the costs. None stands for a game that cannot be graded."""
    kept = grades and [grades.expected_at_deal, [_as_row(grade) for grade in grades.moves]]
    return json.dumps(kept, separators=(",", ":"))


def read_grades(text: str) -> Grades | None:
    kept = json.loads(text)
    return kept and Grades(kept[0], tuple(_from_row(*row) for row in kept[1]))


def _as_row(grade: Grade) -> list[Any]:
    loss, better, is_coachs, expected, result, _ = grade
    played_out = result and [result.rival and as_numbers(result.rival), *result[1:]]
    return [loss, better and as_numbers(better), is_coachs, expected, played_out]


def _from_row(loss: float, better: Any, is_coachs: bool, expected: float, result: Any) -> Grade:
    played_out = result and PlayedOut(result[0] and from_numbers(*result[0]), *result[1:])
    return Grade(loss, better and from_numbers(*better), is_coachs, expected, played_out)
