import pytest

from analyzer.rules.fireworks import empty_fireworks
from analyzer.rules.sets import each_identity
from analyzer.rules.variant_names import find_variant
from schemas import LogError
from tests.helpers import story


@pytest.mark.parametrize(
    ("name", "letters", "colors", "ranks", "cards"),
    [
        ("no variant", "RYGBP", 5, 5, 50),
        ("DARK RAINBOW (6 suits)", "RYGBPM", 5, 5, 55),
        ("Short Sixth Suit", "RYGBWM", 6, 5, 55),
        ("Black Powder & Multicolor", "RYGBWMK", 5, 5, 70),
        ("Dual-Color (6 Suits)", "TVMJAC", 4, 5, 60),
        ("Up or Down & Black (6 Suits)", "RYGBPK", 6, 5, 51),
        ("Sudoku (4 Suits)", "RYGB", 4, 4, 32),
        ("Cow & Pig (3 Suits)", "RGB", 3, 5, 30),
        ("Pink-Ones & Gray (5 Suits)", "RYGBA", 4, 4, 45),
        ("Synesthesia (5 Suits)", "RYGBP", 5, 0, 50),
    ],
)
def test_a_name_gives_the_suits_clues_and_deck(name, letters, colors, ranks, cards):
    variant = find_variant(name)
    assert "".join(variant.letters) == letters
    assert (len(variant.clue_colors), len(variant.clue_ranks), variant.deck_size) == (
        colors,
        ranks,
        cards,
    )


@pytest.mark.parametrize(
    "name", ["Rainbow & Rainbow (5 Suits)", "Sudoku (6 Suits)", "Ambiguous (5 Suits)", ""]
)
def test_names_outside_the_grammar_are_refused(name):
    with pytest.raises(LogError, match="no variant called"):
        find_variant(name)


@pytest.mark.parametrize(
    ("name", "clue", "touched"),
    [
        ("Prism (3 Suits)", "blue", "B1 B2 B3 B4 B5 I2 I4"),
        ("Funnels (3 Suits)", "2", "R1 R2 G1 G2 B1 B2"),
        ("Odds and Evens (3 Suits)", "2", "R2 R4 G2 G4 B2 B4"),
        ("Deceptive-Fives (3 Suits)", "2", "R2 G2 G5 B2"),
        ("White-Ones (3 Suits)", "red", "R2 R3 R4 R5"),
        ("Brown & Omni (3 Suits)", "3", "R3 O1 O2 O3 O4 O5"),
        ("Color Blind (3 Suits)", "red", ""),
    ],
)
def test_what_a_clue_touches(name, clue, touched):
    variant = find_variant(name)
    mask = variant.clues[variant.clue_by_name[clue]].touches
    assert [variant.card_names[i] for i in each_identity(mask)] == touched.split()


def test_black_powder_builds_down_and_takes_no_colour_clue():
    game = story(
        "K5 R1 R2 R3 R4", "K4 K1 G1 G2 G3", moves="p K5; p K4; c Bob green", variant="Black Powder"
    )
    last = game.last
    assert last.score == 2
    assert 6 not in last.pointed
    assert last.is_critical(6)


def fireworks_after(name, played="", lost=""):
    variant = find_variant(name)
    fireworks = empty_fireworks(variant)
    for cards, stacked in ((played, True), (lost, False)):
        for card in cards.split():
            fireworks = fireworks.after(variant.identity_by_name[card], stacked)
    return fireworks.max_score, {variant.card_names[i] for i in each_identity(fireworks.critical)}


def test_up_or_down_takes_the_best_route_still_open():
    assert fireworks_after("Up or Down (5 Suits)", lost="R1")[0] == 25
    assert fireworks_after("Up or Down (5 Suits)", lost="R1 R5")[0] == 24
    max_score, critical = fireworks_after("Up or Down (5 Suits)", played="RS", lost="R3 R3")
    assert max_score == 22
    assert "R1" not in critical


def test_sudoku_suits_compete_for_openings():
    assert fireworks_after("Sudoku (5 Suits)", lost="R1 R1")[0] == 24
    assert fireworks_after("Sudoku (5 Suits)", lost="R1 R1 Y1 Y1")[0] == 22
    assert fireworks_after("Sudoku (5 Suits)", played="G2", lost="R1 R1")[0] == 23


def test_clue_starved_earns_half_tokens_and_alternating_clues_alternate():
    hands = ("R1 R2 R3 R4 R5", "Y1 G1 B2 B3 P4")
    assert (
        story(*hands, moves="c Bob 1; d Y1", variant="Clue Starved (5 Suits)")
        .positions[-1]
        .clue_tokens
        == 7.5
    )
    with pytest.raises(LogError, match="must alternate"):
        story(*hands, moves="c Bob 1; c Alice 2", variant="Alternating Clues (5 Suits)")
