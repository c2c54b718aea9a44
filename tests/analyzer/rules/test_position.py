import pytest

from analyzer.replay.game import replay
from analyzer.replay.scoring import outcome
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.referee import after
from analyzer.rules.seat_view import SeatView, count_deals, narrowed
from analyzer.rules.sets import each_identity, only
from schemas import Character, IllegalMoveError, LogError
from tests.helpers import BASIC, NEWEST_CHOP, sample_log, story, story_log

HANDS = ("R1 R2 R3 R4 R5", "Y1 G1 B2 B3 W4")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("d R1", "turn 1: Alice discards, but all 8 clue tokens are available"),
        ("c Alice 1", "turn 1: Alice gives a clue to themselves"),
        ("c Bob 5", "turn 1: Alice says '5' to Bob, but that touches no card"),
        ("c Bob 1; c Alice 1;" * 4 + "c Bob 1", "turn 9: Alice gives a clue, but no clue token"),
        ("p Y1", "turn 1: Alice does not hold the yellow 1"),
        ("p R1 6", "no slot 6"),
        ("p R5; p W4; p R4; p Y1", "turn 4: the game is already over"),
    ],
)
def test_an_illegal_move_names_its_turn_and_rule(moves, message):
    with pytest.raises(IllegalMoveError, match=message):
        story(*HANDS, moves=moves)


@pytest.mark.parametrize(
    ("moves", "rule", "tokens"),
    [
        ("d R1", {"discard_at_max_clues": True}, 8),
        ("c Bob 5", {"empty_clues": True}, 7),
        ("c Alice 1", {"self_clues": True}, 7),
        ("c Bob 1; d Y1", {"clue_tokens": 10}, 10),
    ],
)
def test_house_rules_let_moves_through(moves, rule, tokens):
    assert story(*HANDS, moves=moves, **rule).positions[-1].clue_tokens == tokens


def test_one_fuse_ends_the_game_on_the_first_misplay():
    assert outcome(story(*HANDS, moves="p R2", fuses=1)) == "strikeout"


def test_a_five_returns_a_token_unless_all_are_there():
    hands = ("R1 R3 R5 Y1 Y2", "R2 R4 G1 G2 G3")
    assert story(*hands, moves="p R1; p R2; p R3; p R4; p R5").positions[-1].clue_tokens == 8
    game = story(*hands, moves="p R1; p R2; p R3; p R4; c Bob 1; c Alice 5; p R5")
    assert game.last.clue_tokens == 7


def test_a_card_above_a_gap_is_not_critical():
    game = story(
        "B3 B4 R1 R2 R3",
        "B3 B4 G1 G2 G3",
        moves="c Bob 1; d B3; c Bob 1; d B4; c Bob 1; c Alice 1; d B3",
    )
    blue_4 = game.last.face(1)
    assert game.positions[-2].fireworks.critical & blue_4
    assert not game.last.fireworks.critical & blue_4
    assert game.last.max_score == 22


def test_knowledge_uses_the_negative_side_and_the_cards_in_sight():
    position = story("R5 Y5 G5 R1 R2", "W5 G1 G2 G3 G4", moves="c Bob 5").positions[-1]
    names = position.setup.variant.card_names
    could = {
        card: [names[i] for i in each_identity(mask)]
        for card, mask in SeatView(position, 1).could_be.items()
    }
    assert could[5] == ["B5", "W5"]
    assert len(could[6]) == 20
    assert SeatView(position, 1).odds(5) == (0, 1, 0)
    assert (BASIC.chop(position, 1), NEWEST_CHOP.chop(position, 1)) == (6, 9)


def test_multicolor_answers_every_colour_and_cannot_be_named():
    hands = ("R1 R2 R3 R4 R5", "M1 G1 W2 B3 W4")
    assert story(*hands, moves="c Bob white", variant="Multicolor").positions[-1].pointed == (
        5,
        7,
        9,
    )
    assert story(*hands, moves="c Bob multicolor", variant="Sixth Suit").positions[-1].pointed == (
        5,
    )
    with pytest.raises(LogError, match="not a clue in Multicolor"):
        story(*hands, moves="c Bob multicolor", variant="Multicolor")


