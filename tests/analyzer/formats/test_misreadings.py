"""Texts that could be read as another game."""

import datetime
import json

import pytest

from analyzer import api
from analyzer.formats.link import export_to_link
from analyzer.formats.parse import Format, RawGame, replay_raw
from analyzer.replay.game import replay
from analyzer.rules.position import Outcome
from benchmarks.generator import game_log
from schemas import Options
from tests.helpers import export_of, only_game, read_bytes, story_log

EXPORT = export_of(story_log("R2 R3 R4 R5 G1", "B5 Y2 Y3 Y4 W2", moves="p R2; p Y2; p R3"))
LINE = json.dumps(EXPORT)
GOES_ON = EXPORT | {"actions": [*EXPORT["actions"], {"type": 3, "target": 0, "value": 5}]}
TWICE = {
    "at the top": LINE[:-1] + ', "players" : ["Cy", "Di"]}',
    "in an action": LINE.replace('"target": 0,', '"target": 0,\n"target": 2,'),
    "in a card": LINE.replace('"rank": 5}', '"rank": 4, "rank": 5}', 1),
    "in the options": LINE[:-2] + ', "speedrun": true, "speedrun": false}}',
    "beside a note with a colon": LINE[:-1] + ', "notes": [["a: b"], []], "id": 1, "id": 2}',
}


@pytest.mark.parametrize("place", TWICE)
@pytest.mark.parametrize("ending", ["}", ",}"])
def test_a_key_with_two_values_is_refused_on_its_line(place, ending):
    (error,) = read_bytes("\n\n" + TWICE[place][:-1] + ending)
    line = 3 + TWICE[place].count("\n")
    assert f"is given twice, with different values (line {line})" in str(error)


def test_curly_quotes_that_cannot_be_read_are_named():
    (error,) = read_bytes("{“players”: [“Al “the fuse””, “Bob”], “actions”: []}")
    assert "curly quotes" in str(error)


def test_curly_quotes_inside_a_name_stay():
    text = json.dumps(EXPORT | {"players": ["Al “the fuse”", "Bob"]}, ensure_ascii=False)
    assert only_game(text[:-1] + ",}").log.players == ("Al “the fuse”", "Bob")


def test_the_sites_game_that_goes_on_after_the_last_fuse_is_a_strikeout():
    game, (warning,) = replay_raw(RawGame("game", Format.JSON, json.dumps(GOES_ON)))
    assert (game.last.ended, len(game.moves), len(game.log.actions)) == (Outcome.STRIKEOUT, 3, 3)
    assert "the last fuse burnt on turn 3" in warning


def test_our_own_formats_may_not_go_on_after_the_last_fuse():
    native = json.loads(api.convert(only_game(LINE).log, "native").text)
    native["actions"].append({"clue": 5, "to": "Alice"})
    typed = "players: A, B\nA p 1 R2\nB p 1 R3\nA p 1 R4\nB p 1 R1"
    for text in (json.dumps(native), typed):
        assert "turn 4: the game is already over" in str(read_bytes(text)[0])


def test_the_sites_game_that_goes_on_after_the_final_round_ends_there():
    whole = replay(game_log(1))
    assert whole.last.ended is Outcome.DECK_OUT
    export = export_of(whole.log)
    export["actions"] += [{"type": 3, "target": 0, "value": 5}, {"type": 0, "target": 49}]
    game, (warning,) = replay_raw(RawGame("game", Format.JSON, json.dumps(export)))
    assert (game.game_id(), game.last.score) == (whole.game_id(), whole.last.score)
    assert f"the game ended on turn {len(whole.moves)}, so the moves after it" in warning


def test_our_own_log_may_not_go_on_after_the_final_round():
    native = json.loads(api.convert(game_log(1), "native").text)
    native["actions"].append({"clue": 5, "to": native["players"][0]})
    assert "everyone has had their last turn" in str(read_bytes(json.dumps(native))[0])


def test_a_link_that_goes_on_is_not_cut_short_where_a_lost_option_explains_it():
    log = game_log(1)
    game = replay(log.model_copy(update={"options": Options(all_or_nothing=True)}))
    card = game.last.hands[game.last.seat][0]
    export = export_of(log)
    export["actions"].append({"type": 0, "target": card, "value": 0})
    link, _ = export_to_link(export, 0)
    assert "replays with the house rule all-or-nothing" in str(read_bytes(link)[0])


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Six Suits", "6 Suits"),
        ("Three Suits", "3 Suits"),
        ("five suits", "No Variant"),
        ("Rainbow (Four Suits)", "Rainbow (4 Suits)"),
    ],
)
def test_a_number_of_suits_may_be_a_word(words, name):
    export = export_of(game_log(1, variant=name))
    text = json.dumps(export | {"options": {"variant": words}})
    assert only_game(text).game_id() == only_game(json.dumps(export)).game_id()


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ({"hand_size": 4}, ("hand-size=4",)),
        ({"hand_size": 6}, ("hand-size=6",)),
        ({"all_or_nothing": True}, ("all-or-nothing",)),
        ({"hand_size": 4, "all_or_nothing": True}, ("hand-size=4", "all-or-nothing")),
    ],
)
def test_a_link_that_needs_a_house_rule_names_it(options, rules):
    games = (replay(game_log(seed, slips=0, **options)) for seed in range(50))
    # All or nothing shows only in a game that outlasts the final round.
    log = next(
        game.log
        for game in games
        if "all_or_nothing" not in options or game.positions[-5].deck_size == 0
    )
    link = api.convert(log, "link").text
    assert f" {' and '.join(rules)} (--house-rule)" in str(read_bytes(link)[0])
    assert only_game(link, house_rules=rules).game_id() == replay(log).game_id()


def test_a_link_with_a_play_from_the_deck_names_deck_plays():
    log = game_log(1, slips=0, deck_plays=True)
    turn = next(n for n, p in enumerate(replay(log).positions) if p.deck_size == 1)
    export = export_of(log)
    export["actions"][turn:] = [{"type": 0, "target": 49}]
    link = api.convert(only_game(json.dumps(export)).log, "link").text
    assert str(read_bytes(link)[0]).endswith("the house rule deck-plays (--house-rule)")


def test_a_date_from_elsewhere_gives_way_to_the_logs_own():
    day = datetime.date(2024, 5, 6)
    texts = {"players: A, B": day, "players: A, B\ndate: 2026-01-02": datetime.date(2026, 1, 2)}
    for text, date in texts.items():
        assert replay_raw(RawGame("game", "text", text, played_on=day))[0].log.date == date
