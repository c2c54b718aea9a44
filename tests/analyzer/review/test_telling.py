"""Verdicts that need the curve, and sentences that are easy to get wrong."""

import pytest

from analyzer import api
from analyzer.review.moves import line_notes
from analyzer.review.stories import card_stories, chances_heading
from analyzer.rules.moves import PlayMove
from benchmarks.generator import game_log
from schemas import Ending
from tests.analyzer.reviews import ungraded
from tests.helpers import BASIC, sample_log, story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def findings_on(turn, seed):
    log = game_log(seed, 2 + seed % 2, slips=0.1, fuses=9)
    return [
        f
        for f in api.review(log, hindsight=True, grades=False).to_dict()["findings"]
        if f["turn"] == turn
    ]


@pytest.mark.parametrize(
    ("seed", "turn", "reason", "fault", "said"),
    [
        (2, 63, "pace_zero", [0], "Pace was -1"),
        (2, 66, "missed_play", [1], "Bob could tell that the card in slot 5"),  # a discard
        (1, 55, "missed_play", [0], "Alice could tell that the card in slot 5"),  # a last clue
        (10, 65, "missed_play", [0], "Alice could tell that the card in slot 1"),  # a misplay
        (0, 62, "harmless", [], "it was a fair try"),
        (32, 61, "harmless", [], "nothing that this card could be would have fitted"),
        (3, 46, "hindsight", [], "Its next copy was the last card of the deck"),
        (25, 50, None, [], "the purple 4 while that very card was sure to fit"),
    ],
)
def test_what_is_said_of_a_turn(seed, turn, reason, fault, said):
    told = [(f["reason"], f["fault"]) for f in findings_on(turn, seed) if said in f["text"]]
    assert told == [(reason, fault)]


def test_a_discard_off_chop_says_when_the_chop_was_critical_too():
    log = story_log(HANDS[0], "G5 B5 Y3 Y4 W2", moves="c Bob 4; d B5")
    assert "The chop, the green 5, was critical too." in api.review(log, grades=False).to_text(
        width=500
    )


def test_a_strikeout_is_one_event_in_the_text_and_three_findings_in_the_json():
    review = api.review(sample_log("strikeout"), hindsight=True, grades=False)
    text = review.to_text(width=500)
    assert text.count("Strikeout (") == 1
    assert "The strikeout, after misplays on turns 24, 35 and 42" in text
    assert "cost no points" not in text
    assert [f["turn"] for f in review.to_dict()["findings"] if f["kind"] == "misplay"] == [
        24,
        35,
        42,
    ]


@pytest.mark.parametrize(
    ("moves", "chances", "heading"),
    [
        ("c Bob 4; p B5", [1], "Chances to save the blue 5"),
        ("c Bob 4; c Alice 1; c Bob 5; p B5", [], "No save was missed: it had been clued."),
    ],
)
def test_the_story_of_a_misplayed_card_lists_its_chances_or_says_why_not(moves, chances, heading):
    game = story(*HANDS, moves=moves)
    (lost,) = (card for card in card_stories(ungraded(game, BASIC), 3) if card.was_loss)
    assert [chance.turn.number for chance in lost.chances] == chances
    assert chances_heading(game, lost).startswith(heading)


def test_a_line_says_why_it_misplays_or_throws_a_needed_card():
    line = story(*HANDS).branch(1, [PlayMove(1)])
    assert line_notes(line, 1) == {
        1: "That misplay is on purpose: with every token available, no discard is allowed. "
        "The card is needed, but this line reaches its score without it."
    }


def test_a_game_that_was_given_up_shows_no_rating():
    review = api.review(
        story_log(*HANDS, moves="c Bob 5").model_copy(update={"ended": Ending()}), grades=False
    )
    assert review.to_text().splitlines()[0] == "Alice and Bob: 0 of 25"
    assert review.to_dict()["rating"] == "horrible"


def test_lost_time_is_not_blamed_where_players_could_not_hear_the_clues():
    logs = (game_log(seed, 3, "Duck (5 Suits)") for seed in range(8))
    found = [
        f
        for log in logs
        for f in api.review(log, hindsight=True, grades=False).to_dict()["findings"]
    ]
    assert {(f["reason"], *f["fault"]) for f in found if f["kind"] == "tempo_loss"} == {
        ("unjudged",)
    }
