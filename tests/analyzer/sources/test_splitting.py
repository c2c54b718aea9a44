"""Files of several games, some of them damaged."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analyzer import api
from analyzer.formats import limits
from analyzer.replay.game import replay
from benchmarks.generator import game_log
from schemas import LogError
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import export_of, only_game, read_bytes

LOGS = [game_log(seed, slips=1) for seed in range(3)]
IDS = [replay(log).game_id() for log in LOGS]
EXPORTS = [export_of(log) for log in LOGS]
LAYOUTS = {
    "array": (1, "[\n{},\n{},\n{}\n]"),
    "array on one line": (None, "[{}, {}, {}]"),
    "one after another": (2, "{}\n{}\n{}\n"),
    "one a line": (None, "{}\n{}\n{}\n"),
}
DAMAGE = {
    "no closing brace": lambda text: text[:-1],
    "no opening brace": lambda text: text[1:],
    "a bracket missing": lambda text: text.replace("]", "", 2),
    "a brace too many": lambda text: text.replace("}", "}}", 1),
    "a quote missing": lambda text: text.replace('"rank"', '"rank', 1),
    "a comma missing": lambda text: text.replace(",", "", 1),
    "too deep": lambda text: text.replace("[", "[" * 30, 1),
    "null": lambda text: "null",
}


def outcomes(text):
    return [None if isinstance(found, LogError) else found.game_id() for found in read_bytes(text)]


def with_second_game(layout, damage):
    indent, frame = LAYOUTS[layout]
    first, second, third = (json.dumps(export, indent=indent) for export in EXPORTS)
    return frame.format(first, damage(second), third)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_one_error_between_its_neighbours(layout, damage):
    assert outcomes(with_second_game(layout, DAMAGE[damage])) == [IDS[0], None, IDS[2]]


@given(st.sampled_from(list(LAYOUTS)), st.floats(0.01, 0.99))
def test_a_game_cut_short_anywhere_hides_no_other(layout, share):
    text = with_second_game(layout, lambda text: text[: int(share * len(text))])
    assert outcomes(text) == [IDS[0], None, IDS[2]]


def test_an_error_gives_the_line_of_the_file():
    text = with_second_game("array", lambda text: text.replace('"deck":', '"deck" oops'))
    line = text[: text.index("oops")].count("\n") + 1
    assert f"(line {line}, column 9, near 'oops [')" in str(read_bytes(text)[1])


def test_a_game_that_cannot_be_told_from_a_damaged_one_is_not_lost_in_silence():
    text = f"[{json.dumps(EXPORTS[0])[:-1]}, {json.dumps({'rated': True} | EXPORTS[1])}]"
    assert "the rest of the text" in str(read_bytes(text)[-1])


def test_a_sound_game_may_hold_what_looks_like_another():
    export = EXPORTS[0] | {"earlier": [{"players": ["X", "Y"], "actions": []}]}
    assert outcomes(json.dumps(export, indent=1)) == IDS[:1]


def test_links_and_games_share_a_file_in_any_order():
    links = [api.convert(log, "link").text for log in LOGS]
    lines = [*links * 10, json.dumps(EXPORTS[1]), " ".join(links), json.dumps(links)]
    assert outcomes("\n".join(lines)) == [*IDS * 10, IDS[1], *IDS, *IDS]


def test_a_file_longer_than_the_window_is_cut_whole(monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAME_CHARS", 8000)
    for indent in (None, 1):
        assert outcomes(json.dumps(EXPORTS * 10, indent=indent)) == IDS * 10
    assert "the rest of the file was not read" in str(read_bytes('{"a": 1,\n' + " \n" * 9000)[-1])


def test_an_impossible_move_is_given_its_line():
    text = with_second_game("array", lambda text: text.replace('"type": ', '"type": 9', 1))
    line = text[: text.index('"type": 9')].count("\n")
    assert f", line {line}: turn 1: 9" in str(read_bytes(text)[1])
    native = api.convert(LOGS[0], "native").text.split("\n")
    third = native.index('  "actions": [') + 3
    native[third] = '{"play": "R1", "slot": 9},'
    assert f"game 1, line {third + 1}: turn 3: " in str(read_bytes("\n".join(native))[0])


@pytest.mark.parametrize("name", ["openspiel", "openspiel history", "pyhanabi"])
def test_research_logs_joined_end_to_end_are_all_read(name):
    text = EXAMPLES[name]
    assert outcomes("\n".join([text] * 3)) == [only_game(text).game_id()] * 3


@pytest.mark.parametrize(("name", "good"), [("openspiel", "[State]\n"), ("pyhanabi", "MOVE: 1 0")])
def test_a_research_log_is_refused_on_its_line(name, good):
    text = EXAMPLES[name] + EXAMPLES[name].replace(good, f"{good}oops")
    line = text[: text.index("oops")].count("\n") + 1
    assert f", line {line}: " in str(read_bytes(text)[1])


def test_a_comment_does_not_choose_open_spiels_parameters():
    commented = "// hanabi night\n/* hanabi(players=2) */\n" + EXAMPLES["openspiel"] + "// the end"
    assert outcomes(commented) == outcomes(EXAMPLES["openspiel"]) != [None]


def test_a_comment_that_is_never_closed_hides_no_game():
    assert outcomes(with_second_game("one a line", lambda text: "/* later")) == [
        IDS[0],
        None,
        IDS[2],
    ]
