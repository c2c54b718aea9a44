"""The reader as `review` shows it: choosing a profile, the JSON and the terminal."""

import json

import pytest

from analyzer import api
from schemas import GameLog, HanabiError
from tests.analyzer.conventions.read_stories import FOURS
from tests.helpers import invoke, sample, story_log

HANDS = (FOURS, "Y3 G3 B3 W3 R1", "Y4 G4 B4 R2 W4")
FINESSE = story_log(*HANDS, moves="c Cathy red; p R1; p R2")


def test_auto_takes_an_answered_finesse_for_the_first_level():
    review = api.review(FINESSE, grades=False)
    assert (review.to_dict()["conventions"], review.to_dict()["level"]) == ("h-group", 1)
    assert "Clues read as h-group, level 1, chosen from the moves." in review.to_text()


@pytest.mark.parametrize(
    ("bob", "cathy", "moves", "needed"),
    [
        ("Y4 G4 B4 R2 W4", "Y3 G3 B3 W3 R1", "c Bob red; d Y4; p R1", 2),
        ("Y3 G3 B3 W3 B1", "Y4 G4 B4 R2 W4", "c Cathy red; p B1; d Y4; d R4; d Y3", 11),
        ("Y3 G3 B3 W3 B1", "Y4 G4 B4 R3 W4", "c Cathy 3; p B1; d Y4; d R4; d Y3", 13),
    ],
)
def test_auto_chooses_the_lowest_level_that_explains_the_game(bob, cathy, moves, needed):
    log = story_log(FOURS, bob, cathy, moves=moves, discard_at_max_clues=True)
    assert api.review(log, grades=False).to_dict()["level"] == needed
    assert api.review(log, grades=False, level=1).to_dict().get("level", 1) == 1


def test_auto_takes_plain_play_for_basic():
    data = api.review(story_log(*HANDS, moves="c Bob red; p R1"), grades=False).to_dict()
    assert data["conventions"] == "basic"
    assert "level" not in data


def test_auto_takes_a_two_save_for_h_group():
    log = story_log(FOURS, "R2 Y3 G3 B3 W3", moves="c Bob 2; d Y3")
    assert api.review(log, grades=False).to_dict()["conventions"] == "h-group"


@pytest.mark.parametrize(
    ("log", "chop", "why"),
    [
        (FINESSE, "newest", "discards the oldest"),
        (
            story_log("R1 R2 R3 R4 R5", "Y1 Y2 Y3 Y4 Y5", variant="Clue Starved (5 Suits)"),
            "oldest",
            "this variant",
        ),
        (story_log(*HANDS, card_cycle=True), "oldest", "these rules"),
    ],
)
def test_a_game_that_h_group_does_not_cover_is_read_as_basic_and_says_so(log, chop, why):
    review = api.review(log, conventions="h-group", chop=chop, grades=False)
    assert review.to_dict()["conventions"] == "basic"
    assert why in review.to_text()


@pytest.mark.parametrize(
    "variant", ["Sixth Suit", "Short Sixth Suit", "Multicolor", "Black Powder"]
)
def test_h_group_covers_the_boxed_sixth_suits(variant):
    log = story_log(*HANDS, moves="c Cathy red; p R1", variant=variant)
    assert api.review(log, grades=False).to_dict()["turns"][0]["meaning"]["kind"] == "finesse"


def test_the_json_holds_meanings_and_beliefs():
    clue, answer, _ = api.review(FINESSE, beliefs=True, grades=False).to_dict()["turns"]
    assert (clue["meaning"]["kind"], clue["meaning"]["focus"]) == ("finesse", 13)
    assert clue["meaning"]["links"] == [{"kind": "finesse", "player": 1, "index": 9}]
    newest = answer["beliefs"][-1]
    assert (newest["index"], newest["could_be"], newest["play"]) == (9, ["R1"], True)
    assert newest["why"] == [{"turn": 1, "reason": "finesse"}]
    assert "beliefs" not in api.review(FINESSE, grades=False).to_dict()["turns"][0]


def test_the_terminal_tells_beliefs_turn_by_turn():
    text = api.review(FINESSE, beliefs=True, grades=False).to_text()
    assert "Bob's slot 1 read as the red 1, to play now (finessed on turn 1)." in text
    assert "Turn by turn" not in api.review(FINESSE, grades=False).to_text()


def test_a_clue_about_a_card_that_nobody_recorded_says_so():
    log = story_log(FOURS, "Y3 G3 B3 R1 W3").model_dump()
    log |= {"deck": ["?"] * 10, "actions": [{"to": "Bob", "clue": "red", "slots": [2]}]}
    data = api.review(GameLog(**log), conventions="h-group", grades=False).to_dict()
    assert data["turns"][0]["meaning"]["kind"] == "unrecorded"


def test_the_command_takes_a_profile_and_a_level():
    flags = ("--conventions", "h-group", "--level", "3", "--beliefs", "--json")
    data = json.loads(invoke("review", sample("noted"), "--no-grades", *flags).output)
    assert (data["conventions"], data["level"]) == ("h-group", 3)
    assert all(turn["beliefs"] for turn in data["turns"])
    assert invoke("review", sample("noted"), "--level", "14").exit_code == 2


@pytest.mark.parametrize("wrong", [{"conventions": "expert"}, {"level": 0}, {"level": "3"}])
def test_the_api_refuses_an_unknown_profile_or_level(wrong):
    with pytest.raises(HanabiError, match=next(iter(wrong))):
        api.review(FINESSE, **wrong)
