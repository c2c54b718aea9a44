import pytest

from tests.helpers import only_game, read_bytes

HEAD = "players: Alice, Bob, Mary Ann\n"
CLEAN = (
    HEAD
    + "Alice clues Bob red 1 3\nBob plays 1 R1\nMary Ann discards 5 G3\nAlice clues Mary Ann 5 2"
)


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "c b r 13\np 1 r1\nd 5 g3\nc m 5 2",
        HEAD
        + (
            "1. ALICE  tells bob Red at 1, 3\n2. bob played red 1 slot 1 # nice\n\n3) m d 5 "
            "3g\na c mary ann 5s 2"
        ),
    ],
)
def test_case_spacing_and_initials_are_forgiven(text):
    assert only_game(text).game_id() == only_game(CLEAN).game_id()


def test_a_rearranged_hand_keeps_its_cards_ages():
    game = only_game(
        HEAD + "A c B red 1\nBob arranges 2 3 4 5 1\nB p 5 R1\nM p 1 G1\nA p 1 B1\nB d 2 Y4"
    )
    assert [game.moves[n].card for n in (1, 4)] == [9, 8]


def test_headings_and_final_hands():
    head = (
        "Players: Zoë, 花火\nvariant: multicolor\nrules: open hands, tokens=10\nfirst: 花火\ndate: "
        "2026-01-02\n"
    )
    game = only_game(head + "花火 plays 1 M1\nhand Zoë: white 5, ? 1r g2 ?\nstopped")
    assert (game.log.options.open_hands, game.positions[0].clue_tokens, str(game.log.date)) == (
        True,
        10,
        "2026-01-02",
    )
    assert game.log.final_hands == {"Zoë": ("W5", "?", "R1", "G2", "?")}
    assert game.setup.variant.label(game.deck[4]) == "white 5"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("Alice dances", "line 2: this line cannot be read"),
        ("Bob plays 1 R1", "line 2: turn 1: Bob moves, but it is Alice's turn"),
        ("A d 1 R1", "line 2: turn 1: Alice discards, but all 8 clue tokens"),
        ("A p 1 purple 1", '"purple1" is not a card'),
        ("A p R1", "needs the slot and the card"),
        ("A c B red", "touches no card"),
        (
            "A c B red 1\n\nB p 1 G1",
            "line 4: turn 2: that card cannot be the green 1: the 'red' clue of turn 1 "
            "pointed at it",
        ),
        (
            "A c B red 1\nB c A 1 1\nM c B blue 1",
            "line 4: turn 3: Mary Ann says 'blue' to Bob, but that points at a card",
        ),
        ("A p 1 R5\nB p 1 R5", "line 3: turn 2: that makes 2 copies of the red 5"),
        ("A c B 5 12345\nB c A 5 1", "line 3: turn 2: not enough cards are left"),
        ("A p 1 R1\nhand Bob: R1 R2", "line 3: Bob ends with 5 cards, but 2 are listed"),
        ("variant: plaid", "line 2: there is no variant"),
        ("rules: wild fives", 'line 2: "wild fives" is not a house rule'),
    ],
)
def test_an_error_gives_the_line(lines, message):
    assert message in str(read_bytes(HEAD + lines)[0])
