import random

import pytest

from analyzer import api
from analyzer.analysis import analyse
from analyzer.findings.advice import advise, weigh_moves
from analyzer.findings.stories import card_stories, fates
from analyzer.findings.table import Table
from analyzer.rules.position import Position
from analyzer.rules.replay import play_out, replay
from analyzer.words.phrases import chose
from benchmarks.generator import game_log
from dashboard.puzzles import question
from tests.helpers import story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def test_a_missed_save_is_told_in_full():
    (finding,) = api.review(story_log(*HANDS, moves="c Bob 4; d B5")).to_dict()["findings"]
    assert finding["text"] == (
        "Bob discarded the only blue 5, which no clue had pointed at. Bob could not have known. "
        "Alice could see it on Bob's chop (the oldest unclued card) and had a token to save it. "
        "That capped the blue firework at 4 of 5 cards and cost 1 point. "
        "Alice could have said '5' to Bob on turn 1, saving the blue 5."
    )
    assert finding["better"] == [{"turn": 1, "action": {"player": "Alice", "clue": 5, "to": "Bob"}}]


def test_two_chops_in_danger_and_one_token_is_said_plainly():
    log = story_log(*HANDS, "G5 G2 G3 G4 W3", moves="c Bob 4; d B5", clue_tokens=1)
    text = api.review(log).to_dict()["findings"][-1]["text"]
    assert "No move was fully safe on turn 1: had Alice said '5' to Bob, the green 5" in text


def test_each_unsound_move_has_its_flaw():
    analysis = analyse(story(*HANDS, moves="c Bob 5; c Alice 1"))

    def flaws(turn):
        weighed = weigh_moves(analysis.table, analysis.possible, turn)
        return {chose(analysis.game.positions[turn - 1], m): o.flaw for m, o in weighed.items()}

    first, second = flaws(1), flaws(2)
    assert {move for move, flaw in first.items() if not flaw} == {
        "said '5' to Bob",
        "said 'blue' to Bob",
    }
    assert first["said '2' to Bob"] == "leaves_chop"
    assert first["said 'yellow' to Bob"] == "invites_misplay"
    assert second["discarded the card in slot 5"] == "known_critical"
    assert second["played the card in slot 5"] == "cannot_fit"
    assert second["discarded the card in slot 1"] == "not_chop"
    assert second["discarded the card in slot 4"] is None


def with_other_hidden_cards(analysis, turn, source):
    """The game so far, with the mover's cards swapped for undrawn ones that fit their clues."""
    setup, position = analysis.game.setup, analysis.game.positions[turn - 1]
    deck = list(setup.deck)
    for card in position.hands[position.seat]:
        undrawn = range(position.drawn, len(deck))
        fitting = [n for n in undrawn if setup.variant.bits[deck[n]] & position.allowed[card]]
        if fitting:
            other = source.choice(fitting)
            deck[card], deck[other] = deck[other], deck[card]
    moves = analysis.game.moves[: turn - 1]
    return Table(play_out(Position.deal(setup.with_deck(tuple(deck))), moves), moves, False)


@pytest.mark.parametrize("seed", range(25))
def test_advice_and_puzzles_rest_only_on_what_the_player_could_see(seed):
    variant = ("Standard", "Multicolor")[seed % 2]
    analysis = analyse(replay(game_log(seed, 2 + seed % 3, variant, slips=0.15)))
    table, source = analysis.table, random.Random(seed)
    for finding in analysis.counted():
        for turn, option, _ in advise(table, analysis.possible, finding):
            if option:
                assert table.positions[turn - 1].why_illegal(option.move) is None
                assert option.move != table.moves[turn - 1]
    for turn in range(1, len(table.moves), 4):
        other = with_other_hidden_cards(analysis, turn, source)
        assert weigh_moves(other, [other], turn) == weigh_moves(table, [table], turn)
        assert question(other, turn) == question(table, turn)


def test_a_fireworks_story_names_every_lost_copy_and_each_chance_to_save_the_last():
    moves = "c Bob 4; c Alice 1; d R3; c Alice 2; p R1; d Y2; p R2; d R3"
    table = analyse(story(HANDS[0], "Y2 R3 Y3 Y4 W2", moves=moves, draws="B1 B2 B3 B4")).table
    assert fates(table)[0] == (0, 2, 2, [8])
    first, last = (card for card in card_stories(table, 0) if card.fate == "discarded")
    assert (first.left, first.chances, last.left) == (3, [], 8)
    assert [(chance.turn, chance.on_chop) for chance in last.chances] == [(5, False), (7, True)]
