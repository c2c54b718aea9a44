"""Where understanding broke, whose slip it was, and the signals that worked."""

import pytest

from analyzer.conventions import breaks as finding_breaks
from analyzer.conventions.answers import successes
from analyzer.conventions.breaks import breaks
from analyzer.findings.signals import break_text, success_text
from tests.analyzer.conventions.read_stories import FOURS, read

RED_ONE_NEWEST, RED_TWO = "Y3 G3 B3 W3 R1", "Y4 G4 B4 R2 W4"
ALICE, BOB, CATHY = range(3)


@pytest.fixture
def good_fit(monkeypatch):
    """A story is too short to fit its profile well once a move of it goes wrong."""
    monkeypatch.setattr(finding_breaks, "fit", lambda _: 1.0)


def told(reading):
    return [(b.loss, b.turn, b.origin, b.cause, b.fault) for b in breaks(reading)]


def test_not_waiting_for_a_reverse_finesse_is_the_receivers_slip(good_fit):
    reading = read(FOURS, RED_TWO, RED_ONE_NEWEST, moves="c Bob red; p R2")
    assert told(reading) == [("misplay", 2, 1, "misread", BOB)]
    assert break_text(reading, breaks(reading)[0]) == (
        "On turn 1, Alice's 'red' to Bob is a finesse: it asks Cathy to play the red 1 blind from "
        "slot 1, to lead up to the red 2 in Bob's slot 2. From Bob's seat on turn 2, slot 2 read "
        "as the red 1 or red 2, to keep for now. Bob misplayed the red 2. Bob should have waited."
    )


def test_nobody_is_named_in_a_game_that_fits_badly():
    reading = read(FOURS, RED_TWO, RED_ONE_NEWEST, moves="c Bob red; p R2")
    assert told(reading) == [("misplay", 2, 1, "misread", None)]


def test_a_clue_with_no_meaning_is_its_givers_slip(good_fit):
    reading = read(FOURS, RED_TWO, moves="c Bob red; p R2")
    assert told(reading) == [("misplay", 2, 1, "no_meaning", ALICE)]


def test_a_clue_on_two_copies_is_its_givers_slip(good_fit):
    reading = read(FOURS, "Y3 R1 G3 R1 W3", moves="c Bob 1; p R1 4; c Bob 3; p R1", draws="B3")
    assert told(reading) == [("misplay", 4, 1, "bad_touch", ALICE)]


def test_a_missed_finesse_and_the_misplay_after_it_are_charged_once(good_fit):
    reading = read(FOURS, RED_ONE_NEWEST, RED_TWO, moves="c Cathy red; d Y3; p R2", draws="W2")
    assert told(reading) == [
        ("missed_finesse", 2, 1, "misread", BOB),
        ("misplay", 3, 1, "passed", None),
    ]
    assert breaks(reading)[1].follows == 2


def test_putting_off_a_finesse_for_an_urgent_save_is_no_break(good_fit):
    hands = (FOURS, RED_ONE_NEWEST, "W5 G4 B4 R2 W4")
    assert told(read(*hands, moves="c Cathy red; c Cathy 5")) == []


def test_throwing_a_saved_card_is_its_holders_slip(good_fit):
    reading = read(FOURS, "R5 Y3 G3 B3 W3", moves="c Bob 5; d R5")
    assert told(reading) == [("lost_card", 2, 1, "misread", BOB)]


def test_a_loss_that_no_signal_touches_is_no_break(good_fit):
    assert told(read(FOURS, "R5 Y3 G3 B3 W1", moves="c Bob 1; d R5")) == []
    assert told(read(FOURS, RED_TWO, moves="p W4")) == []


def test_a_finesse_that_worked_names_both_players():
    hands = (FOURS, RED_ONE_NEWEST, RED_TWO)
    reading = read(*hands, moves="c Cathy red; p R1")
    (success,) = successes(reading)
    assert (success.giver, success.responders) == (ALICE, (BOB,))
    assert success_text(reading, success) == (
        "Alice's 'red' to Cathy was a finesse that worked: Bob played the red 1 on turn 2."
    )
    assert successes(read(*hands, moves="c Cathy red; d Y3")) == []
