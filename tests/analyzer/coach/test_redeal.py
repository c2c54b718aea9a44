from collections import Counter
from itertools import permutations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from analyzer.coach.redeal import Redealer
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import each_copy, only
from tests.helpers import BASIC, story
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


def test_cards_are_dealt_as_the_mover_believes_where_any_deal_allows():
    game = story("R4 Y4 G4 B4 W4", "Y3 G3 B3 W3 R1", moves="c Bob red")
    scene = follow_from_seat(game, 1, BASIC)[-1].scene
    names, source = game.setup.variant.card_names, Random(0)

    def faces(beliefs, card):
        dealer = Redealer(scene.view, beliefs)
        return {names[dealer.deal(source).deck[card]] for _ in range(60)}

    assert faces(scene.thoughts(1), 9) == {"R1"}
    five = game.setup.variant.face_of[game.setup.variant.identity_by_name["W5"]]
    assert faces({5: five, 6: five}, 5) == {"W5"}
    assert "W5" not in faces({5: five, 6: five}, 6)
