"""Prompts, finesses and bluffs."""

from analyzer.conventions.profile_names import conventions_named
from tests.analyzer.conventions.read_stories import (
    FIVE_ON_CHOP,
    FOURS,
    due,
    level,
    meant,
    read,
    thinks,
)
from tests.helpers import BASIC

RED_ONE_NEWEST, RED_TWO = "Y3 G3 B3 W3 R1", "Y4 G4 B4 R2 W4"


def test_a_finesse_asks_for_the_newest_card_blind():
    reading = read(FOURS, RED_ONE_NEWEST, RED_TWO, moves="c Cathy red")
    assert (meant(reading), due(reading, "Bob")) == ("finesse", [1])
    assert (thinks(reading, "Cathy", 2), due(reading, "Cathy")) == ("R1 R2", [])


def test_a_finesse_is_settled_by_the_next_move():
    hands = (FOURS, RED_ONE_NEWEST, RED_TWO)
    assert thinks(read(*hands, moves="c Cathy red; p R1"), "Cathy", 2) == "R2"
    assert thinks(read(*hands, moves="c Cathy red; d Y3"), "Cathy", 2) == "R1"


def test_no_finesse_reaches_past_a_card_that_would_not_play():
    assert meant(read(FOURS, "Y3 G3 B3 R1 W3", RED_TWO, moves="c Cathy red")) == "unexplained"


def test_a_family_table_never_assumes_a_finesse():
    reading = read(FOURS, RED_ONE_NEWEST, RED_TWO, moves="c Cathy red", under=BASIC)
    assert (meant(reading), due(reading, "Bob")) == ("unexplained", [])


def test_a_prompt_comes_before_the_finesse_position():
    hands = (FIVE_ON_CHOP, "Y3 R2 G3 R1 B3", "Y4 G4 B4 R3 W4")
    moves = "c Bob red; p R1; c Alice 5"
    reading = read(*hands, moves=f"{moves}; c Cathy red", draws="W3")
    assert (meant(reading), due(reading, "Bob")) == ("prompt", [4])
    assert due(read(*hands, moves=moves, draws="W3"), "Bob") == []


def test_a_reverse_finesse_makes_the_receiver_wait_from_level_two():
    hands = (FOURS, RED_TWO, RED_ONE_NEWEST)
    reading = read(*hands, moves="c Bob red")
    assert (meant(reading), due(reading, "Bob"), due(reading, "Cathy")) == ("finesse", [], [1])
    assert due(read(*hands, moves="c Bob red", under=level(1)), "Bob") == [2]


def test_a_self_finesse_is_assumed_only_when_nothing_simpler_fits():
    hands = (FOURS, "Y3 G3 R2 W3 R1", FOURS)
    assert due(read(*hands, moves="c Bob 2"), "Bob") == [1]
    assert due(read(*hands, moves="c Bob 2", under=level(1)), "Bob") == []
    assert due(read(FOURS, "Y3 G3 R2 W3 R1", "R4 Y4 G4 B4 B1", moves="c Bob 2"), "Bob") == []


def test_a_layered_finesse_goes_on_until_the_card_appears():
    hands = (FIVE_ON_CHOP, RED_TWO, "Y3 G3 B3 R1 W1")
    details = {"moves": "c Bob red; c Alice 5; p W1", "draws": "W3"}
    reading = read(*hands, **details)
    assert (meant(reading, 1), due(reading, "Cathy")) == ("finesse", [2])
    early = read(*hands, **details, under=level(4))
    assert (meant(early, 1), due(early, "Cathy")) == ("unexplained", [])


def test_a_finesse_that_one_seat_passes_falls_to_the_next():
    hands = ("R4 Y4 G4 B4", "Y3 G3 B3 R1", "Y3 G3 B3 R1", "Y4 G4 R2 W4")
    assert due(read(*hands, moves="c Donald red"), "Cathy") == []
    assert due(read(*hands, moves="c Donald red; d Y3"), "Cathy") == [1]
    assert due(read(*hands, moves="c Donald red; d Y3", under=level(4)), "Cathy") == []


