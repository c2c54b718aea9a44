from collections import Counter
from itertools import permutations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from analyzer.coach.redeal import Redealer
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import each_copy, only
from tests.helpers import story
from tests.strategies import games


@given(games(variants=st.sampled_from(["Standard", "Multicolor"])), st.data())
def test_a_redealt_game_replays_and_looks_the_same_from_the_seat(game, data):
    turn = data.draw(st.sampled_from(game.turns))
    dealt = Redealer(turn.view()).deal(Random(0))
    assert Counter(dealt.deck) == Counter(game.deck)
    again = follow(Position.deal(game.setup, dealt.deck), game.moves[: turn.number - 1])[-1]
    assert again == dealt
    assert SeatView(again, turn.seat) == turn.view()


def test_every_deal_that_fits_the_clues_is_equally_likely():
    # Bob's two cards compete for the same few copies.
    game = story("R1 R1", "R3 M2", "R2 R4", moves="c Bob red", variant="Multicolor", hand_size=2)
    view, source, deals = SeatView(game.last, 1), Random(1), 20_000
    fitting = Counter(
        pair
        for pair in permutations(each_copy(view.unseen), 2)
        if all(view.could(card, only(i)) for card, i in zip(view.hand, pair, strict=True))
    )
    redealer = Redealer(view)
    seen = Counter(redealer.deal(source).deck[2:4] for _ in range(deals))
    assert seen.keys() == fitting.keys()
    for pair, ways in fitting.items():
        expected = deals * ways / fitting.total()
        assert abs(seen[pair] - expected) < 4 * expected**0.5
