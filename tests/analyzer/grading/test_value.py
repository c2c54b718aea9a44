from statistics import correlation

import numpy as np
import pytest

from analyzer.coach.team import Team
from analyzer.grading import network
from analyzer.grading.network import WEIGHTS
from analyzer.grading.value import GRADED_VARIANTS, expected_scores
from analyzer.practice.simulation import shuffled_deal
from tests.helpers import BASIC, NAMES
from training import games
from training.__main__ import main as train
from training.saving import fingerprint


def at_deal(seats=3, variant="Standard"):
    return Team.at_deal(shuffled_deal(NAMES[:seats], variant, 0, 0).last, BASIC)


def test_the_weights_are_small_plain_arrays_that_fit_this_coach_and_these_inputs():
    assert WEIGHTS.stat().st_size < 1_000_000
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        assert arrays["fingerprint"] == fingerprint(), "run `python -m training`"


def test_it_has_learnt_from_every_variant_that_is_graded():
    assert set(games.VARIANTS) == set(GRADED_VARIANTS)


def test_it_foretells_what_coaches_score_after_the_last_slip_of_new_games():
    foretold, scored = [], []
    for number in range(16):
        game = games.play(12345, number)
        team, last_slip = game.start, max(n for n, s in enumerate([True, *game.is_slip]) if s)
        for move in game.moves[: min(last_slip, len(game.moves) - 10)]:
            team = team.after(move)
        foretold += expected_scores([team])
        scored.append(team.finish()[1].score)
    assert correlation(foretold, scored) > 0.7
    assert abs(sum(foretold) - sum(scored)) / len(scored) < 1.2


def test_it_does_not_see_the_order_of_the_deck_or_the_rest_of_its_batch():
    team = at_deal()
    deck, drawn = team.position.deck, team.position.drawn
    other = Team(team.position.with_deck(deck[:drawn] + deck[drawn:][::-1]), team.readers)
    assert expected_scores([team, other]) == expected_scores([team]) * 2


@pytest.mark.parametrize(
    ("seats", "variant", "low", "high"),
    [(2, "Standard", 21, 24.5), (6, "Standard", 18, 24), (3, "Multicolor", 26, 30)],
)
def test_a_fresh_deal_is_worth_about_what_coaches_score(seats, variant, low, high):
    (expected,) = expected_scores([at_deal(seats, variant)])
    assert low < expected < high


@pytest.mark.slow
def test_training_makes_weights_that_the_value_can_use(tmp_path, monkeypatch):
    train(["--games", "30", "--output", str(tmp_path / "weights.npz")])
    (shipped,) = expected_scores([at_deal()])
    monkeypatch.setattr(network, "WEIGHTS", tmp_path / "weights.npz")
    monkeypatch.setattr(network, "shipped_layers", network.shipped_layers.__wrapped__)
    (learnt,) = expected_scores([at_deal()])
    assert 15 < learnt < 25
    assert learnt != shipped
