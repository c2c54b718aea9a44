"""Focus, good touch, play clues, saves and fixes."""

from tests.analyzer.conventions.read_stories import FOURS, due, held, level, meant, read, thinks
from tests.helpers import BASIC, NEWEST_CHOP


def test_the_focus_is_the_newest_card_touched():
    reading = read(FOURS, "Y3 R3 G3 R1 B3", moves="c Bob red")
    assert (meant(reading), due(reading, "Bob"), thinks(reading, "Bob", 2)) == ("play", [2], "R1")


def test_the_focus_is_the_chop_if_it_is_touched():
    assert due(read(FOURS, "R1 Y3 G3 R3 B3", moves="c Bob red"), "Bob") == [5]


def test_the_chop_is_at_the_end_that_the_group_discards_from():
    hands = (FOURS, "Y3 R3 G3 B3 R5")
    assert meant(read(*hands, moves="c Bob 5", under=NEWEST_CHOP)) == "save"
    assert meant(read(*hands, moves="c Bob 5", under=BASIC)) == "unexplained"


def test_good_touch_rules_out_what_is_played_or_gotten():
    reading = read("R4 Y4 G4 R2 W4", "Y3 R3 G3 R1 B3", moves="c Bob red; c Alice red")
    assert thinks(reading, "Bob", 4) == "R3 R5"


def test_a_belief_says_which_turn_narrowed_it():
    belief = held(read(FOURS, "Y3 R3 G3 R1 B3", moves="c Bob red"), "Bob")[1]
    assert [(n.turn, n.reason) for n in belief.why] == [(1, "good_touch"), (1, "focus")]


def test_a_delayed_play_waits_for_the_card_below():
    hands = (FOURS, "Y3 G3 B3 R2 W3", "Y4 G4 B4 R1 W4")
    moves = "c Cathy red; c Alice 4; c Bob red"
    waiting = read(*hands, moves=moves)
    assert (meant(waiting), thinks(waiting, "Bob", 2), due(waiting, "Bob")) == ("play", "R2", [])
    assert due(read(*hands, moves=f"{moves}; d Y4; d Y3; p R1"), "Bob") == [3]


def test_a_five_on_chop_is_saved_by_number_and_never_by_colour():
    hands = (FOURS, "R5 Y3 G3 B3 W3")
    assert meant(read(*hands, moves="c Bob 5")) == "save"
    assert meant(read(*hands, moves="c Bob red")) == "unexplained"


def test_a_two_on_chop_is_saved_unless_its_twin_is_in_sight():
    bob = "R2 Y3 G3 B3 W3"
    assert meant(read(FOURS, bob, FOURS, moves="c Bob 2")) == "save"
    assert meant(read(FOURS, bob, "Y4 R2 G4 B4 W4", moves="c Bob 2")) == "unexplained"
    assert meant(read(FOURS, bob, FOURS, moves="c Bob 2", under=BASIC)) == "unexplained"


def test_a_clue_on_chop_that_may_be_a_save_is_not_played():
    hands, opening = ("R3 Y4 G4 B4 W4", "R1 Y3 G3 B3 W5"), "c Bob 5; c Alice 4"
    assert due(read(*hands, moves=f"{opening}; c Bob red"), "Bob") == [5]
    after_loss = read(*hands, moves=f"{opening}; d R3; c Alice 4; c Bob red", draws="Y2")
    assert (thinks(after_loss, "Bob", 5), due(after_loss, "Bob")) == ("R1 R3", [])


def test_ones_go_oldest_first_from_level_three():
    def focus(under):
        reading = read(FOURS, "Y3 R1 G3 B1 W3", moves="c Bob 1", under=under)
        return reading.intent(reading.game.turn(1)).focus

    assert (focus(level(3)), focus(level(2))) == (6, 8)


def test_a_family_table_may_mean_any_playable_card_that_it_touches():
    hands = (FOURS, "R3 Y3 G3 R1 B3")
    assert meant(read(*hands, moves="c Bob red", under=BASIC)) == "play"
    assert meant(read(*hands, moves="c Bob red", under=level(1))) == "unexplained"


TWO_RED_ONES = (FOURS, "Y3 R1 G3 R1 W3")


def test_a_fix_stops_a_card_that_was_about_to_be_played():
    moves = "c Bob 1; p R1 4"
    assert due(read(*TWO_RED_ONES, moves=moves, draws="B3"), "Bob") == [3]
    fixed = read(*TWO_RED_ONES, moves=f"{moves}; c Bob red", draws="B3")
    assert (meant(fixed), due(fixed, "Bob")) == ("fix", [])


def test_a_repeated_clue_marks_trash_from_level_three():
    details = {"moves": "c Bob 1; p R1 4; c Bob 1", "draws": "B3"}
    fixed = read(*TWO_RED_ONES, **details)
    assert (meant(fixed), thinks(fixed, "Bob", 3)) == ("fix", "R1")
    assert due(read(*TWO_RED_ONES, **details, under=level(2)), "Bob") == [3]


def test_a_clue_that_shows_twins_is_a_fix():
    moves = "c Bob 3; c Alice 4; c Bob red"
    assert meant(read(FOURS, "Y2 R3 G2 R3 W2", moves=moves)) == "fix"
    assert meant(read(FOURS, "Y2 R3 G2 B3 W2", moves=moves)) != "fix"
