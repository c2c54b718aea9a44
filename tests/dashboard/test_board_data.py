import pytest

from analyzer.replay.game import replay
from dashboard.board.frames import table_data
from schemas import GameLog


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
