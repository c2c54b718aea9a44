"""What holds of the coach in every position, and of a team of coaches."""

from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.coach.ranking import best_move, knows, ranked
from analyzer.coach.redeal import Redealer
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.rules.legality import legal_moves
from tests.analyzer.reviews import read_again
from tests.helpers import BASIC, H_GROUP, NAMES, NEWEST_CHOP
from tests.strategies import games

VARIANTS = st.sampled_from(["Standard", "Short Sixth Suit", "Multicolor", "Black Powder"])


@settings(max_examples=40)
@given(games(variants=VARIANTS), st.sampled_from([BASIC, NEWEST_CHOP, H_GROUP]), st.data())
def test_it_ranks_every_legal_move_from_nothing_that_the_seat_cannot_see(game, conventions, data):
    turn = data.draw(st.sampled_from(game.turns))
    reader = follow_from_seat(game, turn.seat, conventions)[turn.number - 1]
    ranking = ranked(reader)
    assert {candidate.move for candidate in ranking} == set(legal_moves(turn.before))
    assert ranking[0].move == best_move(reader)
    assert ranking[0].is_sound or not knows(game.setup)
    dealt_again = Redealer(turn.view()).deal(Random(turn.number))
    assert ranked(read_again(reader, dealt_again).mover) == ranking


@pytest.mark.parametrize("conventions", [BASIC, H_GROUP])
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_team_of_coaches_scores_far_above_the_simple_rules(seats, conventions):
    deals = [shuffled_deal(NAMES[:seats], "Standard", 0, number) for number in range(4)]
    assert mean(coaches_play(deal, conventions).last.score for deal in deals) >= 20


@pytest.mark.parametrize(
    "variant", ["Multicolor", "Black Powder", "Clue Starved (5 Suits)", "Up or Down (5 Suits)"]
)
def test_coaches_finish_a_game_of_another_variant(variant):
    game = coaches_play(shuffled_deal(NAMES[:3], variant, 0, 0), H_GROUP)
    assert game.last.ended
    assert game.last.score > 5
