from math import hypot, sqrt
from statistics import NormalDist

import pytest

from diarygames.play.rating import DRIFT, LUCK, Rating


def by_bayes(rating, likelihood):
    """The mean and the deviation after some evidence, summed over a fine grid."""
    prior = NormalDist(rating.mean, hypot(rating.deviation, DRIFT))
    weights = {step / 20: prior.pdf(step / 20) * likelihood(step / 20) for step in range(-800, 1200)}
    mean, square = (sum(level**power * w for level, w in weights.items()) / sum(weights.values()) for power in (1, 2))
    return pytest.approx((mean, sqrt(square - mean**2)), abs=1e-4)


@pytest.mark.parametrize("rating", [Rating(8, 5), Rating(12.3, 0.9)])
@pytest.mark.parametrize("mark", [6, 12, 17.5])
def test_each_update_is_bayes_rule(rating, mark):
    luck = NormalDist(mark, LUCK)
    assert rating.after(mark) == by_bayes(rating, luck.pdf)
    assert rating.after_trial(mark, passed=True) == by_bayes(rating, luck.cdf)
    assert rating.after_trial(mark, passed=False) == by_bayes(rating, lambda level: 1 - luck.cdf(level))


def test_a_newcomer_starts_unsure_at_the_first_level_and_is_sure_after_five_even_games():
    ratings = [Rating()]
    for _ in range(5):
        ratings.append(ratings[-1].after(4))
    assert [each.is_sure for each in ratings] == [False] * 5 + [True]
    assert (ratings[0].level, ratings[-1].level) == (1, 4)


@pytest.mark.parametrize(("passed", "difficulty", "end"), [(True, 20, 20), (False, 1, 1)])
def test_a_level_stays_on_the_ladder_and_can_always_move_again(passed, difficulty, end):
    rating = Rating(21 - end, 0.5)
    for _ in range(500):
        rating = rating.after_trial(difficulty, passed)
    assert rating.mean == end
    assert abs(rating.after_trial(difficulty, not passed).mean - end) > 0.1
