"""A whole game's grades: each move's loss and cost, and each player's accuracy."""

from enum import StrEnum, auto
from math import exp
from statistics import fmean, mode
from typing import Final, NamedTuple

from analyzer.coach.team import Team
from analyzer.conventions.game_reading import GameReading
from analyzer.grading.appraisal import Appraisal
from analyzer.grading.costs import FAULTY_LOSS, Suspect, charged
from analyzer.grading.value import expected_scores
from analyzer.replay.game import Replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import Move

MOST_FILLINGS: Final = 4  # of a log's unnamed cards
EXCUSED_SHARE: Final = 1 / 3  # of a loss that cost nothing still counts against accuracy


class GradeMark(StrEnum):
    BLUNDER = auto()
    MISTAKE = auto()
    INACCURACY = auto()
    EXCUSED = auto()
    SOUND = auto()


LEAST_COST: Final = {GradeMark.BLUNDER: 2.0, GradeMark.MISTAKE: 0.5, GradeMark.INACCURACY: 0.25}


class Grade(NamedTuple):
    loss: float  # the points given up, from the mover's seat
    better: Move | None  # None if the loss is 0
    cost: float  # the points of this game that are charged to the move
    expected: float  # the final score to expect after it

    @property
    def mark(self) -> GradeMark:
        free = GradeMark.EXCUSED if self.loss >= FAULTY_LOSS else GradeMark.SOUND
        return next((mark for mark, least in LEAST_COST.items() if self.cost >= least), free)


class Choice:
    """The moves open on one turn, in each view that the mover may have had."""

    def __init__(self, game: Replay, readings: list[GameReading], moves_made: int) -> None:
        position = game.positions[moves_made]
        # A clue that points only at unnamed cards cannot be advised, though it may have been given.
        self.open: Final = {*legal_moves(position), *game.moves[moves_made : moves_made + 1]}
        readers = [reading.readers[position.seat][moves_made] for reading in readings]
        self._appraisals: Final = [
            Appraisal(reader, barred=set(legal_moves(view.position)) - self.open)
            for view, reader in {reader.scene.view: reader for reader in readers}.items()
        ]
        self.coachs: Final = {appraisal.coachs for appraisal in self._appraisals}
        self.best: Final = mode(appraisal.best for appraisal in self._appraisals)

    def advice(self) -> Move:
        first, *others = self._appraisals
        return self.best if others else first.plainest()

    def loss(self, move: Move) -> float:
        """Only as much as holds in every view, since the mover knew which was true."""
        return min(appraisal.gain(self.best, move) for appraisal in self._appraisals)


class GameGrades:
    """The game is one that `why_not_graded` has nothing against."""

    def __init__(self, reading: GameReading) -> None:
        game = self._game = reading.game
        self._readings: Final = reading.possible()[:MOST_FILLINGS]
        curves = [expected_scores(_teams(each)) for each in self._readings]
        expected = [round(fmean(scores), 2) for scores in zip(*curves, strict=True)]

        priced, suspects = [], []
        for turn in game.turns:
            choice = self.choice(turn.number - 1)
            loss = choice.loss(turn.move)
            priced.append((loss, choice.advice() if loss else None))
            # Nobody is faulted for doing just what the group's conventions ask of the coach.
            if loss >= FAULTY_LOSS and turn.move not in choice.coachs:
                suspects.append(Suspect(turn.number - 1, loss, turn.max_score_fall))
        costs = charged(suspects, expected, game.setup.seats, game.setup.variant.top_score)

        self._grades: Final = [
            Grade(loss, better, costs[n], expected[n + 1])
            for n, (loss, better) in enumerate(priced)
        ]

    def of(self, number: int) -> Grade:
        return self._grades[number - 1]

    def choice(self, moves_made: int) -> Choice:
        """It is the same on every call."""
        return Choice(self._game, self._readings, moves_made)

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 100, by the mean loss of the seat's moves. None if it made none."""
        own = [self.of(turn.number) for turn in self._game.turns if turn.seat == seat]
        losses = [grade.loss * (1 if grade.cost else EXCUSED_SHARE) for grade in own]
        return round(100 * exp(-fmean(losses)), 1) if losses else None


def _teams(reading: GameReading) -> list[Team]:
    """After each number of moves."""
    by_position = zip(reading.game.positions, *reading.readers, strict=True)
    return [Team(position, readers) for position, *readers in by_position]
