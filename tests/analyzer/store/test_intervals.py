"""The statistics claim a difference when there is one, and seldom otherwise."""

import datetime
import random

import polars as pl
import pytest

from analyzer.store.intervals import Trend, change, difference, margin, recent_accuracy

CLAIMS = (Trend.BETTER, Trend.WORSE)


def history(source, games):
    """Accuracies like a newcomer's: most near 85, with a long tail of bad games."""
    return [100 * 2.718 ** -source.gammavariate(2, 0.09) for _ in range(games)]


def trend(accuracies):
    return change(pl.Series(accuracies, dtype=pl.Float64)).trend


@pytest.mark.parametrize("games", [10, 18, 41, 200])
def test_on_shuffled_histories_a_change_is_claimed_at_most_one_time_in_ten(games):
    source, claims = random.Random(games), 0
    for _ in range(10):
        # Even a player who did improve shows nothing once the order is gone.
        played = [
            accuracy - 15 * (2 * n < games) for n, accuracy in enumerate(history(source, games))
        ]
        claims += sum(trend(source.sample(played, games)) in CLAIMS for _ in range(20))
    assert claims <= 200 / 10


@pytest.mark.parametrize(("games", "gain"), [(20, 20), (40, 12), (200, 5)])
def test_a_planted_change_is_found_in_either_direction(games, gain):
    source, found = random.Random(games), 0
    for _ in range(40):
        played = [a - gain * (2 * n < games) for n, a in enumerate(history(source, games))]
        found += (trend(played), trend(played[::-1])) == CLAIMS
    assert found >= 0.8 * 40


def test_too_few_games_are_not_taken_for_a_steady_level():
    assert trend([]) is trend([10] * 5 + [90] * 4) is Trend.TOO_FEW
    assert trend([60, 95] * 6) is Trend.TOO_FEW
    assert trend([60, 95] * 600) is trend([100] * 10) is Trend.STEADY


@pytest.mark.parametrize(("games", "in_tables"), [(3, 4.303), (5, 2.776), (11, 2.228), (121, 1.98)])
def test_a_margin_follows_students_t(games, in_tables):
    assert margin(games**0.5, games) == pytest.approx(in_tables, rel=0.01)


def test_pairing_finds_what_the_spread_of_deals_would_hide():
    ours = pl.Series([60.0, 70, 80, 90, 65])
    theirs, gaps = ours + pl.Series([2.0, 3, 4, 3, 3]), ours.clear(5)
    paired = difference(ours, theirs)
    apart = difference(pl.concat([ours, gaps]), pl.concat([gaps, theirs]))
    assert (paired.gain, paired.margin) == pytest.approx((3, 2.776 * 0.1**0.5), rel=0.01)
    welch = 2.776 * ((ours.var() + theirs.var()) / 5) ** 0.5
    assert (apart.gain, apart.margin) == pytest.approx((3, welch), rel=0.01)
    assert (paired.is_clear, apart.is_clear) == (True, False)
    assert difference(ours.head(4), theirs.head(4)).margin is None


def test_with_only_some_deals_shared_the_interval_still_covers_the_truth():
    source, covered = random.Random(1), 0
    for _ in range(200):
        deals = [source.gauss(80, 8) for _ in range(24)]
        ours = [deal + source.gauss(0, 3) if n < 18 else None for n, deal in enumerate(deals)]
        theirs = [deal + source.gauss(4, 3) if n > 7 else None for n, deal in enumerate(deals)]
        found = difference(pl.Series(ours), pl.Series(theirs))
        covered += abs(found.gain - 4) <= found.margin
    assert 0.9 * 200 <= covered < 200


@pytest.mark.parametrize("games", [1, 12, 1001])
def test_the_line_ends_on_the_latest_games_and_has_few_points(games):
    played = pl.DataFrame({"accuracy": history(random.Random(0), games)})
    recent = recent_accuracy(played.with_columns(played_on=datetime.date(2026, 1, 1)))
    assert recent.height <= 60
    latest = played["accuracy"].tail(17 if games > 1000 else 10).mean()
    assert recent["mean"][-1] == (None if games == 1 else pytest.approx(latest))
