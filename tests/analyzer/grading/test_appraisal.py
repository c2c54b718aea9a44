from random import Random

import pytest
from analyzer.grading.game import GameGrades

from analyzer.coach.redeal import Redealer
from analyzer.coach.team import Team
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.scene import beliefs
from analyzer.grading.appraisal import Appraisal
from analyzer.grading.imagining import Imagining
from analyzer.replay.game import replay
from analyzer.rules.moves import DiscardMove, PlayMove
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
        again = Team.imagined(reader, team.position)
        assert team.position == again.position
        assert [beliefs(r.scene) for r in team.readers] == [beliefs(r.scene) for r in again.readers]


def test_a_chop_that_a_teammate_could_have_saved_is_trusted():
    def is_ever_a_five(moves):
        reader = mover(story(*HANDS, moves=moves))
        chop = reader.scene.view.hand[0]
        return any(t.position.is_critical(chop) for t in Imagining(reader).teams(30, "test", chop))

    assert is_ever_a_five("")
    assert not is_ever_a_five("c Bob 3")


def test_throwing_away_a_saved_five_loses_about_a_point_and_a_blind_play_loses_too():
    appraisal = Appraisal(mover(story(*HANDS, moves="c Bob 5")))
    assert 0.5 < appraisal.gain(appraisal.best, DiscardMove(5)) < 2
    assert appraisal.gain(appraisal.best, PlayMove(7)) > 0.25
    assert appraisal.gain(appraisal.best, appraisal.best) == 0


@pytest.mark.parametrize("number", [13, 20])
def test_a_loss_rests_only_on_what_the_mover_saw(number):
    game = replay(sample_log("missed-save")).branch(number + 1, [])
    dealt = Redealer(game.turn(number).view()).deal(Random(1))
    other = game.with_deck(dealt.deck)
    assert other.deck != game.deck
    real, redealt = (GameGrades(GameReading(g, BASIC)).of(number) for g in (game, other))
    assert real.loss > 0
    assert (real.loss, real.better) == (redealt.loss, redealt.better)
