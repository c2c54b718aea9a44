"""Hints, warnings, grades and take-backs in a game with coaches."""

import pytest

from analyzer import api
from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.practice.advising import hint_text, warning
from analyzer.practice.game import Judged
from analyzer.practice.narration import Plan, plan_for
from analyzer.rules.moves import DiscardMove, PlayMove
from dashboard.board.play_data import last_grade
from schemas import HanabiError
from tests.helpers import only_game, rows, story
from tests.practice_games import seated

HANDS = ("G3 B4 W3 Y4 B3", "Y3 B2 W4 G4 R1")


def holding_saved_cards(cards, **rules):
    """Bob is to move. He has just been told of his 2s, and only a red one would fit."""
    hands = ("R1 Y3 Y4 G4 B4", cards)
    moves = "p R1; c Alice 4; c Bob 2"
    return seated(story(*hands, moves=moves, draws="W4", **rules), 1).readers[-1]


def test_a_hint_against_a_cards_tag_is_called_a_gamble_and_has_its_odds():
    scene = holding_saved_cards("G2 B2 W3 Y3 B1", clue_tokens=3).scene
    card = scene.view.hand[1]
    assert plan_for(scene, card) is Plan.KEEP
    text = hint_text(scene, Candidate(PlayMove(card), Purpose.FAIR_TRY))
    assert text.startswith("Play the card in slot 4. This is a gamble")
    assert "tagged “keep”" in text and "a 20% chance to fit. A miss burns a fuse." in text
    chop = Candidate(DiscardMove(scene.chop(1)), Purpose.DISCARD_CHOP)
    assert hint_text(scene, chop) == "Discard the card in slot 3, the chop."


def test_with_no_token_and_no_safe_card_the_gamble_is_called_forced():
    scene = holding_saved_cards("G2 B2 W2 Y2 G2", clue_tokens=2, fuses=1).scene
    play, discard = (
        hint_text(scene, Candidate(kind(scene.view.hand[0]))) for kind in (PlayMove, DiscardMove)
    )
    assert "forced gamble" in play and play.endswith("the last fuse, and ends the game.")
    assert "cannot be a last copy" in discard


def test_a_warning_about_the_chop_does_not_call_it_a_card_to_keep():
    reader = holding_saved_cards("G2 B3 W3 Y3 B1")
    made = Candidate(DiscardMove(reader.scene.chop(1)), flaw=Flaw.PROTECTED)
    assert warning(reader, Judged(made, made, 0.5, False)).startswith("That is your usual discard")


def test_the_last_moves_grade_is_the_one_that_its_warning_gave():
    practice = seated(story(*HANDS))
    loss = round(practice.doubt(PlayMove(0)).loss, 1)
    grade = last_grade(practice.after(PlayMove(0)).after_coach())
    assert not grade["sound"] and f"gave up an estimated {loss:g} point" in grade["text"]
    assert last_grade(practice.after(practice.hint().move))["sound"]


def test_a_move_is_taken_back_with_the_answers_to_it_and_the_game_then_counts_for_nobody(db):
    start = seated(story(*HANDS))
    again = start.after(PlayMove(0)).after_coach().taken_back()
    assert (again.game.last, again.take_backs) == (start.game.last, 1)
    log = again.after(PlayMove(1)).game.log
    assert only_game(api.convert(log, "hanab-live").text).log.coached.take_backs == 1
    api.load(log, start.after(PlayMove(2)).game.log, db=db, hindsight=False)
    assert rows("SELECT logged_as, in_stats FROM seats WHERE seat = 0 ORDER BY number", db) == [
        ("retried", False),
        ("person", True),
    ]


def test_only_ones_own_move_is_taken_back_and_only_in_teaching_mode():
    copied = seated(story(*HANDS, moves="c Bob 1; p R1", draws="W2"))
    for practice in (copied, seated(story(*HANDS), teaching=False).after(PlayMove(0))):
        with pytest.raises(HanabiError, match="taken back in teaching mode"):
            practice.taken_back()


def test_a_hint_to_throw_a_card_that_is_sure_to_be_a_last_copy_is_called_a_sacrifice():
    game = story("R1 Y3 Y4 G4 B4", "R5 Y5 G5 B5 W5", moves="c Bob 5", clue_tokens=1)
    scene = seated(game, 1).readers[-1].scene
    text = hint_text(scene, Candidate(DiscardMove(scene.view.hand[0]), Purpose.LEAST_RISK))
    assert "forced sacrifice" in text and "sure to be a last copy" in text
