import pytest

from analyzer import api
from schemas import Character
from tests.helpers import NEWEST_CHOP, findings, sample_log, story_log

ALICE = "R1 R2 R3 R4 G1"
BURN = "c Bob 2; c Alice 1;"  # two tokens, to no lasting effect


def losses(*hands, **details):
    found = findings(*hands, **details)
    return [(f.turn, f.kind.name, f.reason.name, f.fault) for f in found if f.kind.loses_card]


@pytest.mark.parametrize(
    ("bob", "moves", "kind", "reason", "fault"),
    [
        ("B5 Y2 Y3 Y4 W2", "c Bob 5; d B5", "clued", "knew", (1,)),
        ("B5 Y1 Y3 Y4 W2", "c Bob 1; d B5", "blind", "had_safe_move", (1,)),
        ("B5 Y2 Y3 Y4 W2", "c Bob blue; d B5", "clued", "ignored_clue", (1,)),
        ("Y2 B5 Y3 Y4 W2", "c Bob 4; d B5", "blind", "off_chop", (1,)),
        ("G5 B5 Y3 Y4 W2", "c Bob 4; d B5", "blind", "off_chop", (1,)),
        ("R4 Y2 Y3 Y4 W2", BURN + "d R4; d R4", "blind", "double_discard", (1,)),
        ("B5 Y2 Y3 Y4 W2", "c Bob 4; d B5", "blind", "missed_save", (0,)),
        ("Y2 B5 Y3 Y4 W3", "c Bob 2; d B5", "blind", "exposed", (0,)),
        ("R4 Y2 Y3 Y4 W2", BURN * 4 + "p R4; d R4", "blind", "unlucky", ()),
    ],
)
def test_whose_fault_a_critical_discard_is(bob, moves, kind, reason, fault):
    last = losses(ALICE, bob, moves=moves)[-1]
    assert last == (len(moves.split(";")), f"{kind}_critical_discard", reason, fault)


@pytest.mark.parametrize(
    "then", ["p R1 5", "d R3"]
)  # a token from a discard comes too late to save
def test_spending_the_last_token_while_a_chop_needs_it(then):
    found = losses(
        ALICE,
        "B5 Y2 Y3 Y4 W1",
        moves=f"{BURN} p G1; c Alice 2; c Bob 4; p W1; {then}; d B5",
        clue_tokens=4,
    )
    assert found[-1] == (8, "blind_critical_discard", "last_token", (0,))


def test_a_chance_to_save_does_not_expire():
    moves = "c Bob 4; c Alice 1; p G1; c Alice 2; p R1 5; p W1; p R2; d B5"
    found = losses(ALICE, "B5 Y2 Y3 Y4 W1", moves=moves, clue_tokens=3)
    assert found == [(8, "blind_critical_discard", "earlier_chance", (0,))]


def test_a_turn_that_saves_another_chop_is_no_chance():
    hands = (ALICE, "B5 Y2 Y3 Y4 W2", "G5 G2 G3 G4 W3")
    assert losses(*hands, moves="c Cathy 5; d B5")[0][2:] == ("unlucky", ())
    assert losses(*hands, moves="c Cathy 4; d B5")[0][2:] == ("missed_save", (0,))


def test_the_last_teammate_who_could_save_is_the_one_at_fault():
    hands = (ALICE, "G2 G3 G4 W1 W3", "B5 Y2 Y3 Y4 W2")
    assert losses(*hands, moves="c Bob 1; p W1; d B5")[0][2:] == ("missed_save", (1,))


def test_a_group_that_discards_its_newest_card_is_judged_by_that():
    details = {"moves": "c Bob 4; d B5"}
    assert losses(ALICE, "Y2 Y3 Y4 W2 B5", **details)[0][2] == "off_chop"
    assert (
        losses(ALICE, "Y2 Y3 Y4 W2 B5", conventions=NEWEST_CHOP, **details)[0][2] == "missed_save"
    )


@pytest.mark.parametrize(
    ("moves", "reason", "fault"),
    [
        ("c Bob 3; p Y3", "could_not_fit", (1,)),
        ("c Bob yellow; p Y3", "misleading_clue", (0,)),
        ("c Bob 5; p Y3", "guess", (1,)),
    ],
)
def test_whose_fault_a_misplay_is(moves, reason, fault):
    assert losses(ALICE, "B5 Y2 Y3 Y4 W2", moves=moves) == [(2, "misplay", reason, fault)]


def test_a_discard_that_costs_nothing_is_no_mistake():
    assert losses(ALICE, "Y2 B5 Y3 Y4 W2", moves="c Bob 5; d Y2") == []


def test_a_third_strike_costs_all_that_was_left_and_its_story_names_every_misplay():
    review = api.review(sample_log("strikeout"), grades=False).to_dict()
    last = [f for f in review["findings"] if f["kind"] == "misplay"][-1]
    assert last["cost"] == review["turns"][-2]["max_score"] - review["score"] == 7
    assert "turns 24, 35 and 42" in last["text"]


def test_with_open_hands_nothing_is_blind():
    found = losses(ALICE, "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5", open_hands=True)
    assert found == [(2, "clued_critical_discard", "knew", (1,))]


def test_rules_that_hide_things_give_facts_but_no_blame():
    log = story_log(ALICE, "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5")
    cast = (Character(name="Blind Spot"), Character(name="Miser"))
    review = api.review(
        log.model_copy(update={"characters": cast}), hindsight=True, grades=False
    ).to_dict()
    assert [(f["points_lost"], f["reason"], f["fault"]) for f in review["findings"]] == [
        (1, "unjudged", [])
    ]
    assert review["hindsight"]["best"] is None
    assert ["not judged" in review["warnings"][0], "no hindsight" in review["warnings"][1]] == [
        True,
        True,
    ]
