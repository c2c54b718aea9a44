import random

import pytest
from analyzer.findings.advice import advise

from analyzer import api
from analyzer.coach.candidate import Flaw
from analyzer.coach.redeal import Redealer
from analyzer.findings.analysis import analyse
from analyzer.findings.stories import card_stories, fates
from analyzer.replay.game import Replay, replay
from analyzer.rules.position import Position
from analyzer.rules.referee import follow, why_illegal
from analyzer.words.phrases import chose
from benchmarks.generator import game_log
from dashboard.board.practice_data import question
from tests.helpers import BASIC, story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def test_a_missed_save_is_told_in_full():
    (finding,) = api.review(story_log(*HANDS, moves="c Bob 4; d B5")).to_dict()["findings"]
    assert finding["text"] == (
        "Bob discarded the only blue 5, which no clue had pointed at. "
        "Bob could not tell that it was critical. "
        "Alice could see it on Bob's chop (the oldest unclued card) on turn 1 and had a token "
        "to save it. "
        "That capped the blue firework at 4 of 5 cards and cost 1 point. "
        "Alice could have said '5' to Bob on turn 1, saving the only blue 5."
    )
    action, move = (
        {"player": "Alice", "clue": 5, "to": "Bob"},
        {"action": "clue", "to": 1, "clue": 5},
    )
    assert finding["better"] == [{"turn": 1, "action": action, "move": move}]


def test_each_unsound_move_has_its_flaw():
    analysis = analyse(story(*HANDS, moves="c Bob 5; c Alice 1"), BASIC)

    def flaws(turn):
        position, opinion = analysis.game.turn(turn).before, analysis.adviser.opinion(turn)
        return {chose(position, c.move): c.flaw for c in opinion.candidates}

    first, second = flaws(1), flaws(2)
    assert first["said '5' to Bob"] is None
    assert first["said '4' to Bob"] is not None
    assert second["discarded the card in slot 5"] is not None
    assert second["played the card in slot 5"] is Flaw.CANNOT_FIT


def with_other_hidden_cards(game, turn, source):
    """The game up to that turn, with the mover's cards and the deck dealt again."""
    deck = Redealer(turn.view()).deal(source).deck
    moves = game.moves[: turn.number]
    positions = follow(Position.deal(game.setup, deck), moves)
    return analyse(Replay(game.log, positions, moves), BASIC)


@pytest.mark.parametrize("seed", range(25))
def test_advice_and_puzzles_rest_only_on_what_the_player_could_see(seed):
    variant = ("Standard", "Multicolor")[seed % 2]
    game = replay(game_log(seed, 2 + seed % 3, variant, slips=0.15))
    analysis, source = analyse(game, BASIC), random.Random(seed)
    for finding in analysis.counted():
        for advice in advise(analysis, finding):
            if advice.better:
                assert why_illegal(game.turn(advice.turn).before, advice.better.move) is None
                assert advice.better.move != game.turn(advice.turn).move
    for turn in game.turns[seed % 9 :: 9]:
        other = with_other_hidden_cards(game, turn, source)
        assert other.game.turn(turn.number).view() == turn.view()
        assert other.adviser.opinion(turn.number) == analysis.adviser.opinion(turn.number)
        assert question(other, turn.number) == question(analysis, turn.number)


def test_a_fireworks_story_names_every_lost_copy_and_each_chance_to_save_the_last():
    moves = "c Bob 4; c Alice 1; d R3; c Alice 2; p R1; d Y2; p R2; d R3"
    game = story(HANDS[0], "Y2 R3 Y3 Y4 W2", moves=moves, draws="B1 B2 B3 B4")
    assert fates(game)[0] == (0, 2, 2, [8])
    first, last = (card for card in card_stories(analyse(game, BASIC), 0) if card.was_loss)
    assert (first.left.number, first.chances, last.left.number) == (3, [], 8)
    assert [chance.turn.number for chance in last.chances] == [7]  # on turn 5 it was not on chop
