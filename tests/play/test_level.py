from random import Random
from statistics import fmean

import pytest

from diarygames.games.catalog import GAMES
from diarygames.play.level import NEWCOMER, after, history, next_level, width_at
from diarygames.play.rating import Rating
from diarygames.play.results import GameResult

SCALES = {kind.key: kind.margin_scale for kind in GAMES}
DUEL = SCALES["counterpoint"]
UNSURE, SURE = Rating(10, 4), Rating(10, 1)


def game(margin, seat=0, level=10, moves=100, share=100):
    return GameResult(level, "won" if margin > 0 else "lost" if margin else "drawn", seat, moves, margin, share)


def test_a_wider_margin_and_the_second_seat_each_say_more():
    assert UNSURE.mean < after(UNSURE, DUEL, game(20)).mean < after(UNSURE, DUEL, game(35)).mean
    assert after(UNSURE, DUEL, game(20)).mean < after(UNSURE, DUEL, game(20, seat=1)).mean
    assert after(UNSURE, DUEL, game(-20)).mean < after(UNSURE, DUEL, game(-20, seat=1)).mean


def test_a_disaster_costs_no_more_than_a_clear_loss_and_two_narrow_wins_make_up_for_it():
    scale = SCALES["enclosures"]
    clear, disaster = (after(SURE, scale, game(margin, moves=50)) for margin in (-6, -40))
    assert clear == disaster
    win = game(4, seat=1, moves=50)
    assert after(after(disaster, scale, win), scale, win).mean > SURE.mean


def test_wide_wins_and_as_many_narrow_losses_lift_a_guess_but_hardly_a_sure_level():
    scale = SCALES["enclosures"]
    wide, narrow = game(12, moves=50), game(-2, seat=1, moves=50)
    guess, sure = (after(after(level, scale, wide), scale, narrow).mean - level.mean for level in (Rating(10, 2), SURE))
    assert abs(sure) < 0.05 and guess > 0.3


def test_the_same_margin_says_more_against_a_higher_level():
    low, high = (after(Rating(level, 2), DUEL, game(15, level=level)).mean - level for level in (4, 17))
    assert 0 < low < high


def test_a_short_game_or_half_of_a_team_says_less():
    whole, short, half = (after(UNSURE, DUEL, each) for each in (game(9), game(9, moves=30), game(9, share=50)))
    assert whole.deviation < min(short.deviation, half.deviation)


@pytest.mark.parametrize("scale", SCALES.values())
def test_a_win_never_lowers_a_level_and_a_loss_never_raises_a_sure_one(scale):
    chance = Random(0)
    for _ in range(1000):
        level, seat, moves = chance.randint(1, 20), chance.randrange(2), chance.choice((1, 30, 100, 20_000))
        margin, mean = chance.randint(1, 200 if chance.random() < 0.2 else 10), chance.uniform(1, 20)
        won = after(Rating(mean, chance.uniform(0.5, 7)), scale, game(margin, seat, level, moves))
        assert 1 <= after(Rating(mean, 1), scale, game(-margin, seat, level, moves)).mean <= mean <= won.mean <= 20


def test_a_resignation_is_a_loss_and_a_game_that_does_not_count_changes_nothing():
    assert after(SURE, DUEL, GameResult(10, "lost", 0, 0, None, 100)).mean < SURE.mean
    assert after(SURE, DUEL, game(30, share=0)) == SURE


@pytest.mark.parametrize("scale", SCALES.values())
@pytest.mark.parametrize("strength", [3, 10, 18])
def test_a_player_whose_margins_are_as_the_scale_says_is_found(scale, strength):
    chance, errors = Random(strength), []
    for _ in range(30):
        entries = []
        for number in range(12):
            level, seat = history(scale, entries)[-1].level, number % 2
            margin = width_at(level) * chance.gauss(scale.per_level * (strength - level), scale.luck)
            entries.append(game(round(margin + (-1) ** seat * scale.first_move), seat, level, scale.moves))
        levels = history(scale, entries)
        assert not levels[2].is_sure and levels[-1].is_sure
        errors.append(levels[-1].mean - strength)
    assert abs(fmean(errors)) < 0.7 and fmean(map(abs, errors)) < 1.2


@pytest.mark.parametrize("scale", SCALES.values())
def test_a_newcomers_narrowest_win_leads_up_but_a_sure_level_needs_more(scale):
    first = game(1, level=1, moves=20)
    assert next_level(after(NEWCOMER, scale, first), [first]) >= 2
    assert next_level(Rating(1.2, 5), [first]) == 2 and next_level(Rating(20, 5), [game(1, level=20)]) == 20
    assert next_level(after(SURE, scale, game(1)), [game(1)]) == 10
