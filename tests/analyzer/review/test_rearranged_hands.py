"""A slot is called what it is in the hand as held. The chop goes with its card."""

import pytest

from analyzer import api
from analyzer.practice.simulation import coaches_play
from analyzer.replay.game import replay
from analyzer.replay.transcript import spelled_out
from analyzer.rules.moves import DiscardMove, PlayMove
from dashboard.board.replay_data import replay_data
from dashboard.board.what_if_data import explored, hinted
from schemas import Arrange
from tests.analyzer.reviews import made_up, question, ungraded, worse
from tests.helpers import BASIC, only_game, story_log

REVERSED = """players: Alice, Bob
Alice clues Bob 1 at 2
Bob arranges 5 4 3 2 1
Bob discards 1 B5
hand Alice: G2 G3 G4 W2 W1
hand Bob: B3 R2 R3 R1 R4
"""


@pytest.fixture(scope="module")
def analysis():
    return ungraded(only_game(REVERSED).with_names(("Ann", "Bo")), BASIC)


def test_advice_names_the_slot_as_held():
    review = api.Review(made_up(only_game(REVERSED), {2: worse(1, PlayMove(8))}, beliefs=True))
    (mistake,) = review.to_dict()["findings"]
    assert mistake["better"][0]["action"] == {"player": "Bob", "play": "R1", "slot": 4}
    assert "could have played the card in slot 4" in mistake["text"]
    assert "Bob's slot 4 read as" in review.to_text()
    assert "the red 1 in Bob's slot 2" in review.to_text()


def test_the_board_shows_the_hand_as_held(analysis):
    hands = [frame["hands"][1] for frame in replay_data(analysis, {}, {}, False)["frames"]]
    assert [[card["id"] for card in hand] for hand in hands] == [
        [9, 8, 7, 6, 5],
        [5, 6, 7, 8, 9],
        [10, 6, 7, 8, 9],
    ]
    assert [card["id"] for card in hands[1] if "chop" in card] == [5]
    assert [card["id"] for card in hands[1] if "belief" in card] == [8]


def test_a_puzzle_and_a_what_if_go_on_from_the_hand_as_held(analysis):
    labels = {choice["label"]: choice["cards"] for choice in question(analysis, 2)["choices"]}
    assert labels["Play the card in slot 4"] == (8,)
    hints = [hint["text"] for hint in hinted(analysis, 2, [])["hints"]]
    assert any(hint.startswith("Play the card in slot 4") for hint in hints)
    hand = explored(analysis, 2, [DiscardMove(7)])["frame"]["hands"][1]
    assert [card["id"] for card in hand] == [10, 5, 6, 8, 9]


def test_a_cycled_card_goes_to_slot_1():
    game = only_game("players: Al, Bo\nrules: card-cycle\nAl arranges 2 5 1 3 4\nAl c Bo 1 at 1")
    assert game.last.slots(0) == (0, 3, 4, 2, 1)


def test_a_hand_rearranged_before_the_first_move_is_rearranged_once():
    log = story_log("R1 R2 R3 R4 R5", "G1 G2 G3 G4 G5", moves="p R1 1")
    first = Arrange(player="Alice", arrange=(5, 1, 2, 3, 4))
    game = replay(log.model_copy(update={"actions": (first, *log.actions)}))
    assert replay(spelled_out(game)).moves == game.moves
    assert (
        coaches_play(game, BASIC).moves
        == coaches_play(replay(story_log("R1 R2 R3 R4 R5", "G1 G2 G3 G4 G5")), BASIC).moves
    )
