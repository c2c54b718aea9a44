"""What a person who plays is told: none of it betrays a hidden card, and all of it is true."""

import re
from dataclasses import replace
from functools import cache, partial
from random import Random
from unittest.mock import patch

import pytest

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.coach.ranking import ranked
from analyzer.coach.redeal import Redealer
from analyzer.practice.first_game import Topic
from analyzer.practice.game import Judged
from analyzer.replay.game import replay
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.seat_view import SeatView
from dashboard.board.play_data import doubt_data, hint_data, last_grade, play_data
from schemas import IllegalMoveError
from tests.helpers import BASIC, H_GROUP, story
from tests.practice_games import seated, whole_game

GAMES = [(2, BASIC, "Black Powder"), (3, H_GROUP, "Multicolor"), (5, H_GROUP, "Standard")]
states_of = cache(partial(whole_game, seed=3))  # a seed with a last round


def twin(practice, source):
    """The same moves, with other cards in the person's hand and in the deck."""
    game = practice.game
    deck = Redealer(SeatView(game.last, practice.seat)).deal(source).deck
    names = tuple(game.setup.variant.card_names[identity] for identity in deck)
    return replace(practice, game=replay(game.log.model_copy(update={"deck": names})))


def all_that_can_be_sent(practice):
    sent = [play_data(practice), play_data(replace(practice, is_teaching=False))]
    if practice.is_own_turn:
        doubts = [Judged(c, c, 1, False) for c in ranked(practice.readers[-1]) if c.flaw]
        doubts += filter(
            None, [practice.doubt(PlayMove(practice.game.last.hands[practice.seat][0]))]
        )
        sent += [hint_data(practice), *(doubt_data(practice, doubt) for doubt in doubts)]
    if practice.last_own_turn:
        sent.append(last_grade(practice))
    return sent


@pytest.mark.parametrize("game", GAMES)
def test_games_that_differ_only_in_hidden_cards_send_the_same_data(game):
    source, other_hands, states = Random(1), 0, states_of(*game)[::7]
    for practice in states:
        practice = replace(practice, topics=tuple(source.sample(list(Topic), 3)))
        other = twin(practice, source)
        hand = practice.game.last.hands[practice.seat]
        other_hands += any(other.game.deck[card] != practice.game.deck[card] for card in hand)
        assert all_that_can_be_sent(other) == all_that_can_be_sent(practice), practice.turn
    assert any(state.is_own_turn for state in states)
    assert other_hands > len(states) * 0.7


@pytest.mark.parametrize("game", GAMES)
def test_what_is_said_of_a_card_as_a_fact_is_so(game):
    checked = 0
    for practice in states_of(*game):
        data, position = play_data(practice), practice.game.last
        label, own = position.setup.variant.label, position.hands[practice.seat][::-1]
        notes = [card["note"] for card in data["frame"]["hands"][practice.seat]]
        for text in (data["explanation"], *notes):
            for slot, said in re.findall(r"Your slot (\d) (.*?)(?=Your slot|$)", text):
                card, checked = own[int(slot) - 1], checked + 1
                if said.startswith(("is the", "could be the")):
                    assert label(position.deck[card]) in said, text
                if "sure to fit" in said:
                    assert position.is_playable(card), text
                if "does not fit" in said or "cannot fit" in said:
                    assert not position.is_playable(card), text
                if "trash" in said:
                    assert not position.is_needed(card), text
        asked = re.search(r"asks (Coach \w+) to play the (\w+ \d)(, once)?", data["explanation"])
        if asked:
            hand = position.hands[position.setup.players.index(asked[1])]
            card = next(card for card in hand if label(position.deck[card]) == asked[2])
            assert position.is_playable(card) != bool(asked[3]), asked.string
    assert checked > 100


@pytest.mark.parametrize("game", GAMES)
def test_every_clue_of_a_coach_is_explained_but_only_in_teaching_mode(game):
    states = [state for state in states_of(*game)[1:-1] if state.game.last.pointed]
    clued = [state for state in states if state.game.turns[-1].seat != state.seat]
    assert len(clued) > 5
    for practice in clued:
        assert play_data(practice)["explanation"]
        plain = play_data(replace(practice, is_teaching=False))
        assert not plain["explanation"]
        assert not any("belief" in card for hand in plain["frame"]["hands"] for card in hand)


