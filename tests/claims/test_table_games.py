"""Whatever the review of a game noted at a table states is true of the full game too."""

import os

import pytest

from tests.claims.table_games import Comparison

TABLE_GAMES = int(os.environ.get("TABLE_GAMES", 20))


@pytest.mark.parametrize("seed", range(TABLE_GAMES))
@pytest.mark.slow
def test_the_review_of_a_table_game_is_true_of_the_full_game(seed):
    assert Comparison(seed).untrue == []


@pytest.mark.slow
def test_a_review_that_trusts_one_guess_is_caught(monkeypatch):
    monkeypatch.setattr("analyzer.findings.agreement.in_all", lambda verdicts: verdicts[0])
    assert any(Comparison(seed).untrue for seed in range(TABLE_GAMES))
