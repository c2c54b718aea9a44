"""A seat whose own card surprises it thinks back through the signals since."""

from tests.analyzer.conventions.read_stories import FIVE_ON_CHOP, due, meant, read, thinks


def test_a_second_clue_is_read_afresh_once_the_first_card_turns_out_otherwise():
    hands = ("W4 Y4 G4 B4 Y5", "Y3 G3 B3 W3 R4", FIVE_ON_CHOP)
    opening = "c Bob red; d Y3; c Bob red"
    before = read(*hands, moves=opening, draws="R1")
    assert (thinks(before, "Bob", 2), thinks(before, "Bob", 1)) == ("R1", "R2")
    surprised = read(*hands, moves=f"{opening}; c Cathy 5; p R4", draws="R1 W1")
    assert (thinks(surprised, "Bob", 2), due(surprised, "Bob")) == ("R1", [2])


def test_a_card_that_is_what_its_holder_thought_changes_nothing():
    hands = ("W4 Y4 G4 B4 Y5", "Y3 G3 B3 W3 R1", FIVE_ON_CHOP)
    reading = read(*hands, moves="c Bob red; d Y3; c Bob red; c Cathy 5; p R1", draws="R2 W1")
    assert (thinks(reading, "Bob", 2), due(reading, "Bob")) == ("R2", [2])


def test_what_was_believed_at_the_time_is_kept():
    hands = ("W4 Y4 G4 B4 Y5", "Y3 G3 B3 W3 R4", FIVE_ON_CHOP)
    reading = read(*hands, moves="c Bob red; d Y3; c Bob red; c Cathy 5; p R4", draws="R1 W1")
    misplay = reading.game.turn(5)
    assert reading.belief(misplay, misplay.card).is_due
    assert meant(reading, 1) == "unexplained"
