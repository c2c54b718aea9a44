import json
import random
from types import SimpleNamespace

import pyspiel
import pytest

from analyzer import api
from analyzer.replay.game import replay
from analyzer.rules.moves import as_numbers
from benchmarks.generator import game_log
from schemas import Character, Clock, Ending, LogError, Note
from tests.analyzer.formats.examples import EXAMPLES, GAME, pyhanabi_deck
from tests.helpers import export_of, only_game, read_bytes, sample_log


def course(game):
    return [
        (p.score, p.half_tokens, p.strikes, p.max_score, p.hands, p.touched) for p in game.positions
    ]


@pytest.mark.parametrize(
    "name", [name for name in EXAMPLES if name not in ("partly known", "text", "pyhanabi")]
)
def test_each_format_gives_the_same_game(name):
    assert course(only_game(EXAMPLES[name])) == course(GAME)


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_format_survives_a_round_trip_through_the_native_log(name):
    game = only_game(EXAMPLES[name])
    text, warnings = api.convert(game.log, "native")
    again = only_game(text)
    assert not warnings
    assert (
        api.review(again.log, grades=False).to_dict()
        == api.review(game.log, grades=False).to_dict()
    )
    spelled_out = {"deck", "actions"}
    assert again.log.model_dump(exclude=spelled_out) == game.log.model_dump(exclude=spelled_out)
    assert api.convert(again.log, "native").text == text


def test_pyhanabi_deals_from_its_seed_and_discards_at_eight_tokens():
    game = only_game(EXAMPLES["pyhanabi"])
    assert list(game.log.deck) == [f"{'GYWBR'[color]}{rank}" for color, rank in pyhanabi_deck()]
    assert [as_numbers(move)[:2] for move in game.moves] == [(1, 0), (2, 0), (2, 1), (0, 9)]
    assert "not the one that the log's seed gives" in str(
        read_bytes(EXAMPLES["pyhanabi"].replace(", 4)\n", ", 5)\n", 1))[0]
    )


@pytest.mark.parametrize("reason", ["stopped", "timeout", "idle", "vote"])
def test_all_that_hanab_live_holds_comes_back(reason):
    log = game_log(
        5,
        4,
        "Omni-Ones & White (6 Suits)",
        hand_size=5,
        starting_player="Cathy",
        card_cycle=True,
        deck_plays=True,
    )
    extras = {
        "actions": log.actions[:30],
        "ended": Ending(reason=reason, player=None if reason == "vote" else "Bob"),
        "clock": Clock(base=120, per_turn=20),
        "notes": (Note(text="keep", player="Bob", index=7),),
        "characters": tuple(Character(name="Fuming", value=seat) for seat in range(4)),
    }
    log = log.model_copy(update=extras)
    text, warnings = api.convert(log, "hanab-live")
    assert ["a character (Fuming) forbids" in warning for warning in warnings] == [True]
    assert api.convert(only_game(text).log, "native") == api.convert(log, "native")


def test_leaving_the_native_log_warns_of_what_is_lost():
    warnings = " ".join(api.convert(sample_log("multicolor"), "hanab-live").warnings)
    assert "white becomes purple, multicolor becomes rainbow" in warnings
    assert "the title" in warnings
    log = game_log(1, variant="Black Powder", fuses=4, empty_clues=True)
    assert export_of(log)["options"]["variant"] == "White Reversed (6 Suits)"
    warnings = " ".join(api.convert(log, "hanab-live").warnings)
    assert "Black Powder's scoring" in warnings
    assert "number of fuses" in warnings
    assert "emptyClues" in api.convert(game_log(1, empty_clues=True), "link").warnings[-1]
    with pytest.raises(LogError, match="needs the whole deck"):
        api.convert(only_game(EXAMPLES["partly known"]).log, "link")


def test_a_links_symbols_follow_the_sites_scheme():
    cards = "aaabbccddefffgghhiijkkkllmmnnopppqqrrsstuuuvvwwxxy"
    game = only_game(
        f"https://hanab.live/shared-replay-json/215{cards[:17]}-{cards[17:]},03tbaf,0#2"
    )
    assert " ".join(game.log.deck[:11]) == "R1 R1 R1 R2 R2 R3 R3 R4 R4 R5 Y1"
    assert json.loads(api.convert(game.log, "native").text)["actions"] == [
        {"player": "Alice", "clue": 3, "to": "Bob"},
        {"player": "Bob", "play": "R3", "slot": 5},
    ]


def test_a_link_with_an_uncommon_number_takes_its_variant_from_the_flag():
    link = EXAMPLES["link"].removesuffix("0") + "999"
    assert (
        only_game(link, link_variant="cow & pig (5 suits)").setup.variant.name
        == "Cow & Pig (5 Suits)"
    )
    assert (
        only_game(EXAMPLES["link"], link_variant="Duck (5 Suits)").setup.variant.name
        == "No Variant"
    )


@pytest.mark.parametrize("seed", range(8))
def test_an_open_spiel_episode_is_recorded_with_its_parameters(seed):
    source = random.Random(seed)
    parameters = {
        "players": 3,
        "colors": 3 + seed % 3,
        "hand_size": 3,
        "max_information_tokens": 5,
        "max_life_tokens": 20,
        "random_start_player": True,
    }
    state = pyspiel.load_game("hanabi", parameters).new_initial_state()
    while not state.is_terminal():
        state.apply_action(source.choice(state.legal_actions()))
    game = replay(api.record_episode(state))
    assert game.last.ended
    assert f"Info tokens: {game.last.clue_tokens}\n" in str(state)
    assert f"Life tokens: {20 - game.last.strikes}\n" in str(state)


def test_a_learning_environment_episode_is_recorded():
    def item(player, **move):
        return SimpleNamespace(
            player=lambda: player, move=lambda: SimpleNamespace(to_dict=lambda: move)
        )

    history = [
        item(-1, action_type="DEAL", color=color, rank=rank) for color in "RW" for rank in range(5)
    ]
    history += [
        item(1, action_type="REVEAL_RANK", target_offset=1, rank=0),
        item(0, action_type="PLAY", card_index=0),
        item(-1, action_type="DEAL", color="B", rank=4),
        item(1, action_type="REVEAL_COLOR", target_offset=1, color="B"),
    ]
    numbers = {
        "num_players": 2,
        "num_colors": 5,
        "num_ranks": 5,
        "hand_size": 5,
        "max_information_tokens": 8,
        "max_life_tokens": 3,
    }
    game = SimpleNamespace(**{name: lambda n=n: n for name, n in numbers.items()})
    episode = SimpleNamespace(game=game, state=SimpleNamespace(move_history=lambda: history))
    last = replay(api.record_episode(episode)).positions[-1]
    assert (last.score, last.clue_tokens, last.pointed) == (1, 6, (10,))
