import pytest

from diarygames.learn.streak import MISSED, Days

LONDON, SUMMER, LOS_ANGELES, SYDNEY = 0, 60, -480, 660


def solved(*days, zone=LONDON):
    return [f"{day} 1 solved {zone}" for day in days]


@pytest.mark.parametrize(("today", "streak"), [(12, 3), (13, 3), (14, 0)])
def test_a_streak_lasts_until_a_whole_day_has_gone_by_unsolved(today, streak):
    assert Days(solved(7, 8, 10, 11, 12)).streak(today, LONDON) == streak


def test_a_solve_with_a_hint_counts_and_a_miss_does_not():
    assert Days(["10 1 missed 0", "11 1 missed 0", "11 2 helped 0", "12 1 solved 0"]).streak(12, LONDON) == 2


def test_summer_time_neither_breaks_a_streak_nor_excuses_a_day():
    assert Days(solved(10, 11) + solved(12, zone=SUMMER)).streak(12, SUMMER) == 3
    assert Days(solved(10, 11) + solved(13, zone=SUMMER)).streak(13, SUMMER) == 1


def test_one_date_that_is_lost_over_the_pacific_breaks_nothing():
    before = solved(10, 11, zone=LOS_ANGELES)
    assert [Days(before).streak(today, SYDNEY) for today in (13, 14)] == [2, 0]
    assert Days(before + solved(13, 14, zone=SYDNEY)).streak(15, LOS_ANGELES) == 4


def test_a_date_that_goes_back_on_the_way_home_takes_nothing_away():
    assert Days(solved(10, 11, 12, zone=SYDNEY)).streak(11, LOS_ANGELES) == 3


def test_tries_are_numbered_by_the_day_and_what_is_damaged_is_passed_over():
    days = Days(["9 1 missed 0", "10 1 missed 0", "10 2 won 0", "", "x", "9" * 5000 + " 1 solved 0"])
    assert (str(days.next_try(10, MISSED, -60)), days.solved) == ("10 2 missed -60", {})