def test_playing_to_the_end_is_lost_with_a_needed_card_and_outlasts_the_deck():
    assert outcome(story(*HANDS, moves="p R5", all_or_nothing=True)) == "lost_card"
    game = replay(sample_log("all-or-nothing"))
    assert sum(position.deck_size == 0 for position in game.positions) > game.setup.seats + 1
    assert outcome(game) == "perfect"


def test_card_cycling_makes_the_givers_chop_new():
    assert story(*HANDS, moves="c Bob 1", card_cycle=True).positions[-1].hands[0] == (1, 2, 3, 4, 0)


@pytest.mark.parametrize(
    ("first", "moves", "seats"),
    [
        ("Genius", "c Bob yellow; c Bob 1; p Y1", [0, 0, 1, 2]),
        ("Contrarian", "p R1; p G2; p Y1; c Bob 2", [0, 2, 1, 0, 1]),
        (
            "Panicky",
            "c Bob 1; c Alice 1; c Bob 1; c Bob 1; c Alice 1; c Bob 1; d R1; d R2",
            [0, 1, 2, 0, 1, 2, 0, 0, 1],
        ),
    ],
)
def test_characters_that_change_the_turn_order(first, moves, seats):
    cast = tuple(Character(name=name) for name in (first, "Miser", "Greedy"))
    log = story_log(*HANDS, "G2 G3 G4 G5 W1", moves=moves).model_copy(update={"characters": cast})
    assert [position.seat for position in replay(log).positions] == seats


def test_a_double_action_that_draws_the_last_card_leaves_the_final_round_whole():
    cast = (Character(name="Panicky"), Character(name="Miser"))
    log = story_log(*HANDS).model_copy(update={"characters": cast})
    position = replay(log).positions[0].replace(drawn=49, half_tokens=0)
    for _ in range(2):
        position = after(position, DiscardMove(position.hands[position.seat][0]))
    assert (position.seat, position.turns_left) == (1, 2)


def test_a_position_is_a_value():
    start, again = (story(*HANDS).last for _ in range(2))
    assert start is not again
    assert {start} == {again}
    ones = start.setup.variant.clue_by_name["1"]
    assert after(start, ClueMove(1, ones)) == story(*HANDS, moves="c Bob 1").last != start
    assert start == again
    assert start != story(*HANDS[::-1]).last


@pytest.mark.parametrize("rules", [{}, {"open_hands": True}])
def test_a_view_holds_neither_the_seats_cards_nor_the_deck(rules):
    view = SeatView(story(*HANDS, draws="G5 B5", **rules).last, 0)
    assert [card for card in range(50) if view.position.is_known(card)] == [5, 6, 7, 8, 9]
    assert view == SeatView(story(*HANDS, draws="B5 W1", **rules).last, 0)


def test_a_card_known_in_one_slot_is_in_no_other():
    game = story("R5 Y5 G5 R1 R2", "W5 B5 G2 G3 G4", moves="c Bob 5; c Alice 1; c Bob white")
    names = game.setup.variant.card_names
    assert [names[i] for i in each_identity(SeatView(game.last, 1).could_be[6])] == ["B5"]


def test_two_cards_that_share_two_copies_leave_none_for_a_third():
    a, b, c = (only(identity) for identity in range(3))
    assert narrowed([a | b, a | b, a | b | c], unseen=a + b + 2 * c) == [a | b, a | b, c]
    assert narrowed([a | b, a | b, a | b | c], unseen=2 * a + b + c) == [a | b, a | b, a | b | c]


def test_odds_take_the_whole_hand_together():
    # One card is a red 1, and another is a red or a yellow 1. Of the two reds and the one yellow
    # that their holder cannot see, that leaves one of each for the second card.
    red, yellow = only(0), only(5)
    unseen = 2 * red + yellow
    assert count_deals([yellow, red], unseen) / count_deals([red | yellow, red], unseen) == 1 / 2


def test_a_quackers_clue_points_at_cards_and_says_nothing():
    cast = (Character(name="Quacker"), Character(name="Miser"))
    log = story_log(*HANDS, moves="c Bob 1; c Alice 1").model_copy(update={"characters": cast})
    last = replay(log).last
    assert (last.is_touched(5), last.allowed[5]) == (True, last.setup.variant.everything)
    assert len(each_identity(last.allowed[0])) == 5
