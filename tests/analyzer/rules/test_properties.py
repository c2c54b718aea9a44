"""Generated games, checked after every turn, and against OpenSpiel."""

import re
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from analyzer.replay.game import replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.seat_view import SeatView
from benchmarks import peer
from tests.strategies import games

VARIANTS = [
    "Standard", "Short Multicolor", "Black Powder", "Up or Down (4 Suits)", "Sudoku (4 Suits)",
    "Clue Starved & Null (5 Suits)", "Matryoshka & Omni (5 Suits)",
]  # fmt: skip
OPTIONS = [{}, {"all_or_nothing": True}, {"deck_plays": True, "card_cycle": True}, {"fuses": 20}]


@given(games(variants=st.sampled_from(VARIANTS), options=st.sampled_from(OPTIONS)))
def test_what_holds_after_every_turn(game):
    setup = game.setup
    for turn in game.turns:
        before, after = turn.before, turn.after
        held = [card for hand in after.hands for card in hand]
        stacked = [identity for pile in after.fireworks.piles for identity in pile.cards]
        everywhere = [game.deck[card] for card in (*held, *after.discards)] + stacked
        assert Counter(everywhere) == Counter(game.deck[: after.drawn])
        assert 0 <= after.clue_tokens <= 8
        assert before.score <= after.score == len(stacked) <= after.max_score <= before.max_score
        for seat in range(setup.seats):
            view = SeatView(after, seat)
            assert all(view.could(card, after.face(card)) for card in view.hand)
        if turn.card is not None and not turn.stacked:
            assert before.is_critical(turn.card) == (turn.max_score_fall > 0)
    if game.last.ended == "deck_out":
        assert sum(position.deck_size == 0 for position in game.positions) == setup.seats + 1
    assert replay(game.log).positions == game.positions


@given(games(seats=st.integers(2, 5), slips=st.sampled_from([0.03, 0.2, 1])))
def test_open_spiel_agrees_on_every_position_and_legal_move(game):
    state = peer.load_game(game.setup.seats).new_initial_state()
    for position, actions in zip(game.positions, peer.script(game), strict=True):
        for action in actions:
            state.apply_action(action)
        text = str(state)
        heights = re.search(r"Fireworks: R(\d) Y(\d) G(\d) W(\d) B(\d)", text).groups()
        assert list(map(int, heights)) == [len(pile.cards) for pile in position.fireworks.piles]
        assert f"Info tokens: {position.clue_tokens}\n" in text
        assert f"Life tokens: {3 - position.strikes}\n" in text
        assert state.is_terminal() == bool(position.ended)
        if not position.ended:
            assert (
                sorted(peer.action_id(position, m) for m in legal_moves(position))
                == state.legal_actions()
            )
            told = re.findall(r"\|\| ..\|([RYGWB]+)(\d+)", text)
            theirs = [
                sum(4 ** (5 * "RYGWB".index(c) + int(r) - 1) for c in cs for r in rs)
                for cs, rs in told
            ]
            assert theirs == [position.allowed[card] for hand in position.hands for card in hand]
