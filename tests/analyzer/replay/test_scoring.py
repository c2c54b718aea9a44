import pytest

from analyzer.replay.game import replay
from analyzer.replay.scoring import clue_efficiency, outcome, rating
from analyzer.rules.variant_names import find_variant
from schemas import Ending
from tests.helpers import story, story_log

HANDS = ("R1 R2 R3 R4 R5", "Y1 G1 B2 B3 W4")


def test_a_stopped_log_is_abandoned_only_if_it_says_so():
    log = story_log(*HANDS, moves="p R1")
    assert outcome(replay(log)) == "unfinished"
    assert outcome(replay(log.model_copy(update={"ended": Ending()}))) == "abandoned"


def test_clue_efficiency_counts_stacked_and_clued_cards_against_clues_and_strikes():
    assert clue_efficiency(story(*HANDS, moves="c Bob 1; p Y1")) == 2
    assert clue_efficiency(story(*HANDS, moves="c Bob 1; p Y1; p R2")) == 1


@pytest.mark.parametrize(
    ("variant", "band_tops"),
    [
        ("Standard", [5, 10, 15, 20, 24, 25]),
        ("Sixth Suit", [6, 12, 18, 24, 29, 30]),
        ("Black Powder", [10, 15, 20, 25, 29, 30]),
    ],
)
def test_rating_bands(variant, band_tops):
    tops = {rating(find_variant(variant), score): score for score in range(band_tops[-1] + 1)}
    names = ["horrible", "mediocre", "honorable", "excellent", "amazing", "legendary"]
    assert tops == dict(zip(names, band_tops, strict=True))
