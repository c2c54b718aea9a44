import json

import pytest

from analyzer.formats.native import write_native
from analyzer.recording import slips
from analyzer.replay.game import replay
from analyzer.replay.notation import card_name
from benchmarks.generator import game_log
from tests.analyzer.formats.typos import refused_typos, table_log, typed
from tests.helpers import only_game, read_bytes

HEAD = "players: Ann, Bo\n"


def error_of(*lines):
    (error,) = read_bytes(HEAD + "\n".join(lines))
    return error


@pytest.mark.slow
def test_one_digit_typos_are_traced_to_their_line():
    typos = list(refused_typos(range(100)))
    late = [typo for typo in typos if not typo.error.where.endswith(f"line {typo.line}")]
    assert len(late) >= 30
    for some in typos, late:
        assert sum(typo.line in typo.lines_named for typo in some) >= 0.95 * len(some)
    assert sum(len(typo.lines_named) for typo in typos) < 3 * len(typos)
    for typo in typos:
        assert typo.error.rewrites
        for number, line in typo.error.rewrites:
            only_game("\n".join([*typo.lines[: number - 1], line, *typo.lines[number:]]))


@pytest.mark.parametrize(
    ("lines", "contradicted"),
    [
        (["A c B red 1", "B c A 2 3", "A c B 1 1 2", "B p 1 G1"], "line 2."),
        (["A c B red 1", "B c A 2 3", "A c B blue 1"], "line 2."),
        (["A p 1 R1", "B p 1 R2", "A c B 4 5", "B p 1 R2", "A p 1 R2"], "line 3 and line 5."),
        (
            ["A p 1 R3", "B p 1 G1", "A p 1 G3", "B p 1 B3", "A p 1 R1"],
            "line 2, line 4 and line 5.",
        ),
        (["A c B 5 1 2 3", "B c A 1 5", "A p 5 R1", "B c A 5 1 2 3"], "line 2."),
        (["A c B red 1", "hand Bo: G1 ? ? ? ?"], "line 2."),
    ],
)
def test_the_error_names_the_entries_that_are_contradicted_and_no_others(lines, contradicted):
    assert f"This contradicts {contradicted}" in f"{error_of(*lines)}."


def test_the_later_lines_decide_between_mends():
    start = ["A c B red 1", "B p 2 R1"]
    assert {line for line, _ in error_of(*start).rewrites} == {2, 3}
    # The card that was passed over has to be the red one.
    later = error_of(*start, "A c B 2 2", "B p 2 R2", "A p 1 G1", "B p 1 R3")
    assert (3, "Bo plays 1 R1") not in later.rewrites
    assert (2, "Ann clues Bo red at 1 2") in later.rewrites


def test_of_two_typos_the_first_is_mended_and_the_second_announced():
    lines = typed(table_log(1))
    plays = [n for n, line in enumerate(lines) if "plays" in line]
    first, second = plays[1], plays[-2]
    meant = lines[first]
    for n in first, second:
        player, verb, _, card = lines[n].split()
        lines[n] = f"{player} {verb} 9 {card}"
    (error,) = read_bytes("\n".join(lines))
    assert f"Everything before line {second + 1} would fit" in error.cause
    assert (first + 1, meant) in error.rewrites


def test_a_hand_read_from_the_wrong_end_is_turned_round():
    error = error_of("A c B red 1 2", "hand Bo: B1 G2 Y3 R4 R5")
    assert error.rewrites[0] == (3, "hand Bo: R5 R4 Y3 G2 B1")


def test_a_house_rule_is_suggested_only_if_it_would_help():
    assert "use the house rule discard-at-max-clues" in str(error_of("A d 1 R1"))
    assert "use the house rule empty-clues" in str(error_of("A c B red"))
    assert str(error_of("B d 1 R1")).endswith("but it is Ann's turn")


def test_a_contradiction_is_reported_before_a_later_line_that_cannot_be_read():
    assert error_of("A c B red 1", "B p 1 G1", "Ann dances").where == "input, line 3"


def test_a_native_log_from_a_table_is_traced_by_turn():
    actions = [{"clue": "red", "to": "Bo", "slots": [1]}, {"play": "G1", "slot": 1}]
    (error,) = read_bytes(json.dumps({"players": ["Ann", "Bo"], "actions": actions}))
    assert (error.turn, "This contradicts turn 1. Everything would fit if" in error.cause) == (
        2,
        True,
    )


def test_the_search_of_a_long_game_is_bounded_and_starts_at_the_refusal(monkeypatch):
    monkeypatch.setattr(slips, "MOST_STEPS", 100)
    error = error_of("A c B red 1", *["Ann arranges 2 1 3 4 5"] * 50, "B p 1 G1")
    assert {line for line, _ in error.rewrites} == {53}
    assert "This contradicts line 2" in error.cause


def test_the_rest_of_the_deck_completes_a_typed_game():
    log = table_log(3)
    full = replay(game_log(3, 3, "Standard")).branch(21, [])
    names = [card_name(full.setup.variant, identity) for identity in full.deck]
    hands = [
        f"hand {player}: {' '.join(names[card] for card in reversed(cards))}"
        for player, cards in zip(log.players, full.last.hands, strict=True)
    ]
    lines = [*typed(log)[:21], *hands, f"Deck: {' '.join(names[full.last.drawn :])}"]
    game = only_game("\n".join(lines))
    assert game.deck == full.deck
    assert only_game(write_native(game.log)).deck == full.deck
    assert "the deck ends with 40 cards, but 2 are listed" in str(error_of("deck: R1 R2"))
