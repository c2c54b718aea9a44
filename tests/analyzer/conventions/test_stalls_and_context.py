"""Clues that mean less than they seem to, or that are about another card."""

from tests.analyzer.conventions.read_stories import (
    FIVE_ON_CHOP,
    FOURS,
    due,
    level,
    meant,
    moved,
    read,
    thinks,
)


def test_a_fix_promises_nothing_of_a_new_card_that_it_touches():
    hands = (FOURS, "Y3 R1 R1 B3 R4", FIVE_ON_CHOP)
    reading = read(*hands, moves="c Bob 1; p R1 4; c Bob red", draws="G3")
    assert (meant(reading), due(reading, "Bob")) == ("fix", [])
    below = read(*hands, moves="c Bob 1; p R1 4; c Bob red", draws="G3", under=level(2))
    assert due(below, "Bob") == [2]


def test_a_locked_player_left_with_no_token_plays_their_likeliest_card():
    hands = ("Y4 G4 B4 W4 R1", "Y2 G5 B5 G2 R2", FIVE_ON_CHOP)
    moves = "c Bob 2; c Alice red; c Bob 5; p R1"
    assert due(read(*hands, moves=moves, draws="Y3", clue_tokens=3), "Bob") == [1]
    assert due(read(*hands, moves=moves, draws="Y3", clue_tokens=4), "Bob") == []
    assert due(read(*hands, moves=moves, draws="Y3", clue_tokens=3, under=level(8)), "Bob") == []


def test_at_eight_tokens_a_colour_may_only_save_unless_a_better_clue_was_in_sight():
    def with_cathys(card):
        hands = (FOURS, "Y3 W3 B3 G3 R1", f"R1 Y3 B3 W3 {card}")
        return read(*hands, moves="c Bob red; p R1; d R1; c Bob green", draws="R3 R4")

    assert (meant(with_cathys("G3")), due(with_cathys("G3"), "Bob")) == ("stall", [])
    assert due(with_cathys("B1"), "Bob") == [2]


def test_a_tempo_clue_that_starts_a_second_players_card_moves_no_chop():
    def with_cathys(card, color):
        hands = (FIVE_ON_CHOP, "Y3 G3 B3 R2 R1", f"{card} {card} Y4 G4 B4")
        moves = f"c Bob red; p R1; d {card} 5; c Cathy {color}; c Alice 5; c Bob 2"
        reading = read(*hands, moves=moves, draws="W3 W4")
        return meant(reading), moved(reading, "Bob")

    assert with_cathys("R3", "red") == ("play", [])
    assert with_cathys("W2", "white") == ("chop_move", [5])


def test_the_same_clue_again_on_two_cards_asks_for_both():
    hands = (FIVE_ON_CHOP, "Y3 G3 R3 R2 R1", FOURS)
    reading = read(*hands, moves="c Bob red; p R1; c Bob red", draws="W3")
    assert (meant(reading), moved(reading, "Bob"), thinks(reading, "Bob", 3)) == ("play", [], "R3")
    below = read(*hands, moves="c Bob red; p R1; c Bob red", draws="W3", under=level(5))
    assert thinks(below, "Bob", 3) == "R3 R4 R5"


def test_if_the_chop_is_known_not_to_play_the_newest_card_is_meant():
    hands = (FOURS, "B3 Y3 G3 W3 R1", FIVE_ON_CHOP)
    details = {"moves": "c Bob 1; p R1; c Bob blue", "draws": "B1"}
    reading = read(*hands, **details)
    assert (meant(reading), due(reading, "Bob"), thinks(reading, "Bob", 1)) == ("play", [1], "B1")
    assert meant(read(*hands, **details, under=level(11))) == "unexplained"


def test_of_two_ones_that_the_last_player_could_have_clued_the_older_is_trash():
    hands = ("W5 Y4 G4 B4 R1", "Y3 G3 B3 W3 R4", "Y4 G4 R1 B1 W4")
    moves = "c Bob 4; c Alice red; c Alice 5; p R1; c Alice 5; c Alice 5; d Y4; c Cathy 1"
    reading = read(*hands, moves=moves, draws="R3 R3")
    assert (meant(reading), due(reading, "Cathy")) == ("play", [2])
    assert due(read(*hands, moves=moves, draws="R3 R3", under=level(11)), "Cathy") == [2, 3]


def test_in_the_end_game_a_second_copy_may_be_clued_to_relieve_a_busy_player():
    order = [f"{suit}{rank}" for suit in "RYGBW" for rank in range(1, 6)]
    order = [card for card in order if card not in ("R4", "R5", "B3", "B4", "B5", "W5")]
    hands = (f"Y1 Y1 G1 G1 {order[0]}", f"R1 R1 B1 R4 {order[1]}", f"R4 R5 W1 W1 {order[2]}")
    spare = [
        "B1",
        "R2",
        "R3",
        "Y2",
        "Y3",
        "G2",
        "G3",
        "B2",
        "W2",
        "W3",
        "Y4",
        "G4",
        "W4",
        "W5",
        "B3",
    ]
    moves = [f"p {card} 1" for card in order] + [f"d {card} 1" for card in spare[:10]]
    moves = "; ".join([*moves, "d Y4 1", "c Cathy red", "d W4 1", "c Bob 4"])
    details = {"moves": moves, "draws": " ".join(order[3:] + spare), "discard_at_max_clues": True}
    reading = read(*hands, **details)
    assert (meant(reading), thinks(reading, "Bob", 2), due(reading, "Bob")) == ("play", "R4", [2])
    assert 2 not in due(read(*hands, **details, under=level(7)), "Bob")
