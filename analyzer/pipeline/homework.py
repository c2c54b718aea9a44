"""A set of puzzles for one player: their own positions first, and then the course's.

A puzzle's key is an exercise's, or a game's id and a turn with a hyphen between them.
"""

import datetime
from typing import NamedTuple

from analyzer.findings.families import REASONS
from analyzer.pipeline.stored_game import open_game
from analyzer.practice.course import CourseLesson, lesson_against
from analyzer.practice.exercises import IN_A_LESSON, all_exercises, exercises_of
from analyzer.practice.puzzles import Puzzle, own_mistake
from analyzer.store import homework
from analyzer.store.database import Connection, Database
from analyzer.store.homework import Attempt, OwnPuzzle, Progress
from analyzer.store.progress import needs_grades
from schemas import HanabiError

SET_SIZE = 5
_LOOK_AHEAD = 40  # since some may be in games that wait to be graded again


class Habit(NamedTuple):
    """The reasons that bear one name."""

    name: str
    reasons: list[str]
    lesson: CourseLesson


def habit_of(reason: str) -> Habit:
    lesson = lesson_against(reason)
    if lesson is None:
        raise HanabiError(f"there is no habit called “{reason}”")
    name = REASONS[reason].habit
    return Habit(name, [other for other in lesson.reasons if REASONS[other].habit == name], lesson)


def set_on(con: Connection, player: str, habit: Habit, today: datetime.date) -> list[str]:
    """Missed puzzles that are due get their places before any new one."""
    own, tried = _own(con, player, habit.reasons, today), homework.exercise_progress(con, player)
    keys = [exercise.key for exercise in exercises_of(habit.lesson)]
    spare = keys[1 + IN_A_LESSON :] + keys[1 : 1 + IN_A_LESSON]
    due = [key for key in spare if key in tried and tried[key].is_due(today)]
    own = [p for n, p in enumerate(own) if p.is_due or n + len(due) < SET_SIZE]
    spare.sort(key=lambda key: (key not in due, *_wear(tried.get(key, Progress()))))
    return [*map(_key, own), *spare][:SET_SIZE]


def _wear(progress: Progress) -> tuple[bool, int]:
    return progress.due is not None, progress.attempts


def due_again(con: Connection, player: str, today: datetime.date) -> list[str]:
    """Of any habit."""
    tried = homework.exercise_progress(con, player)
    due = [key for key in all_exercises() if key in tried and tried[key].is_due(today)]
    return [*map(_key, _own(con, player, None, today)), *due]


def _own(
    con: Connection, player: str, reasons: list[str] | None, today: datetime.date
) -> list[OwnPuzzle]:
    found = homework.open_puzzles(con, player, reasons, today, _LOOK_AHEAD)
    waiting = needs_grades(con, [puzzle.game_id for puzzle in found])
    return [puzzle for puzzle in found if puzzle.game_id not in waiting]


def _key(puzzle: OwnPuzzle) -> str:
    return f"{puzzle.game_id}-{puzzle.turn}"


def place_of(key: str) -> tuple[str, int] | None:
    """The game and the turn, or None for an exercise."""
    if key in all_exercises():
        return None
    game_id, _, turn = key.partition("-")
    if not (turn.isascii() and turn.isdecimal() and len(turn) < 6):
        raise HanabiError("there is no such puzzle")
    return game_id, int(turn)


def open_puzzle(database: Database, key: str) -> Puzzle:
    place = place_of(key)
    if place is None:
        return all_exercises()[key].puzzle()
    return own_mistake(open_game(database, place[0]).analysis, place[1])


def record(database: Database, player: str, key: str, attempt: Attempt) -> Progress:
    place = place_of(key)
    if place is None:
        return homework.record_exercise(database, player, key, attempt)
    return homework.record_own(database, *place, attempt)
