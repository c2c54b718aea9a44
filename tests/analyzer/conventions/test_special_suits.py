"""What a clue promises and saves where a suit answers to other clues than its own."""

import pytest

from analyzer.conventions.profile_fit import read_game
from tests.analyzer.conventions.read_stories import due, meant, moved, read, thinks
from tests.helpers import BASIC, H_GROUP, story

IDLE = "R4 Y4 G4 B4 Y3"
FIVE_FIRST = "Y5 R4 Y4 G4 B4"


def suited(suit, bob, moves, alice=FIVE_FIRST, cathy=IDLE, **details):
    return read(alice, bob, cathy, moves=moves, variant=f"{suit} (5 Suits)", **details)


def test_a_number_promises_the_rank_of_a_pink_focus_but_not_of_other_cards():
    reading = suited("Pink", "R3 G3 I2 B3 G5", "c Bob 5")
    assert (meant(reading), thinks(reading, "Bob", 1)) == ("stall", "R5 G5 B5 I5")
    assert thinks(reading, "Bob", 3) == "R5 G5 B5 I1 I2 I3 I4 I5"


def test_a_pink_card_is_saved_only_by_its_own_number():
    assert meant(suited("Pink", "I5 R3 G3 B3 R2", "c Bob 5")) == "save"
    assert meant(suited("Pink", "I5 R3 G3 B3 R2", "c Bob 4")) == "unexplained"


def test_a_false_number_is_fair_if_the_pink_card_plays_all_the_same():
    details = {"moves": "p R1; c Alice 5; c Bob 2", "alice": "Y5 R4 Y4 G4 R1", "draws": "Y1"}
    assert meant(suited("Pink", "R3 G3 B3 Y3 I1", **details)) == "play"
    assert meant(suited("Pink", "R3 G3 B3 Y3 I3", **details)) == "unexplained"


def test_cards_called_ones_all_play_unless_a_second_number_shows_one_to_be_pink():
    bob = "R2 R1 I3 G2 B2"
    assert due(suited("Pink", bob, "c Bob 1"), "Bob") == [3, 4]
    fixed = suited("Pink", bob, "c Bob 1; p R1; c Bob 3", draws="Y1")
    assert (meant(fixed), due(fixed, "Bob"), thinks(fixed, "Bob", 4)) == ("fix", [], "I3")


def test_a_number_on_known_pink_cards_names_the_slot_to_play():
    bob, opening = "I5 I1 I4 R2 G2", "c Bob 5; c Alice 5; c Bob 2"
    chosen = suited("Pink", bob, f"{opening}; c Bob 4")
    assert (meant(chosen), due(chosen, "Bob")) == ("play", [4])
    assert due(suited("Pink", bob, f"{opening}; c Bob 3"), "Bob") == [3]


def test_a_pink_card_is_not_prompted_under_another_number():
    moves = "c Bob 5; d R3; c Alice 5; c Cathy pink"
    details = {"alice": "G5 R4 Y4 G4 B4", "cathy": "R4 Y4 G4 B4 I2", "draws": "I1"}
    reading = suited("Pink", "Y5 B5 R3 G3 R1", moves, **details)
    assert (due(reading, "Bob"), thinks(reading, "Bob", 1)) == ([1], "I1")


def test_good_touch_alone_does_not_play_a_card_that_may_be_omni_trash():
    def with_red_five_left(suit, letter):
        cards = ["R2", "R3", "R4", *(f"{letter}{rank}" for rank in range(1, 6))]
        plays = "; ".join(f"p {card} 1" for card in cards)
        hands = ("Y1 Y1 G1 G1 R2", "B1 R5 B1 Y2 R1")
        moves, draws = f"c Bob red; p R1; {plays}", " ".join(cards[1:])
        return read(*hands, moves=moves, draws=draws, variant=f"{suit} (5 Suits)")

    assert due(with_red_five_left("Rainbow", "M"), "Bob") == [4]
    assert due(with_red_five_left("Omni", "O"), "Bob") == []


def test_brown_saves_twos_and_fives_by_colour_and_other_colours_do_not():
    for card in ("N2", "N5"):
        reading = suited("Brown", f"{card} R3 G3 B3 R2", "c Bob brown")
        assert (meant(reading), thinks(reading, "Bob", 5)) == ("save", "N1 N2 N5")
    assert meant(suited("Brown", "G2 R3 Y2 B3 R2", "c Bob green")) == "unexplained"


def test_brown_on_the_chop_of_a_player_with_a_play_is_a_play_clue():
    bob = "N1 R3 G3 B3 R1"
    assert due(suited("Brown", bob, "c Bob red; c Alice 5; c Bob brown"), "Bob") == [1, 5]
    assert due(suited("Brown", bob, "c Bob brown"), "Bob") == []


def test_brown_again_starts_the_oldest_brown_card_and_moves_no_chop():
    reading = suited("Brown", "N1 R3 N4 B3 R2", "c Bob brown; c Alice 5; c Bob brown")
    assert (meant(reading), due(reading, "Bob"), moved(reading, "Bob")) == ("play", [5], [])


