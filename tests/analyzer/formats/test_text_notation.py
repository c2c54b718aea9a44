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
        ("Alice dances", 'line 2: this line cannot be read: "Alice dances". Write'),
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
        ("/* never closed\nA p 1 R1", 'line 2: this line cannot be read: "/* never closed"'),
        ("/* two\nlines */\nB p 1 R1", "line 4: turn 1: Bob moves"),
        ("players: Al, Bo", 'line 2: "players" is given twice'),
        ("rules: tokens=99", 'rule "tokens=99", the number should be less than or equal to 20'),
        ("variant: plaid", "line 2: there is no variant"),
        ("rules: wild fives", 'line 2: "wild fives" is not a house rule'),
    ],
)
def test_an_error_gives_the_line(lines, message):
    assert message in str(read_bytes(HEAD + lines)[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("date: 01/02/2026\n", "line 1: \"date\" is '01/02/2026'; write a date as year-month-day"),
        ("title: Friday\nvariant: plaid\n", "line 2: there is no variant"),
        ("Friday's game\n", 'line 1: "Friday\'s game" comes before the players'),
    ],
)
def test_an_error_above_the_players_gives_its_own_line(text, message):
    assert message in str(read_bytes(text + CLEAN)[0])


@pytest.mark.parametrize(
    "names",
    [
        "Alice, Bob and Mary Ann",
        "Alice, Bob, and Mary Ann.",
        "Alice and Bob & Mary Ann",
        "Alice / Bob / Mary Ann",
        "Alice\tBob\tMary Ann",
        '["Alice", "Bob", "Mary Ann"]',
        "Alice, Bob, Mary Ann # me",
        "Alice, Bob, Mary Ann\t// me",
        "Alice /* starts */, Bob\u200b, Mary Ann",
    ],
)
def test_a_list_of_players_is_read_as_people_write_one(names):
    assert only_game(f"players: {names}").log.players == ("Alice", "Bob", "Mary Ann")


def test_what_only_looks_like_a_comment_or_a_list_stays():
    log = only_game("title: Game #3 // C# # fun\nplayers: Mum and Dad, Bot #2, Al#7, Jo K.").log
    assert (log.title, log.players) == ("Game #3 // C#", ("Mum and Dad", "Bot #2", "Al#7", "Jo K."))


@pytest.mark.parametrize(
    "line",
    [
        "D'Arcy plays 2 M1\t# nice",
        "D'Arcy plays 2 M1 // nice",
        "D'Arcy /* at last */ plays 2 M1",
        "D’Arcy plays 2 M1",
        "- D'Arcy plays ２ M１",
        "Turn 1: D'Arcy plays 2 multicolour 1",
        "1\tD'Arcy\tplays\t2\tM1",
        "D'Arcy plays 1 multicolor slot 2",
        "D'Arcy plays 1 multicolor in slot 2",
    ],
)
def test_a_move_is_read_as_people_type_it(line):
    (play,) = only_game(f"players: D'Arcy, Bob\nvariant: Multicolor # boxed\n{line}").log.actions
    assert (play.player, play.play, play.slot) == ("D'Arcy", "M1", 2)


def test_headings_do_not_count_towards_the_limit_on_actions():
    text = "title: Fidgeting\n" + HEAD + "Bob arranges 2 1 3 4 5\n" * 1000
    assert len(only_game(text + "stopped").log.actions) == 1000
    assert "line 1003: a game may have at most 1000" in str(read_bytes(text + "p 1 R1")[0])


@pytest.mark.parametrize(
    "date", ["2026/1/2", "2 Jan 2026", "January 2nd, 2026", "2026-01-02 # Fri"]
)
def test_a_date_that_leaves_no_doubt_is_read(date):
    assert str(only_game(f"date: {date}\n{HEAD}").log.date) == "2026-01-02"
