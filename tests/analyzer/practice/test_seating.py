from random import Random

import pytest

from analyzer.formats.native import write_native
from analyzer.practice.seating import fresh_deal, taken_over
from analyzer.replay.game import replay
from analyzer.rules.variant import UNKNOWN
from analyzer.rules.variant_names import BOXED, find_variant
from schemas import HanabiError
from tests.helpers import as_recorded, only_game, sample_log, story

HANDS = ("R1 Y2 G3 B4 W5", "Y1 R2 B3 W4 G5")


def deal(name="Sam", seats=3, variant="Standard", seed=0):
    return fresh_deal(name, seats, find_variant(variant), Random(seed), seats - 1)


@pytest.mark.parametrize("variant", BOXED)
def test_a_fresh_deal_seats_the_person_last_and_its_log_names_the_coaches(variant):
    game = only_game(write_native(deal(variant=variant).log))
    assert game.setup.players == ("Coach Ada", "Coach Ben", "Sam")
    assert (game.log.coached.players, game.log.coached.from_turn) == (game.setup.players[:2], 1)
    assert game.fully_known and game.deck != deal(variant=variant, seed=1).deck


def test_the_person_takes_the_seat_that_they_choose():
    game = fresh_deal("Sam", 3, find_variant("Standard"), Random(0), 1)
    assert game.setup.players == ("Coach Ada", "Sam", "Coach Ben")
    with pytest.raises(HanabiError, match="3 players has no seat 4"):
        fresh_deal("Sam", 3, find_variant("Standard"), Random(0), 3)


def test_no_coach_has_the_persons_name():
    assert deal(" coach ADA ").setup.players == ("Coach Ben", "Coach Cleo", "coach ADA")
    game = taken_over(story(*HANDS), 1, 0, "Coach Bob", Random(0))
    assert game.setup.players == ("Coach Bob", "Coach Ada")


def test_two_spellings_of_an_accent_are_one_name():
    game = story(*HANDS).with_names(("Alice", "Zo\u00e9"))
    assert taken_over(game, 1, 0, "Coach Zoe\u0301", Random(0)).setup.players[1] == "Coach Ada"


@pytest.mark.parametrize("name", ["", "  ", "x" * 101])
def test_a_name_is_needed(name):
    with pytest.raises(HanabiError, match="enter your name"):
        deal(name)


def test_playing_on_keeps_the_cards_the_rules_and_the_moves_before_that_turn():
    moves = "c Alice red; p R1; c Alice 2"
    game = story(*HANDS, moves=moves, starting_player="Bob", fuses=2)
    taken = taken_over(game, 3, 0, "Sam", Random(0))
    assert taken.setup.players == ("Sam", "Coach Bob")
    assert (taken.deck, taken.moves) == (game.deck, game.moves[:2])
    assert (taken.setup.first_seat, taken.setup.rules.fuses) == (1, 2)
    assert (taken.log.coached.players, taken.log.coached.from_turn) == (("Coach Bob",), 3)
    again = taken_over(taken, 3, 0, "Kim", Random(0))
    assert again.setup.players == ("Kim", "Coach Bob")


@pytest.mark.parametrize("with_slots", [True, False])
def test_unnamed_cards_are_dealt_at_random_and_named_ones_stay(with_slots):
    log = sample_log("missed-save")
    game = replay(as_recorded(log.model_copy(update={"actions": log.actions[:30]}), with_slots))
    assert game.unknown_in_hands
    taken = [taken_over(game, 25, 1, "Sam", Random(seed)) for seed in range(3)]
    assert len({each.deck for each in taken}) == 3
    for each in taken:
        assert each.fully_known and each.moves == game.moves[:24]
        assert all(old in (UNKNOWN, new) for old, new in zip(game.deck, each.deck, strict=True))
        assert not with_slots or each.last.allowed == game.positions[24].allowed


@pytest.mark.parametrize(
    ("details", "turn", "seat", "reason"),
    [
        ({}, 0, 0, "no turn 0"),
        ({}, 2, 0, "no turn 2"),
        ({}, 1, 2, "only 2 seats"),
        ({"card_cycle": True}, 1, 0, "do not know this game's rules"),
        ({"fuses": 1, "moves": "p W5"}, 2, 0, "game is over"),
    ],
)
def test_a_position_that_coaches_cannot_play_on_says_why(details, turn, seat, reason):
    with pytest.raises(HanabiError, match=reason):
        taken_over(story(*HANDS, **details), turn, seat, "Sam", Random(0))