def test_a_number_with_nothing_else_to_say_names_the_slot_of_a_brown_card():
    opening = "c Bob 3; c Alice 5; c Bob brown; c Cathy 4; c Alice yellow"
    reading = suited("Brown", "G3 N5 N1 N4 N3", f"{opening}; c Bob 3", clue_tokens=10)
    assert (meant(reading), due(reading, "Bob")) == ("play", [3])
    wrong = suited("Brown", "G3 N5 N4 N1 N3", f"{opening}; c Bob 3", clue_tokens=10)
    assert meant(wrong) == "unexplained"


@pytest.mark.parametrize(
    ("suit", "card", "save", "other"),
    [
        ("Black", "K3", "black", "3"),
        ("Black", "K2", "2", "black"),
        ("Dark Pink", "I4", "pink", "4"),
        ("Dark Brown", "N3", "brown", None),
        ("Gray", "A3", "3", None),
        ("Dark Rainbow", "M4", "4", "red"),
        ("Dark Prism", "I3", "3", "green"),
        ("Dark Omni", "O3", "5", "3"),
        ("Muddy Rainbow", "M5", "red", "blue"),
        ("Cocoa Rainbow", "M3", "red", "blue"),
        ("Reversed", "P1", "1", "purple"),
    ],
)
def test_each_special_suit_has_its_own_save(suit, card, save, other):
    bob = f"{card} Y1 Y1 Y2 Y2"
    assert meant(suited(suit, bob, f"c Bob {save}")) == "save"
    assert other is None or meant(suited(suit, bob, f"c Bob {other}")) != "save"


def test_black_also_saves_a_two_when_it_points_at_another_card():
    assert meant(suited("Black", "K2 Y1 K4 Y2 Y2", "c Bob black")) == "save"


def test_a_family_table_saves_a_black_card_with_either_clue():
    assert meant(suited("Black", "K3 Y1 Y1 Y2 Y2", "c Bob 3", under=BASIC)) == "save"


def test_a_reversed_two_is_not_saved_like_other_twos():
    assert meant(suited("Reversed", "G2 Y1 Y1 R3 G3", "c Bob 2")) == "save"
    assert meant(suited("Reversed", "P2 Y1 Y1 R3 G3", "c Bob 2")) == "unexplained"


def test_ones_again_name_the_reversed_one():
    moves = "c Bob 1; p R1; c Bob 1"
    reading = suited("Reversed", "G3 R1 P1 G1 B3", moves, draws="R3")
    assert (meant(reading), thinks(reading, "Bob", 4), due(reading, "Bob")) == ("fix", "P1", [3])


def test_with_black_powder_a_five_off_chop_is_a_play_clue():
    hands = (FIVE_FIRST, "R3 G3 B3 K5 R2", IDLE)
    reading = read(*hands, moves="c Bob 5", variant="Black Powder")
    assert (meant(reading), due(reading, "Bob")) == ("play", [2])
    assert read_game(story(*hands, variant="Black Powder"), H_GROUP).conventions == H_GROUP


def test_a_rainbow_prompt_asks_for_the_card_with_most_clues():
    def prompted(bob, opening):
        moves = f"{opening}; p R1; c Alice 5; c Cathy red"
        return due(suited("Rainbow", bob, moves, cathy="Y3 Y4 G4 B4 R3", draws="Y1"), "Bob")

    assert prompted("R2 G3 M4 B3 R1", "c Bob 2; c Cathy 4; c Bob red; c Cathy 4") == [5]
    assert prompted("G3 R2 M4 B3 R1", "c Bob red") == [3]


def test_a_spare_five_keeps_the_next_players_null_chop():
    cathy = "R4 Y4 G4 B4 G5"
    reading = suited("Null", "U5 R3 G3 B3 R2", "c Cathy 5", cathy=cathy)
    assert (meant(reading), moved(reading, "Bob")) == ("chop_move", [5])
    assert meant(suited("Null", "U4 R3 G3 B3 R2", "c Cathy 5", cathy=cathy)) == "unexplained"


def test_a_spare_five_asks_a_player_with_a_play_for_their_oldest_null_card():
    moves = "c Bob red; c Alice 5; d R4; c Cathy 5"
    reading = suited("Null", "U1 G3 B3 Y2 R1", moves, cathy="R4 Y4 G4 B4 G5", draws="Y1")
    assert (meant(reading), due(reading, "Bob")) == ("play", [1, 5])


def test_pointing_again_at_a_known_play_asks_for_the_next_players_null_chop():
    details = {"cathy": "R4 Y4 B3 B4 G1", "clue_tokens": 10}
    moves = "c Cathy 1; c Alice 5; c Alice yellow; c Cathy green"
    assert due(suited("Null", "U1 G3 B3 Y2 R3", moves, **details), "Bob") == [5]
    assert due(suited("White", "W1 G3 B3 Y2 R3", moves, **details), "Bob") == []
