import pytest
from hypothesis import given
from hypothesis import strategies as st

from analyzer.grading.costs import Suspect, charged


def costs(suspects, *expected):
    return charged([Suspect(move, loss=1) for move in suspects], list(expected), seats=2, top=25)


def test_the_fall_on_the_teammate_who_trusted_a_move_is_charged_to_that_move():
    assert costs([0], 24, 23.5, 21, 21, 21) == [3, 0, 0, 0]


def test_a_loss_that_the_game_does_not_bear_out_costs_nothing():
    assert costs([0], 24, 21, 22, 24, 20) == [0, 0, 0, 0]


def test_a_fall_without_a_loss_is_luck():
    assert costs([], 24, 20, 20) == [0, 0]


def test_the_next_faulted_move_takes_over_and_later_falls_go_uncharged():
    assert costs([0, 1], 24, 23, 21, 21, 21, 21, 15) == [1, 2, 0, 0, 0, 0]


def test_costs_shrink_to_the_points_that_were_lost_and_first_to_their_losses():
    assert costs([0, 1], 24, 20, 19, 19, 19, 19, 22) == [2, 1, 0, 0, 0, 0]
    assert costs([0, 1], 24, 20, 19, 19, 19, 19, 24) == [0.5, 0.5, 0, 0, 0, 0]


def test_a_lucky_draw_does_not_excuse_throwing_away_a_last_copy():
    assert charged([Suspect(0, 0.75, True, 1)], [22, 22.5, 22], 2, 25) == [1, 0]
    assert charged([Suspect(0, 0.75)], [22, 22.5, 22], 2, 25) == [0, 0]


@pytest.mark.parametrize(
    ("lost", "expected"),
    [(1, [0, 1]), (2, [0, 2]), (2.5, [0.5, 2]), (3, [1, 2]), (4, [2, 2]), (9, [3, 2])],
)
def test_points_seen_to_go_are_charged_first_then_losses_then_further_falls(lost, expected):
    suspects = [Suspect(0, loss=1), Suspect(1, loss=0.5, did_harm=True, points_gone=2)]
    assert charged(suspects, [19, 16, 16], seats=2, top=16 + lost) == expected


def test_without_visible_harm_a_move_costs_at_most_three_times_its_loss():
    assert charged([Suspect(0, 0.5)], [24, 18], 2, 25) == [1.5]
    assert charged([Suspect(0, 0.5, did_harm=True)], [24, 18], 2, 25) == [6]


@given(st.lists(st.tuples(st.floats(0, 25), st.booleans()), min_size=1, max_size=30))
def test_only_suspects_are_charged_in_quarters_and_never_more_than_was_lost(steps):
    expected = [round(score, 2) for score, _ in steps]
    suspects = [n for n, (_, is_suspect) in enumerate(steps[:-1]) if is_suspect]
    found = charged([Suspect(n, 0.7, n % 2) for n in suspects], expected, 3, 25)
    assert {n for n, cost in enumerate(found) if cost} <= set(suspects)
    assert all(cost >= 0 and cost * 4 == int(cost * 4) for cost in found)
    assert sum(found) <= 25 - expected[-1]


def test_a_strikeout_is_shared_by_the_moves_that_burnt_its_fuses():
    suspects = [Suspect(0, 1, did_harm=True, fuses=2), Suspect(2, 1, did_harm=True, fuses=1)]
    assert charged(suspects, [22, 21, 21, 11], 2, 25) == [1 + 6, 0, 1 + 3]