@pytest.mark.parametrize(
    ("moves", "seat", "conventions", "explanation"),
    [
        (
            "c Bob red", 1, BASIC,
            "It is a play clue. Your slot 1 should be the red 1, so it should fit: you can play "
            "it.",
        ),
        (
            "c Bob red", 2, BASIC,
            "It is a play clue: it asks Coach Bob to play the red 1, which fits now.",
        ),
        ("c Bob 5", 2, BASIC, "It is a save: Coach Bob's next discard was the only white 5."),
        (
            "c Cathy red", 1, H_GROUP,
            "It reads as a finesse. It is about Coach Cathy's red 2, which does not fit yet, so it "
            "asks you to play slot 1 blind. Your slot 1 should fit now.",
        ),
    ],
)  # fmt: skip
def test_a_clue_is_explained_from_the_persons_seat(moves, seat, conventions, explanation):
    game = story("Y3 Y4 G4 B4 W4", "W5 G3 B3 W3 R1", "Y4 G4 B4 Y3 R2", moves=moves)
    assert play_data(seated(game, seat, conventions=conventions))["explanation"] == explanation


def test_a_clue_on_two_ones_is_explained_for_both():
    game = story("Y3 Y4 G4 B4 W4", "W5 G1 B3 W3 R1", "Y4 G4 B4 Y3 R2", moves="c Bob 1")
    assert play_data(seated(game, 2))["explanation"].endswith(
        "red 1 and the green 1, which fit now."
    )
    assert play_data(seated(game, 1))["explanation"].endswith("Your slot 4 is sure to fit.")


def test_a_doubt_gives_the_facts_behind_it():
    practice = seated(story("R1 Y2 G3 B4 W5", "Y3 B3 W4 G1 R4", fuses=2))
    red = [clue.name for clue in practice.game.setup.variant.clues].index("red")
    clue, guess = (doubt_data(practice, practice.doubt(m)) for m in (ClueMove(1, red), PlayMove(0)))
    assert "about the red 4, which does not fit yet. It gives up an estimated" in clue["text"]
    assert "it has a 31% chance" in guess["text"]  # 14 of the 45 unseen cards are 1s
    assert practice.doubt(practice.hint().move) is None


def test_a_doubt_about_a_clue_that_moves_the_chop_does_not_call_the_new_chop_the_present_one():
    practice = seated(story("R1 Y2 G3 B4 W4", "G4 W5 Y3 B3 Y1"))
    green = [clue.name for clue in practice.game.setup.variant.clues].index("green")
    clue, five = ClueMove(1, green), practice.game.last.hands[1][1]
    left = Candidate(clue, flaw=Flaw.LEAVES_CHOP, cards=(five,))
    with patch("analyzer.grading.choice.flaw_of", return_value=left):
        text = doubt_data(practice, practice.doubt(clue))["text"]
    assert "It moves Coach Bob's chop onto the only white 5." in text


def test_a_move_that_cannot_be_made_is_refused_before_it_is_priced():
    practice = seated(story("R1 Y2 G3 B4 W5", "Y3 B3 W4 G1 R4"))
    for move in (PlayMove(30), ClueMove(0, 0), ClueMove(5, 0)):
        with pytest.raises(IllegalMoveError):
            practice.doubt(move)


def test_on_the_last_fuse_a_play_that_only_the_conventions_promise_is_called_risky():
    game = story("Y3 Y4 G4 B4 W4", "W5 G3 B3 W3 R1", moves="c Bob red", fuses=1)
    data = play_data(seated(game, 1))
    assert data["explanation"].endswith("nothing proves it, and a miss would end the game.")
    assert data["frame"]["hands"][1][0]["belief"]["label"] == "risky"


def test_the_log_says_what_each_move_came_to():
    game = story("R1 Y2 G3 B4 W5", "Y1 R2 B3 W4 G5", moves="c Bob 1; p Y1; p G3; d G5")
    assert [entry["text"] for entry in play_data(seated(game))["log"]] == [
        "You said '1' to Coach Bob: slot 5.",
        "Coach Bob played the yellow 1.",
        "You tried the green 3. It did not fit, and burnt a fuse.",
        "Coach Bob discarded the only green 5. The max score is now 24.",
    ]


def test_a_first_game_introduces_each_rule_once_when_it_comes_up():
    met = {}
    for practice in states_of(*GAMES[1]):
        while rule := play_data(practice.knowing(list(met)))["rule"]:
            assert rule["topic"] not in met
            met[rule["topic"]] = practice
    assert list(met)[:3] == [Topic.GOAL, Topic.EXTRA_SUITS, Topic.HIDDEN_HAND]
    assert set(Topic) - set(met) <= {Topic.NO_TOKEN}
    last_turn = {topic: state.game.turns[-1] for topic, state in met.items() if state.turn > 1}
    assert last_turn[Topic.CLUE].move.kind == "clue"
    assert last_turn[Topic.DISCARD].move.kind == "discard"
    assert (last_turn[Topic.PLAY].before.score, last_turn[Topic.PLAY].after.score) == (0, 1)
    assert last_turn[Topic.FINISHED_FIREWORK].stacked
    assert last_turn[Topic.LAST_ROUND].before.deck_size == 1
