"""Seeded games, checked after every turn, and against OpenSpiel."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from analyzer.rules.knowledge import could_be
from analyzer.rules.moves import CLUE
from analyzer.rules.replay import replay
from benchmarks import peer
from benchmarks.generator import game_log

VARIANTS = [
    "Standard", "Short Multicolor", "Black Powder", "Up or Down (4 Suits)", "Sudoku (4 Suits)",
    "Clue Starved & Null (5 Suits)", "Matryoshka & Omni (5 Suits)",
]  # fmt: skip
OPTIONS = [{}, {"all_or_nothing": True}, {"deck_plays": True, "card_cycle": True}, {"fuses": 20}]


@pytest.mark.parametrize("seed", range(84))
def test_what_holds_after_every_turn(seed):
    log = game_log(seed, 2 + seed % 5, VARIANTS[seed % 7], 0.15, **OPTIONS[seed % 4])
    game = replay(log)
    setup = game.setup
    for move, (before, after) in zip(game.moves, pairwise(game.positions), strict=True):
        held = [card for hand in after.hands for card in hand]
        stacked = [identity for pile in after.fireworks.piles for identity in pile.cards]
        everywhere = [setup.deck[card] for card in (*held, *after.discards)] + stacked
        assert Counter(everywhere) == Counter(setup.deck[: after.drawn])
        assert 0 <= after.clue_tokens <= 8
        assert before.score <= after.score == len(stacked) <= after.max_score <= before.max_score
        for seat in range(setup.seats):
            assert all(mask & setup.bits[card] for card, mask in could_be(after, seat).items())
        if move.kind != CLUE and after.score == before.score:
            was_critical = bool(setup.bits[move.target] & before.fireworks.critical)
            assert was_critical == (after.max_score < before.max_score)
    if game.positions[-1].ended == "deck_out":
        assert sum(position.deck_size == 0 for position in game.positions) == setup.seats + 1
    assert replay(log).game_id() == game.game_id()


@pytest.mark.parametrize("seed", range(60))
def test_open_spiel_agrees_on_every_position_and_legal_move(seed):
    game = replay(game_log(seed, 2 + seed % 4, slips=(0.03, 0.2, 1)[seed % 3]))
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
                sorted(peer.action_id(position, m) for m in position.legal_moves())
                == state.legal_actions()
            )
            told = re.findall(r"\|\| ..\|([RYGWB]+)(\d+)", text)
            theirs = [
                sum(4 ** (5 * "RYGWB".index(c) + int(r) - 1) for c in cs for r in rs)
                for cs, rs in told
            ]
            assert theirs == [position.allowed[card] for hand in position.hands for card in hand]
