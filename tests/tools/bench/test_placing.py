"""The sums of the benchmark that places simulated players."""

from random import Random

import pytest

from diarygames import new_game
from diarygames.play.level import width_at
from diarygames.play.results import GameResult
from tests.positions import LAST_SWITCH
from tools.bench.learning.placing import career, fitted, strength
from tools.bench.learning.simulated import alphabeta


def test_a_player_who_wins_two_in_three_against_a_level_is_about_one_above_it():
    games = [GameResult(7, result, 0, 50, 40, 100) for result in ("won", "won", "lost")]
    assert strength("greedy", [games]) == pytest.approx(8.1, abs=0.1)


def test_the_fit_finds_the_scale_that_made_the_margins():
    chance, games = Random(0), []
    for number in range(2000):
        level, seat, length = chance.randint(7, 13), number % 2, chance.choice((0.5, 1, 2))
        margin = width_at(level) * chance.gauss(4 * length * (10 - level), 12 * length**0.5) + 6 * (-1) ** seat
        games.append(GameResult(level, "", seat, int(100 * length), round(margin), 100))
    assert fitted({"10": [games]}, 100) == pytest.approx((100, 4, 12, 6), rel=0.1)


def test_the_alphabeta_takes_a_win():
    state = new_game("counterpoint", **LAST_SWITCH).state
    assert state.after(alphabeta(state)).winners == (0,)


def test_a_career_starts_at_level_1_changes_seats_and_can_be_repeated():
    games = career("enclosures", "greedy", 0.3, "0", 2)
    assert (games[0].level, [game.seat for game in games]) == (1, [0, 1])
    assert games == career("enclosures", "greedy", 0.3, "0", 2)
