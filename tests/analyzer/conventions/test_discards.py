"""Discards that hand a card on, warn, earn a token or name a slot."""

from tests.analyzer.conventions.read_stories import (
    FOURS,
    due,
    level,
    meant,
    moved,
    read,
    thinks,
)


def test_a_sarcastic_discard_with_two_candidates_names_one_once_the_other_is_ruled_out():
    hands = ("Y2 G2 R2 G4 B4", "R2 Y3 G3 B3 W3", FOURS)
    moves = "c Bob 2; c Alice 2; c Bob red; c Cathy 4; d R2"
    reading = read(*hands, moves=moves, draws="W1")
    assert (meant(reading), thinks(reading, "Alice", 3)) == ("sarcastic_discard", "R2 Y2 G2 B2 W2")
    assert thinks(read(*hands, moves=f"{moves}; c Alice green", draws="W1"), "Alice", 3) == "R2"


def test_a_second_copy_that_the_giver_holds_unknowingly_is_read_as_that_and_handed_back():
    hands = ("R2 Y4 G4 B4 W4", "Y3 G3 B3 W3 R2", "Y4 G4 B4 W4 R1")
    moves = "c Cathy red; c Alice 2; p R1; c Bob 2"
    assert thinks(read(*hands, moves=moves, draws="R4"), "Bob", 1) == "R2"
    assert due(read(*hands, moves=f"{moves}; d R2", draws="R4 R3"), "Alice") == [5]
    assert due(read(*hands, moves=moves, draws="R4", under=level(2)), "Bob") == [2]


def test_a_finessed_card_may_be_thrown_unseen_if_the_giver_has_its_twin_clued():
    hands = ("R2 Y4 G4 B4 W4", "Y1 G3 B3 W3 R3", "Y4 G4 B4 W4 R1")
    moves = "c Cathy red; c Alice 2; p R1; c Bob red; d Y1; d R2"
    reading = read(*hands, moves=moves, draws="R2 Y3 Y3")
    assert (meant(reading), due(reading, "Alice")) == ("sarcastic_discard", [5])
    assert due(read(*hands, moves=moves, draws="R2 Y3 Y3", under=level(9)), "Alice") == []


def test_a_gentlemans_discard_is_followed_through_a_layer_but_not_past_a_misplay():
    def after(layer):
        hands = (f"Y4 G4 B4 R1 {layer}", "R4 Y3 G3 B3 W3", "W5 Y4 G4 B4 R1")
        return read(*hands, moves=f"c Cathy red; c Cathy 5; d R1; p {layer}", draws="W4 W4")

    layered = after("G1")
    assert (meant(layered, 3), due(layered, "Alice")) == ("gentlemans_discard", [2])
    assert (meant(after("G2"), 3), due(after("G2"), "Alice")) == (None, [])


def _throwing_trash_beside_a_play(chop):
    hands = ("Y4 G4 R1 R1 B1", f"{chop} Y3 G3 B3 W3", FOURS)
    moves = "c Cathy 4; c Alice 1; c Alice red; p R1 3; c Cathy 4; d R4; d R1"
    return read(*hands, moves=moves, draws="W4 W2 W2")


def test_a_shout_keeps_any_needed_card_at_any_number_of_tokens():
    shout = _throwing_trash_beside_a_play("R4")
    assert (meant(shout), moved(shout, "Bob")) == ("scream", [5])
    assert meant(_throwing_trash_beside_a_play("R1")) is None


def test_a_discard_that_lets_the_next_player_save_a_third_moves_nothing():
    def with_chop(card):
        hands = (f"{card} Y4 G4 B4 W4", "Y3 G3 B3 W3 R1", "R5 Y4 G4 B4 W4")
        return read(*hands, moves="c Bob red; d Y3", clue_tokens=1)

    for card in ("W5", "G1", "G2"):
        assert (meant(with_chop(card)), moved(with_chop(card), "Cathy")) == (
            "generation_discard",
            [],
        )
    assert (meant(with_chop("G3")), moved(with_chop("G3"), "Cathy")) == ("scream", [5])


def test_a_chop_move_is_undone_if_the_next_discard_loses_a_last_copy():
    def moved_after(card):
        hands = (FOURS, f"Y3 R5 {card} B3 W3", "W5 G3 G4 B4 W4")
        moves = f"c Cathy 5; c Cathy 5; d G3; c Bob 5; d {card}"
        return moved(read(*hands, moves=moves, draws="R1 R1"), "Bob")

    assert moved_after("G2") == [5]
    assert moved_after("G3") == []


def _with_two_fives_left(move):
    """Late on, they are Alice's newest card and Bob's, and Cathy is to move."""
    order = [f"{suit}{rank}" for suit in "RYGBW" for rank in range(1, 6)]
    order = [card for card in order if card not in ("B5", "W5")]
    spare = [f"{suit}{rank}" for suit in "RYGBW" for rank in (1, 1, 2, 3, 4)]
    hands = [" ".join([*spare[4 * seat : 4 * seat + 4], order[seat]]) for seat in range(3)]
    draws = " ".join([*order[3:], *spare[12:22], "B5", "W5", "W2"])
    moves = [f"p {card} 1" for card in order] + [f"d {card} 1" for card in spare[12:18]]
    moves += ["d Y3 5", "d R1 5", "d R4 5"]
    return read(*hands, moves="; ".join([*moves, move]), draws=draws, discard_at_max_clues=True)


def test_a_misplay_where_a_discard_would_have_done_asks_two_players_for_that_slot():
    misplay = _with_two_fives_left("p W1 1")
    assert meant(misplay) == "positional_discard"
    assert (due(misplay, "Alice"), due(misplay, "Bob")) == ([1], [1])


def test_a_discard_asks_only_the_last_player_for_whom_the_slot_works():
    assert due(_with_two_fives_left("d W1 1"), "Alice") == []
    assert due(_with_two_fives_left("d W1 1; c Bob 1"), "Bob") == [1]
    assert due(_with_two_fives_left("d W1 1; p B5"), "Bob") == []
