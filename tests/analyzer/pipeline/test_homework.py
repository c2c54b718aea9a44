"""What goes into a set, and when a missed puzzle comes back."""

import datetime

import pytest

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.pipeline.databases import open_up_to_date
from analyzer.pipeline.homework import due_again, habit_of, open_puzzle, record, set_on
from analyzer.practice.exercises import all_exercises
from analyzer.practice.puzzles import at_turn
from analyzer.rules.moves import DiscardMove
from analyzer.store import edits
from analyzer.store.homework import Attempt, Progress, solved_count
from schemas import HanabiError
from tests.analyzer.reviews import made_up
from tests.helpers import sample_id, story

OWN = f"{sample_id('missed-save')}-20"
EVENING = datetime.datetime(2026, 3, 2, 20)


def day(number):
    return EVENING + datetime.timedelta(days=number)


def a_set(database, player="Bob", on=0):
    with database.read() as con:
        return set_on(con, player, habit_of("missed_save"), day(on).date())


def due(database, on, player="Bob"):
    with database.read() as con:
        return due_again(con, player, day(on).date())


def solved(database, player="Bob"):
    with database.read() as con:
        return solved_count(con, player)


def test_a_set_has_the_pupils_own_positions_first_and_is_topped_up_on_the_same_theme(graded):
    keys = a_set(graded)
    generated = [key for key in keys if key in all_exercises()]
    assert len(set(keys)) == 5 and OWN in keys and keys[-len(generated) :] == generated
    assert {all_exercises()[key].lesson for key in generated} == {"save"}
    for key in keys:
        record(graded, "Bob", key, Attempt(True, False, EVENING))
    assert OWN not in a_set(graded) and a_set(graded)[0] not in keys
    assert (solved(graded), due(graded, 400)) == (5, [])


def test_a_missed_puzzle_comes_back_when_it_is_due_and_then_ever_less_often(graded):
    missed = [OWN, a_set(graded)[-1]]
    for key in missed:
        record(graded, "Bob", key, Attempt(False, False, EVENING))
    assert due(graded, 0) == [] and not set(missed) & set(a_set(graded))
    assert due(graded, 1) == missed and set(missed) <= set(a_set(graded, on=1))
    assert due(graded, 1, "Alice") == []

    progress, gaps = Progress().after(False, False, EVENING), []
    for _ in range(3):
        now = datetime.datetime.combine(progress.due, EVENING.time())
        helped, progress = (progress.after(True, had_help, now) for had_help in (True, False))
        assert helped.due <= progress.due
        gaps.append((progress.due - now.date()).days)
    assert 1 < gaps[0] < gaps[1] < gaps[2]


def test_progress_survives_other_conventions_a_new_analysis_and_a_merge_of_names(graded, db):
    last = a_set(graded)[-1]
    record(graded, "Bob", OWN, Attempt(True, False, EVENING))
    record(graded, "Bob", last, Attempt(False, False, EVENING))
    edits.set_conventions(graded, Conventions(ChopEnd.NEWEST))
    assert all(key in all_exercises() for key in a_set(graded))  # their games wait for new grades
    with graded.write() as con:
        con.execute("UPDATE meta SET value = '0' WHERE key = 'analysis'")
    open_up_to_date(db)
    edits.merge_player(graded, "Bob", "Robert")
    assert (solved(graded, "Robert"), due(graded, 1, "Robert")) == (1, [last])


@pytest.mark.parametrize("key", ["", "nothing", "abc-²", f"{OWN}0000000", f"{OWN[:-2]}1"])
def test_a_key_that_names_no_puzzle_is_refused(graded, key):
    with pytest.raises(HanabiError, match="puzzle"):
        open_puzzle(graded, key)


def test_a_right_answer_that_fails_on_the_real_card_says_so():
    game = story("R1 Y2 G3 B4 W4", "G5 B3 W3 Y3 Y4", moves="c Bob 4; d G5")
    answer = at_turn(made_up(game, {}), 2).answer(DiscardMove(5))
    assert (
        answer.is_right and "it would have lost the only green 5, but you could not" in answer.text
    )
