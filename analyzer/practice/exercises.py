"""Positions from coaches' games that each ask for one lesson's idea.

`python -m training.exercises` finds them.
"""

import hashlib
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from analyzer.conventions.game_reading import GameReading
from analyzer.grading.choice import Choice
from analyzer.practice.course import CourseLesson, lesson_named
from analyzer.practice.puzzles import Puzzle
from analyzer.practice.signals import explanation
from analyzer.replay.game import Replay, replay
from analyzer.rules.moves import ClueMove, from_numbers
from analyzer.words.phrases import signal
from schemas import GameLog

FILE = Path(__file__).with_name("exercises.jsonl")
CLEAR_GAP = 0.5  # points, between the idea and the tempting move
IN_A_LESSON = 4  # after its example
_TEAMMATES = ("Ada", "Ben")

MoveNumbers = tuple[int, int, int]


class Exercise(BaseModel, frozen=True):
    lesson: str
    deck: str
    moves: tuple[MoveNumbers, ...]  # up to the position
    idea: MoveNumbers
    tempting: MoveNumbers

    @property
    def key(self) -> str:
        """Progress is stored under it, so it depends on the position alone."""
        return hashlib.sha256(f"{self.deck} {self.moves}".encode()).hexdigest()[:10]

    def game(self) -> Replay:
        """The player to move is called You."""
        seats = lesson_named(self.lesson).seats
        names = ("You", *_TEAMMATES)[:seats]
        players = tuple(names[(seat - len(self.moves)) % seats] for seat in range(seats))
        deal = replay(GameLog(players=players, deck=tuple(self.deck.split()), actions=()))
        return deal.branch(1, [from_numbers(*move) for move in self.moves])

    def puzzle(self) -> Puzzle:
        reading = GameReading(self.game(), lesson_named(self.lesson).conventions)
        turn, idea = len(self.moves) + 1, from_numbers(*self.idea)
        story = self._story(reading)
        return Puzzle(reading.game, reading.conventions, Choice(reading, turn), idea, story=story)

    def _story(self, reading: GameReading) -> str:
        """What the clue said that asked for the idea's card, if one has just done so."""
        game, idea = reading.game, from_numbers(*self.idea)
        if isinstance(idea, ClueMove):
            return ""
        readers = reading.readers[game.last.seat]
        for turn in game.turns[: -game.setup.seats : -1]:
            before, after = readers[turn.number - 1].scene, readers[turn.number]
            if after.scene.is_due(before.me, idea.card) and not before.is_due(before.me, idea.card):
                said = explanation(before, after)
                return said and f"About {signal(turn).replace(' to You', ' to you')}: {said}"
        return ""


@cache
def all_exercises() -> dict[str, Exercise]:
    """By key, in the order of the file."""
    found = map(Exercise.model_validate_json, FILE.read_text("utf-8").splitlines())
    return {exercise.key: exercise for exercise in found}


def exercises_of(lesson: CourseLesson) -> list[Exercise]:
    """The lesson's example, then its own positions, and then those for homework."""
    return [exercise for exercise in all_exercises().values() if exercise.lesson == lesson.name]
