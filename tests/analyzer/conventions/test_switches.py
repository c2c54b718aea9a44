"""A group's own way: presets, switches, their stored form, and sets that make no sense."""

import json

import pytest

from analyzer import api
from analyzer.conventions.profile import TOP_LEVEL, Conventions, Profile, Rule
from analyzer.conventions.profile_names import (
    CLASHES,
    NEEDS,
    conventions_key,
    conventions_named,
    from_key,
)
from analyzer.words.switches import SWITCHES, conventions_text
from schemas import HanabiError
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
from tests.helpers import ROOT, invoke, sample, story_log

BGA = Conventions(profile=Profile.BGA)
BLUFF = (FOURS, "Y3 G3 B3 W3 B1", "Y4 G4 B4 R2 W4")


def test_every_switch_has_plain_words_and_a_place_in_the_manual():
    manual = (ROOT / "docs" / "players" / "conventions.md").read_text()
    assert set(SWITCHES) == set(Rule)
    assert [rule for rule in Rule if f"`{rule}`" not in manual] == []


@pytest.mark.parametrize("preset", [Conventions(), BGA, *map(level, range(1, TOP_LEVEL + 1))])
def test_no_preset_contradicts_itself(preset):
    assert all(NEEDS[rule] in preset.rules for rule in preset.rules & NEEDS.keys())
    assert not any(set(pair) <= preset.rules for pair in CLASHES)


def test_switches_survive_their_stored_form():
    chosen = conventions_named(None, "h-group", 5, ["Bluff, three-bluff"], ["five_stall"])
    assert conventions_key(chosen) == "oldest h-group 5 +bluff +three_bluff -five_stall"
    assert from_key(conventions_key(chosen)) == chosen
    assert conventions_text(chosen) == (
        "H-Group level 5, with bluffs and 3 bluffs, without 5 stalls"
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--conventions h-group --with bluf", "no switch called 'bluf'; did you mean bluff?"),
        ("--conventions h-group --with xyz", "the switches are loose_focus, "),
        ("--conventions h-group --without finesse", "reverse_finesse is on, but it needs finesse"),
        ("--conventions bga --with fix --without fix", "fix is switched both on and off"),
        ("--conventions bga --with loose_focus", "loose_focus and newest_focus disagree"),
        ("--conventions basic --chop newest --with scream", "scream needs a group that discards"),
        ("--with bluff", "switches change a preset"),
    ],
)
def test_a_set_that_makes_no_sense_is_refused_with_the_switch_named(flags, message):
    result = invoke("review", sample("noted"), "--no-grades", *flags.split())
    assert result.exit_code == 1
    assert message in " ".join(result.output.split())


def test_a_switch_changes_the_reading_and_shows_in_the_review():
    log = story_log(*BLUFF, moves="c Cathy red")
    chosen = {"conventions": "h-group", "level": 2, "grades": False}
    assert api.review(log, **chosen).to_dict()["turns"][0]["meaning"]["kind"] == "unexplained"
    review = api.review(log, **chosen, switches={"bluff": True, "five_stall": False})
    assert review.to_dict()["turns"][0]["meaning"]["kind"] == "bluff"
    assert review.to_dict()["switches"] == {"bluff": True, "five_stall": False}
    assert "h-group, level 2, with bluffs, without 5 stalls." in " ".join(review.to_text().split())
    with pytest.raises(HanabiError, match="no switch called 'bluffs'"):
        api.review(log, **chosen, switches={"bluffs": True})


def test_the_command_takes_board_game_arena():
    flags = ("--conventions", "bga", "--without", "bluff", "--json")
    data = json.loads(invoke("review", sample("noted"), "--no-grades", *flags).output)
    assert (data["conventions"], data["switches"]) == ("bga", {"bluff": False})


def test_on_board_game_arena_the_newest_card_is_meant_even_beside_the_chop():
    hands = (FOURS, "R3 Y3 G3 B3 R1", FIVE_ON_CHOP)
    assert due(read(*hands, moves="c Bob red", under=BGA), "Bob") == [1]
    assert due(read(*hands, moves="c Bob red"), "Bob") == [5]


def test_on_board_game_arena_only_a_number_saves():
    def clued(clue, under):
        hands = (FOURS, "R3 R3 Y2 G2 B2", FIVE_ON_CHOP)
        return meant(
            read(*hands, moves=f"c Cathy 5; d R3 5; c Bob {clue}", draws="W3", under=under)
        )

    assert (clued("3", BGA), clued("red", BGA), clued("red", level(1))) == (
        "save",
        "stall",
        "save",
    )


def test_on_board_game_arena_a_save_given_early_means_play():
    hands = ("W4 Y4 G4 B4 R1", "R2 W3 G3 B3 Y1", FIVE_ON_CHOP)
    details = {"moves": "p R1; c Cathy 5; c Bob yellow; c Bob 2", "draws": "W3"}
    assert thinks(read(*hands, **details, under=BGA), "Bob", 5) == "R2"
    assert thinks(read(*hands, **details), "Bob", 5) == "R2 G2 B2 W2"


def test_on_board_game_arena_a_scream_warns_for_one_turn():
    hands = (FOURS, "Y3 G3 B3 W3 R1", "R5 Y4 G4 B4 W4")
    scream = read(*hands, moves="c Bob red; d Y3", clue_tokens=1, under=BGA)
    assert (meant(scream), moved(scream, "Cathy")) == ("scream", [])
    assert scream.readers[2][-1].scene.notes.screamed_at == 2


def test_on_board_game_arena_a_wrong_blind_card_ends_the_finesse():
    hands = (FIVE_ON_CHOP, "Y4 G4 B4 R2 W4", "Y3 G3 B3 R1 W1")
    details = {"moves": "c Bob red; c Alice 5; p W1", "draws": "W3"}
    assert due(read(*hands, **details, under=BGA), "Cathy") == []