def test_cluing_the_twin_of_a_finessed_card_ends_the_finesse():
    hands = ("R4 Y4 G4 R1 W4", RED_TWO, RED_ONE_NEWEST)
    assert due(read(*hands, moves="c Bob red; c Alice 1"), "Cathy") == []


BLUE_ONE_NEWEST = "Y3 G3 B3 W3 B1"


def test_a_bluff_ends_with_the_blind_play():
    details = {"moves": "c Cathy red; p B1", "draws": "W2"}
    reading = read(FOURS, BLUE_ONE_NEWEST, RED_TWO, **details)
    assert (meant(reading, 1), due(reading, "Bob"), due(reading, "Cathy")) == ("bluff", [], [])
    assert thinks(reading, "Cathy", 2) == "R2 R3"
    assert due(read(FOURS, BLUE_ONE_NEWEST, RED_TWO, **details, under=level(10)), "Bob") == [2]


def test_only_the_next_player_can_be_bluffed():
    assert meant(read(FOURS, RED_TWO, BLUE_ONE_NEWEST, moves="c Bob red")) == "unexplained"


def test_a_three_that_is_two_away_bluffs_from_level_thirteen():
    hands = (FOURS, BLUE_ONE_NEWEST, "Y4 G4 B4 R3 W4")
    assert meant(read(*hands, moves="c Cathy red")) == "bluff"
    assert meant(read(*hands, moves="c Cathy red", under=level(12))) == "unexplained"


def test_below_level_thirteen_a_three_is_dug_for_through_the_layer():
    hands = (FIVE_ON_CHOP, "Y3 G3 R2 R1 B1", "Y4 G4 B4 R3 W4")
    details = {"moves": "c Cathy red; p B1", "draws": "W2"}
    assert due(read(*hands, **details, under=level(11)), "Bob") == [2]
    assert due(read(*hands, **details), "Bob") == []


def test_a_colour_may_bluff_on_a_last_copy_and_a_number_may_not():
    hands = ("Y3 G3 B3 W3 Y2", BLUE_ONE_NEWEST, "R4 Y2 G2 R4 W2")
    opening = "c Cathy 4; c Alice 3; d R4 5"
    details = {"draws": "W2", "clue_tokens": 10}
    assert meant(read(*hands, moves=f"{opening}; c Cathy red", **details)) == "bluff"
    assert meant(read(*hands, moves=f"{opening}; c Cathy 4", **details)) != "bluff"


def test_a_blind_one_of_the_clues_own_colour_makes_it_a_finesse_and_no_bluff():
    hands = (FOURS, RED_ONE_NEWEST, "Y4 G4 B4 R3 W4")
    assert meant(read(*hands, moves="c Cathy red")) == "unexplained"
    assert meant(read(*hands, moves="c Cathy 3")) == "bluff"


def test_two_players_expect_no_blind_play_from_a_clue_unless_they_switch_it_on():
    hands = (FOURS, "Y3 G3 B3 R2 R1")
    assert due(read(*hands, moves="c Bob 2"), "Bob") == []
    assert due(read(*hands, FOURS, moves="c Bob 2"), "Bob") == [1]
    agreed = conventions_named(None, "h-group", added=["self_finesse"])
    assert due(read(*hands, moves="c Bob 2", under=agreed), "Bob") == [1]


def test_a_blind_play_that_nothing_foresaw_withdraws_the_clues_promise():
    hands = (FOURS, "Y3 G3 B3 B1 W3", "Y4 G4 B4 R5 W4")
    assert due(read(*hands, moves="c Cathy red; d Y3"), "Cathy") == [2]
    assert due(read(*hands, moves="c Cathy red; p B1"), "Cathy") == []
