import pytest

from analyzer import api
from analyzer.replay.game import replay
from benchmarks.generator import game_log
from dashboard.board.frames import clue_history, table_data
from dashboard.board.replay_data import replay_data
from schemas import GameLog
from schemas.log import Character
from tests.helpers import story_log


def drawn(variant):
    return table_data(replay(GameLog(players=("A", "B"), variant=variant, actions=())).setup)


@pytest.mark.parametrize(
    "variant",
    [
        "Pink (6 Suits)",
        "Dark Pink (6 Suits)",
        "Brown (6 Suits)",
        "Black & Pink (6 Suits)",
        "Ambiguous (6 Suits)",
        "Dual-Color (6 Suits)",
        "Standard",
    ],
)
def test_a_clues_chip_is_its_cards_letter_and_means_nothing_else(variant):
    shown = drawn(variant)
    letters = {suit["name"].removeprefix("dark "): suit["letter"] for suit in shown["suits"]}
    chips = {clue["name"]: clue["short"] for clue in shown["clues"]}
    assert len(set(chips.values())) == len(chips)
    for name, chip in chips.items():
        assert chip == letters[name] if name in letters else chip not in letters.values()


def test_a_line_says_why_it_throws_a_needed_card():
    captions = []
    for seed in (5, 25, 32):
        analysis = api.review(game_log(seed, slips=0.2), hindsight=True, grades=False)._analysis
        for frames in replay_data(analysis, {}, {}, served=True)["lines"].values():
            for frame in frames[:-1]:
                held = {card["id"]: card for card in frame["hands"][frame["seat"]]}
                text, cards = frame["move"]["text"], frame["move"]["cards"]
                if " discarded " in text:
                    assert ("is needed" in text) == (not held[cards[0]].get("trash"))
                    captions.append(text)
    assert any("is needed" in text for text in captions)


def test_a_quackers_clue_leaves_no_chip():
    cast = (Character(name="Quacker"), Character(name="Miser"))
    log = story_log("R1 Y2 G3 B4 W4", "Y1 G2 B3 W3 R4", moves="c Bob 1; c Alice 1")
    turns = replay(log.model_copy(update={"characters": cast})).turns
    assert [bool(clue_history(turns, seat, 5 * seat)["yes"]) for seat in (0, 1)] == [True, False]
