"""Habits and the story, from mistakes and findings that are made up."""

import pytest

from diarygames import load
from diarygames.learn import story
from diarygames.learn.habits import Mistake, Trend, habits
from diarygames.learn.review import Finding, Look, Review
from tests.positions import MIDDLE_GAME

GAME = load(f'[Game "Enclosures"] [Resigned "2"] {MIDDLE_GAME}')


def games(*costs, cause="closed-end"):
    return [[Mistake(cost, cause, 0)] if cost else [] for cost in costs]


def test_the_costliest_habit_comes_first_and_not_the_commonest():
    small, large = [Mistake(2, "missed-points", at) for at in range(2)], Mistake(9, "closed-end", 5)
    first, second = habits([[*small, large], small, [large._replace(lost=12)]])
    assert (first.cause, first.cost, second.cause) == ("closed-end", 7, "missed-points")
    assert [(game, each.lost) for game, each in first.examples] == [(2, 12), (0, 9)]


def test_two_games_or_one_mistake_make_no_habit():
    assert habits(games(9, 9)) == habits(games(9, 0, 0)) == []


@pytest.mark.parametrize(
    ("latest_first", "trend"),
    [
        ((0, 0, 9, 9, 9), Trend.TOO_SOON),
        ((0, 2, 0, 9, 7, 9), Trend.BETTER),
        ((9, 7, 9, 0, 2, 0), Trend.WORSE),
        ((0, 9, 0, 9, 0, 9), Trend.STEADY),
        ((4, 4, 4, 4, 4, 4), Trend.STEADY),
    ],
)
def test_a_trend_needs_enough_games_and_a_change_beyond_luck(latest_first, trend):
    assert habits(games(*latest_first))[0].trend is trend


def reviewed(**losses):
    """Each argument names a move's index, and gives the lead after it and the points that it lost."""
    figures = {int(name[2:]): each for name, each in losses.items()}
    lines = {at: (GAME.moves[at],) for at in figures}
    return Review(GAME, {at: Finding(Look.CLOSE, *each, each[1], lines[at], lines[at]) for at, each in figures.items()})


def test_the_game_turned_where_the_loser_gave_up_the_lead_and_not_where_most_points_went():
    assert story.turning_point(reviewed(at5=(-3, 5), at6=(0, 8), at21=(-30, 12))) == 5
    assert story.turning_point(reviewed(at6=(0, 8))) == 6
    assert story.turning_point(reviewed(at5=(0, 0))) is None


def test_the_best_find_gained_most_of_the_players_moves_that_lost_nothing():
    def gain(at):
        before, after = (state.scores[0] - state.scores[1] for state in GAME.states[at : at + 2])
        return after - before

    most, *_, least = sorted(range(2, 24, 2), key=gain, reverse=True)
    assert story.best_find(reviewed(**{f"at{most}": (0, 0), f"at{least}": (0, 0)}), [0]) == most
    assert story.best_find(reviewed(**{f"at{most}": (0, 1), f"at{least}": (0, 0)}), [0]) == least
    assert story.best_find(reviewed(**{f"at{most}": (0, 0)}), [1]) is None
