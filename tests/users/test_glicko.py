import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.users.glicko import IDLE_PERIOD_MS, Rating, rate

ratings = st.builds(Rating, st.floats(-2000, 6000), st.floats(20, 350), st.floats(0.03, 0.2))


def test_glickmans_worked_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rate(Rating(1500, 200, 0.06), results)
    assert (round(after.rating, 2), round(after.deviation, 2)) == (1464.05, 151.52)
    assert after.volatility == pytest.approx(0.05999, abs=1e-5)


@given(ratings, ratings)
def test_a_win_never_costs_and_a_loss_never_pays(player, opponent):
    lost, drawn, won = (rate(player, [(opponent, score)]) for score in (0, 0.5, 1))
    assert lost.rating <= player.rating <= won.rating
    assert all(math.isfinite(after.rating) and 0 < after.deviation <= 350 for after in (lost, drawn, won))


def test_a_dozen_even_games_settle_a_rating():
    rating, settled = Rating(), []
    for game in range(12):
        rating = rate(rating, [(Rating(1500, 60), game % 2)])
        settled.append(rating.is_settled)
    assert not any(settled[:8])
    assert settled[-1]


def test_deviation_grows_in_each_idle_period_up_to_a_newcomers():
    rating = Rating(1700, 200, 0.06)
    assert rating.after_idle(IDLE_PERIOD_MS - 1) == rating
    assert rating.after_idle(IDLE_PERIOD_MS).deviation == pytest.approx(200.2714, abs=1e-4)
    assert rating.after_idle(10_000 * IDLE_PERIOD_MS) == Rating(1700, 350, 0.06)


@pytest.mark.parametrize("deviation", [45, 60, 109.9, 110])
def test_a_rating_is_settled_for_just_as_long_as_it_says(deviation):
    rating = Rating(1500, deviation)
    assert rating.after_idle(rating.settled_for_ms - 1).is_settled
    assert not rating.after_idle(rating.settled_for_ms).is_settled
