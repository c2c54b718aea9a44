import random

import pytest

from analyzer import api
from analyzer.coach.candidate import Flaw, Purpose
from analyzer.coach.ranking import ranked
from analyzer.coach.redeal import Redealer
from analyzer.output.as_data import review_data
from analyzer.replay.game import Replay, replay
from analyzer.review.explanation import explain
from analyzer.review.lesson import remedy
from analyzer.review.stories import card_stories, fates
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.words.phrases import chose, in_quarters, in_tenths
from benchmarks.generator import game_log
from tests.analyzer.reviews import clue, made_up, question, ungraded, worse
from tests.claims.review import Audit
from tests.helpers import BASIC, story, story_log

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def test_a_missed_save_is_told_in_full():
    game = story(*HANDS, moves="c Bob 4; d B5")
    losses = {1: worse(0.88, clue(game, "5"), Flaw.LEAVES_CHOP, Purpose.SAVE, card=5)}
    (finding,) = review_data(made_up(game, losses), ())["findings"]
    assert finding["text"] == (
        "Bob discarded the only blue 5, which no clue had pointed at. "
        "That capped the blue firework at 4 of 5 cards. "
        "Bob could not tell that it was critical. "
        "Alice could see it on Bob's chop (the oldest unclued card) on turn 1 and had a token "
        "to save it. "
        "By estimate, Alice's move on turn 1 cost 1 point. "
        "On turn 1, Alice could have said '5' to Bob, saving the only blue 5. "
        "From that seat it is worth an estimated 0.9 points more."
    )
    action, move = (
        {"player": "Alice", "clue": 5, "to": "Bob"},
        {"action": "clue", "to": 1, "clue": 5},
    )
    assert finding["better"] == [{"turn": 1, "action": action, "move": move}]


def test_a_move_that_is_named_for_a_save_says_that_it_passed_one_up():
    game = story(*HANDS, moves="c Bob 4; c Alice 1")
    losses = {1: worse(0.9, clue(game, "5"), Flaw.NO_USE, Purpose.SAVE, card=5)}
    analysis = made_up(game, losses, expected=[24, 22, 22])
    (finding,) = (each for each in analysis.counted() if each.cost)
    assert finding.reason.name == "passed_save"
    assert explain(analysis, finding).known.startswith("It passes up a chance to keep a teammate's")
    assert remedy(analysis) == (
        1,
        "On turn 1, Alice could have said '5' to Bob, saving the only blue 5.",
    )
    assert remedy(analysis.with_dismissed(frozenset({(1, finding.kind.name)}))) is None
    assert Audit(analysis).untrue == []


def test_costs_are_told_in_quarters_and_losses_in_tenths():
    costs = [in_quarters(points) for points in (0.25, 1, 2.5, 11.75)]
    assert costs == ["¼ point", "1 point", "2½ points", "11¾ points"]
    assert [in_tenths(loss) for loss in (0, 0.04, 0.24, 0.25)] == [0, 0.1, 0.2, 0.3]


def test_without_grades_a_finding_has_its_reason_and_no_better_move():
    log = story_log(*HANDS, moves="c Bob 4; d B5")
    (finding,) = api.review(log, grades=False).to_dict()["findings"]
    assert (finding["reason"], finding["fault"], finding["better"]) == ("missed_save", [0], [])
    assert finding["text"].endswith("at 4 of 5 cards and cost 1 point.")


def test_each_unsound_move_has_its_flaw():
    analysis = ungraded(story(*HANDS, moves="c Bob 5; c Alice 1"), BASIC)

    def flaws(turn):
        position, (reader,) = analysis.game.turn(turn).before, analysis.choice(turn).readers
        return {chose(position, c.move): c.flaw for c in ranked(reader)}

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
    return ungraded(Replay(game.log, positions, moves), BASIC)


@pytest.mark.parametrize("seed", range(12))
def test_advice_and_puzzles_rest_only_on_what_the_player_could_see(seed):
    variant = ("Standard", "Multicolor")[seed % 2]
    game = replay(game_log(seed, 2 + seed % 3, variant, slips=0.15))
    analysis, source = ungraded(game, BASIC), random.Random(seed)
    for turn in game.turns[seed % 9 :: 9]:
        other = with_other_hidden_cards(game, turn, source)
        assert other.game.turn(turn.number).view() == turn.view()
        ours, theirs = (each.choice(turn.number) for each in (analysis, other))
        assert ranked(ours.readers[0]) == ranked(theirs.readers[0])
        assert question(other, turn.number) == question(analysis, turn.number)


def test_a_fireworks_story_names_every_lost_copy_and_each_chance_to_save_the_last():
    moves = "c Bob 4; c Alice 1; d R3; c Alice 2; p R1; d Y2; p R2; d R3"
    game = story(HANDS[0], "Y2 R3 Y3 Y4 W2", moves=moves, draws="B1 B2 B3 B4")
    assert fates(game)[0] == (0, 2, 2, [8])
    first, last = (card for card in card_stories(ungraded(game, BASIC), 0) if card.was_loss)
    assert (first.left.number, first.chances, last.left.number) == (3, [], 8)
    assert [chance.turn.number for chance in last.chances] == [7]  # on turn 5 it was not on chop
