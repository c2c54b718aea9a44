import pytest

from tests.helpers import findings

ALICE = "R1 R2 R3 R4 G1"
SPEND = "c Bob 4; c Alice 4;"  # below 8 tokens, a useless clue is no longer a stall


def wasted(*hands, **details):
    return [
        (f.turn, f.reason.name) for f in findings(*hands, **details) if f.kind.name == "wasted_clue"
    ]


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ((ALICE, "B2 Y2 Y3 Y4 W2"), SPEND + "c Bob 4", (3, "nothing_new")),
        ((ALICE, "B2 G2 B3 Y4 W2"), SPEND + "c Bob yellow", (3, "no_new_card")),
        ((ALICE, "B2 R1 B3 Y4 W2"), SPEND + "p R1; c Alice 3; c Bob red", (5, "only_trash")),
        (
            (ALICE, "B2 Y2 Y3 G4 W2", "B3 W3 G4 G2 Y1"),
            "c Bob 4; c Alice 4; c Alice 3; c Cathy 4",
            (4, "duplicate"),
        ),
    ],
)
def test_why_a_clue_is_wasted(hands, moves, expected):
    assert wasted(*hands, moves=moves) == [expected]


@pytest.mark.parametrize(
    ("bob", "moves"),
    [
        ("B2 G2 B3 Y4 W2", SPEND + "c Bob 3"),  # new card
        ("B2 G2 B3 Y4 W1", SPEND + "c Bob white; c Alice 3; c Bob 1"),  # reveal
    ],
)
def test_a_clue_that_informs_is_not_wasted(bob, moves):
    assert wasted(ALICE, bob, moves=moves) == []


def test_a_repeated_clue_is_useful_only_if_a_play_follows():
    moves = "c Bob white; c Alice 4; c Bob white;"
    assert wasted(ALICE, "B2 G2 B3 Y1 W1", moves=moves + "p W1") == []
    assert wasted(ALICE, "B2 G2 B3 Y1 W1", moves=moves + "p Y1") == []
    assert wasted(ALICE, "B2 G2 B3 Y1 W1", moves=moves + "d B2") == [(3, "nothing_new")]


def test_a_clue_that_stops_a_misplay_is_useful():
    assert wasted(ALICE, "B2 G2 B3 Y1 W4", moves="c Bob white; c Alice 4; c Bob 4") == []


def test_any_clue_is_excused_at_eight_tokens():
    assert wasted(ALICE, "B2 R1 B3 Y4 W2", moves="p R1; p B2; c Bob red") == []


@pytest.mark.parametrize(
    ("bob", "moves", "kinds"),
    [
        ("B5 Y2 Y3 Y4 W2", "c Bob 5", ["good_save"]),
        ("B2 Y2 Y3 Y4 W2", "c Bob 4; d Y4", ["discarded_clued"]),
        ("B2 Y1 Y3 Y4 W2", "c Bob 1; d B2", ["risky_discard", "ignored_play", "unsaved_card"]),
        ("B1 Y2 Y3 Y4 W2", "c Bob 4; d B1", ["unsaved_card"]),
        ("R2 Y2 Y3 Y4 W2", "c Bob 4; d R2", []),  # Alice holds the other red 2
        ("B3 Y2 Y3 Y4 W2", "c Bob 4; d B3", []),
        ("B2 Y2 Y3 R4 W2", "c Bob 4; d R4", []),  # and the other red 4
        ("B2 R1 R2 Y4 W2", "p R1; c Alice 4; c Bob red", ["bad_touch"]),
    ],
)
def test_remarks_are_never_mistakes(bob, moves, kinds):
    found = findings(ALICE, bob, moves=moves)
    assert [finding.kind.name for finding in found] == kinds
    assert not any(finding.is_mistake for finding in found)
