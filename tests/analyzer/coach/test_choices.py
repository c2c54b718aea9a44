"""Positions in which the right move is beyond doubt. Hands are oldest card first."""

import pytest

from analyzer.coach.candidate import Flaw, Purpose
from tests.analyzer.coach.positions import after_story, best, end_game
from tests.helpers import BASIC, H_GROUP

EITHER = pytest.mark.parametrize("under", [BASIC, H_GROUP])
IDLE = "R4 Y4 G4 B4 W4"
FINESSE = ("R3 Y3 G3 B3 W3", "Y4 G4 B4 W4 R1", "Y4 G4 B4 W4 R2")


@EITHER
def test_it_saves_a_five_on_the_next_chop(under):
    weighed = after_story(IDLE, "B5 Y3 G3 R3 W3", "Y4 G4 B4 W4 R1", under=under)
    assert best(weighed) == "say '5' to Bob"
    assert weighed["say '5' to Bob"].purpose is Purpose.SAVE


@EITHER
def test_it_plays_what_it_was_told_to_and_guesses_nothing(under):
    weighed = after_story(IDLE, "Y3 G3 B3 W3 R1", moves="c Bob red", under=under)
    assert best(weighed) == "play the card in slot 1"
    assert weighed["play the card in slot 2"].flaw is Flaw.MAY_NOT_FIT
    assert weighed["discard the card in slot 2"].flaw is Flaw.NOT_CHOP


def test_only_h_group_gives_a_finesse_and_answers_one():
    weighed = after_story(*FINESSE)
    assert weighed[best(weighed)].purpose is Purpose.SEVERAL_PLAYS
    assert best(weighed).endswith("Cathy")
    assert not after_story(*FINESSE, under=BASIC)["say 'red' to Cathy"].is_sound

    answer = after_story(*FINESSE, moves="c Cathy red")
    assert best(answer) == "play the card in slot 1"
    assert answer["discard the card in slot 5"].flaw is Flaw.OWES_BLIND_PLAY
    assert not after_story(*FINESSE, moves="c Cathy red", under=BASIC)[best(answer)].is_sound


@EITHER
def test_a_clue_that_would_get_the_wrong_card_played_is_unsound(under):
    weighed = after_story("R3 Y3 G3 B3 W3", "Y4 G4 R1 W4 R4", under=under)
    assert best(weighed) == "say '1' to Bob"
    assert weighed["say 'red' to Bob"].flaw is Flaw.MISREAD
    assert weighed["say 'red' to Bob"].cards == (9,)


@EITHER
def test_it_stops_a_teammate_from_playing_a_second_copy(under):
    moves = "c Bob 1; p R1 5"
    weighed = after_story(IDLE, "R1 R1 G3 W3 Y3", moves=moves, draws="B3", under=under)
    assert best(weighed) == "say 'red' to Bob"
    assert weighed[best(weighed)].purpose is Purpose.FIX


def test_it_asks_for_no_blind_play_of_a_team_that_breaks_the_conventions():
    hands = (IDLE, "Y3 G3 B3 W3 R3", "Y4 G4 B4 W4 R4")
    steady = "c Bob 3; d Y3; d Y4"
    erratic = "c Bob 3; p Y3; d W4"
    verdicts = [
        after_story(*hands, moves=moves, draws="R1 R2", discard_at_max_clues=True)
        for moves in (steady, erratic)
    ]
    assert [weighed["say '2' to Cathy"].is_sound for weighed in verdicts] == [True, False]


@EITHER
def test_it_stalls_so_that_a_teammate_has_time_for_two_fives(under):
    hands = ("r1 r1 y1 y1 g1", "g1 b1 b1 w1 w1", "r2 y2 g2 R5 Y5")
    weighed = end_game(*hands, deck="b2", unplayed="R5 Y5", tokens=4, under=under)
    stall = weighed[best(weighed)]
    assert (stall.purpose, stall.cards) == (Purpose.BUY_TIME, (13, 14))
    assert weighed["discard the card in slot 5"].flaw is Flaw.WASTES_TIME


@EITHER
def test_its_last_turn_tries_for_the_missing_card_unless_a_miss_ends_the_game(under):
    hands = ("r1 r1 y1 y1 w5", "g1 b1 b1 w1 w1")
    tries = [
        best(end_game(*hands, deck="", unplayed="W5", tokens=2, strikes=strikes, under=under))
        for strikes in (1, 2)
    ]
    assert tries[0] == "play the card in slot 1"
    assert not tries[1].startswith("play")
