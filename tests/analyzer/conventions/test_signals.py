"""Stalls, chop moves and discards that speak."""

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


def test_an_early_five_off_chop_is_a_stall_from_level_two():
    hands = (FOURS, "Y3 G3 R5 B3 W3", FOURS)
    assert meant(read(*hands, moves="c Bob 5")) == "stall"
    assert meant(read(*hands, moves="c Bob 5", under=level(1))) == "unexplained"


def test_a_five_next_to_chop_moves_it_once_the_early_game_is_over():
    hands = (FOURS, "Y3 R5 G3 B3 W3", FIVE_ON_CHOP)
    chop_move = read(*hands, moves="c Cathy 5; c Cathy 5; d Y4; c Bob 5", draws="R1")
    assert (meant(chop_move), moved(chop_move, "Bob")) == ("chop_move", [5])
    stall = read(*hands, moves="c Bob 5")
    assert (meant(stall), moved(stall, "Bob")) == ("stall", [])


def test_at_eight_tokens_a_card_outside_slot_one_may_be_saved():
    hands = ("W4 Y4 G4 B4 W5", "Y2 G2 R3 B2 W2", "Y5 R4 Y4 G4 B4")
    details = {"moves": "c Cathy 5; d Y2; c Bob 3", "draws": "G5"}
    reading = read(*hands, **details)
    assert (meant(reading), thinks(reading, "Bob", 4)) == ("stall", "R3 Y3 G3 B3 W3")
    assert due(reading, "Bob") == []
    assert due(read(*hands, **details, under=level(8)), "Bob") == [1]


def test_known_trash_moves_the_cards_behind_it_from_level_four():
    hands, draws = ("Y2 G2 Y1 R1 G1", "R4 Y4 G4 Y1 B1"), "W1 B4 R3 W4 G3"
    four_ones = "p R1; p Y1; p G1; p B1"
    details = {"moves": f"{four_ones}; p W1; c Alice 1", "draws": draws}
    reading = read(*hands, **details)
    assert (meant(reading), moved(reading, "Alice")) == ("chop_move", [4, 5])
    assert moved(read(*hands, **details, under=level(3)), "Alice") == []
    one_left = read(*hands, moves=f"{four_ones}; c Bob 4; c Alice 1", draws=draws)
    assert moved(one_left, "Alice") == []


def test_a_one_played_out_of_order_moves_the_next_chop():
    hands = (FOURS, "Y3 R1 G3 B1 W3", FOURS)
    skipped = read(*hands, moves="c Bob 1; p B1")
    assert (meant(skipped), moved(skipped, "Cathy")) == ("chop_move", [5])
    assert meant(read(*hands, moves="c Bob 1; p R1")) is None


def test_a_tempo_clue_on_one_card_moves_the_chop_from_level_six():
    hands = ("Y4 G4 B4 W4 R1", "R2 Y3 G3 B3 W3")
    details = {"moves": "c Bob 2; c Alice red; p R1; c Alice 4; c Bob red", "draws": "W5"}
    reading = read(*hands, **details)
    assert (meant(reading), moved(reading, "Bob"), due(reading, "Bob")) == ("chop_move", [4], [5])
    assert meant(read(*hands, **details, under=level(5))) == "play"


def test_discarding_in_place_of_a_play_screams_only_without_tokens():
    hands, moves = (FOURS, "Y3 G3 B3 W3 R1", "R5 Y4 G4 B4 W4"), "c Bob red; d Y3"
    scream = read(*hands, moves=moves, clue_tokens=1)
    assert (meant(scream), moved(scream, "Cathy")) == ("scream", [5])
    assert meant(read(*hands, moves=moves)) is None
    assert meant(read(*hands, moves=moves, clue_tokens=1, under=level(6))) is None


def test_discarding_a_known_play_points_to_its_twin_in_finesse_position():
    hands = (FIVE_ON_CHOP, "Y3 G3 B3 R1 W3")
    details = {"moves": "c Bob 1; c Alice 5; c Bob red; d Y4; d R1", "draws": "B5 G5"}
    reading = read(*hands, "Y4 G4 B4 W4 R1", **details)
    assert (meant(reading), due(reading, "Cathy")) == ("gentlemans_discard", [1])
    assert meant(read(*hands, "Y4 G4 B4 R1 W4", **details)) is None
    assert due(read(*hands, "Y4 G4 B4 W4 R1", **details, under=level(9)), "Cathy") == []


def test_discarding_a_known_card_that_cannot_play_yet_hands_it_on():
    bob = "R2 Y3 G3 B3 W3"
    details = {"moves": "c Bob 2; c Alice 5; c Bob red; d R2", "draws": "G5"}
    reading = read("W5 G4 B4 W4 R2", bob, **details)
    assert (meant(reading), thinks(reading, "Alice", 1)) == ("baton_discard", "R2")
    assert meant(read("W5 G4 B4 R2 W4", bob, **details)) is None


def test_discarding_a_known_card_names_its_clued_twin():
    hands = (FIVE_ON_CHOP, "Y3 G3 B3 R1 W3", "Y4 G4 B4 W4 R1")
    details = {"moves": "c Cathy 1; c Alice 5; c Bob red; c Bob 1; d R1", "draws": "G5"}
    reading = read(*hands, **details)
    assert (meant(reading), thinks(reading, "Cathy", 1)) == ("sarcastic_discard", "R1")
    assert meant(read(*hands, **details, under=level(2))) is None


def _last_round(move, discards=14):
    """One suit is left to finish, and Bob holds its 5 in slot 3."""
    order = [f"{suit}{rank}" for suit in "RYGBW" for rank in range(1, 6)][:-1]
    alice, bob = "R1 R1 Y1 Y1 " + order[0], "G1 G1 W5 B1 " + order[1]
    plays = "; ".join(f"p {card} 1" for card in order)
    draws = " ".join([*order[2:], "R2 R3 R4 Y2 Y3 Y4 G2 G3 G4 B2 B3 B4 W2 W3"])
    burns = "; ".join(f"d {card} 1" for card in draws.split()[22 : 22 + discards])
    return read(
        alice, bob, moves=f"{plays}; {burns}; {move}", draws=draws, discard_at_max_clues=True
    )


def test_late_on_an_unexpected_slot_asks_for_that_slot():
    for move in ("d Y1 3", "p Y1 3"):
        reading = _last_round(move)
        assert (meant(reading), due(reading, "Bob")) == ("positional_discard", [3])
    assert meant(_last_round("d R1 5")) is None


def test_with_more_cards_to_draw_a_misplay_is_only_an_accident():
    assert meant(_last_round("d Y1 3", discards=12)) == "positional_discard"
    assert meant(_last_round("p Y1 3", discards=12)) is None
