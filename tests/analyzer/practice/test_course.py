"""The lessons, and the positions that ask for them."""

import pytest

from analyzer.findings.families import REASONS
from analyzer.practice.course import COURSE, SAVE, lesson_against
from analyzer.practice.exercises import CLEAR_GAP, IN_A_LESSON, all_exercises, exercises_of
from analyzer.rules.moves import from_numbers
from analyzer.words.advice import harm_of
from training.exercises import find


def test_every_habit_has_a_lesson_and_each_lesson_has_positions_to_spare():
    habits = {name for name, reason in REASONS.items() if reason.habit}
    assert sorted(reason for lesson in COURSE for reason in lesson.reasons) == sorted(habits)
    assert len({(REASONS[name].habit, lesson_against(name)) for name in habits}) == len(
        {REASONS[name].habit for name in habits}
    )
    assert all(len(exercises_of(lesson)) >= 1 + IN_A_LESSON + 5 for lesson in COURSE)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_in_every_position_the_grade_shows_a_clear_gap(lesson):
    """If this fails after a change to the coach or the value, run training.exercises again."""
    for exercise in exercises_of(lesson):
        puzzle, tempting = exercise.puzzle(), from_numbers(*exercise.tempting)
        assert puzzle.loss(puzzle.better) == 0
        assert puzzle.loss(tempting) >= CLEAR_GAP
        assert puzzle.answer(puzzle.better).is_right and not puzzle.answer(tempting).is_right
        assert not harm_of(puzzle.position, puzzle.better)


def test_the_pupil_moves_next_in_every_position():
    games = [exercise.game() for exercise in all_exercises().values()]
    assert {game.setup.players[game.last.seat] for game in games} == {"You"}


@pytest.mark.slow
def test_the_seed_finds_the_positions_that_are_shipped():
    assert find(0, 1, SAVE) == exercises_of(SAVE)[:1]
