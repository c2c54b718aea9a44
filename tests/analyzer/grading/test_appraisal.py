from random import Random

import pytest

from analyzer.coach.redeal import Redealer
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.scene import beliefs
from analyzer.grading.appraisal import Appraisal, _needless_losses
from analyzer.grading.choice import Choice
from analyzer.grading.imagining import Imagining
from analyzer.replay.game import replay
from analyzer.rules.moves import DiscardMove, PlayMove
from tests.analyzer.reviews import clue, read_again
from tests.helpers import BASIC, H_GROUP, sample_log, story

HANDS = "R1 G3 B4 Y4 W4", "R5 B3 G4 Y3 W3"


def mover(game, conventions=BASIC, moves=None):
    moves = len(game.moves) if moves is None else moves
    return GameReading(game, conventions).readers[game.positions[moves].seat][moves]


@pytest.mark.parametrize("turn", [2, 14, 33])
def test_an_imagined_team_is_the_one_that_reading_the_whole_game_again_gives(turn):
    reader = mover(replay(sample_log("finesse")), H_GROUP, turn)
    teams = Imagining(reader).teams(3, "test", reader.scene.view.hand[0])
    assert len({team.position.deck for team in teams}) == 3
    for team in teams:
        again = read_again(reader, team.position)
        assert team.position == again.position
        assert [beliefs(r.scene) for r in team.readers] == [beliefs(r.scene) for r in again.readers]


def test_a_chop_that_a_teammate_could_have_saved_is_trusted():
    def is_ever_a_five(moves, hands=HANDS):
        reader = mover(story(*hands, moves=moves))
        chop = reader.scene.view.hand[0]
        return any(t.position.is_critical(chop) for t in Imagining(reader).teams(30, "test", chop))

    assert is_ever_a_five("")
    assert not is_ever_a_five("c Bob 3")
    # With a play in hand Bob was not about to discard, so nobody had to save anything.
    assert is_ever_a_five("c Bob 1", (HANDS[0], "R5 B3 G4 Y3 W1"))


def test_throwing_away_a_saved_five_loses_about_a_point_and_a_blind_play_loses_too():
    appraisal = Appraisal(mover(story(*HANDS, moves="c Bob 5")))
    assert 0.5 < appraisal.loss(DiscardMove(5), appraisal.best) < 2
    assert appraisal.loss(PlayMove(7), appraisal.best) > 0.25
    assert appraisal.loss(appraisal.best, appraisal.best) == 0


def test_a_blind_guess_is_never_sound_however_cheap_the_value_finds_a_fuse(monkeypatch):
    monkeypatch.setattr(
        "analyzer.grading.appraisal.expected_scores", lambda teams: [20.0] * len(teams)
    )
    appraisal = Appraisal(mover(story(*HANDS, moves="c Bob 5")))
    assert 0.25 < appraisal.loss(PlayMove(7), appraisal.best) <= 0.5
    assert all(
        appraisal.loss(move, appraisal.best) == 0
        for move in appraisal.leaders
        if move.kind == "clue"
    )


@pytest.mark.parametrize("number", [13, 20])
def test_a_loss_rests_only_on_what_the_mover_saw(number):
    game = replay(sample_log("missed-save")).branch(number + 1, [])
    dealt = Redealer(game.turn(number).view()).deal(Random(1))
    other = game.with_deck(dealt.deck)
    assert other.deck != game.deck
    real, redealt = (Choice(GameReading(g, BASIC), number) for g in (game, other))
    made = game.turn(number).move
    assert real.loss(made) == redealt.loss(made) > 0
    assert real.advice() == redealt.advice()


def discards_considered(*hands, **details):
    reader = mover(story(*hands, **details))
    return set(reader.scene.view.hand) - {move.card for move in _needless_losses(reader, None)}


def test_no_discard_of_a_known_last_copy_is_advised_while_a_clue_can_be_given():
    assert discards_considered(*HANDS, moves="c Bob 5") == {6, 7, 8, 9}
    assert discards_considered(*HANDS, moves="c Bob 5", clue_tokens=1) == {5, 6, 7, 8, 9}


def test_nor_of_a_clued_card_that_is_likely_to_be_one():
    """Bob sees both yellow and both green 4s, so his 4 is red, blue or white."""
    hands = ("B4 Y4 Y4 G4 G4", "W4 B3 R4 Y3 W3")
    details = {"draws": "R1 R1 R1", "discard_at_max_clues": True}
    assert 7 not in discards_considered(*hands, moves="d B4; d W4; c Bob 4", **details)
    assert 7 in discards_considered(*hands, moves="d G4 1; d B3; c Bob 4", **details)


def test_with_known_trash_in_hand_no_other_discard_is_advised_unless_it_is_the_coachs():
    moves = "p R1; c Alice 4; c Bob 1; c Alice 3; c Bob red"
    reader = mover(story(HANDS[0], "Y3 B3 G4 W3 R1", moves=moves, draws="Y2"))
    assert _needless_losses(reader, DiscardMove(9)) == [*map(DiscardMove, (5, 6, 7, 8))]
    assert _needless_losses(reader, DiscardMove(5)) == [*map(DiscardMove, (6, 7, 8))]


def test_a_barred_move_is_never_the_best_however_it_is_rated():
    reader = mover(story(*HANDS, moves="c Bob 5"))
    best = Appraisal(reader).best
    assert best not in Appraisal(reader, barred=[best]).leaders


def test_a_move_is_by_the_book_if_it_lags_a_little_and_has_no_flaw():
    game = story("R1 Y2 G3 B4 W5", "Y3 B3 W1 G1 R4")
    appraisal = Appraisal(mover(game))
    accepted = [appraisal.is_by_the_book(clue(game, name)) for name in ("1", "green", "3")]
    assert accepted == [True, True, False]
