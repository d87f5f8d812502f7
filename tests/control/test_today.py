import asyncio
from datetime import date

from diarygames.control.today import todays_puzzle, watch_date
from diarygames.games.catalog import GAMES


def day_of(*when):
    return (date(*when) - date(1970, 1, 1)).days


def test_today_is_easy_on_a_monday_and_hard_on_a_sunday_and_names_the_streak(tab):
    tab.day = day_of(2027, 1, 3)
    assert todays_puzzle(tab.device, GAMES[0]) == ("#/enclosures/puzzles/today", False, 0, "Hard")
    tab.progress.add("enclosures-days", f"{tab.day} 1 solved 0")
    assert todays_puzzle(tab.device, GAMES[0]).standing == "Solved · 1-day streak"
    tab.day += 1
    assert [todays_puzzle(tab.device, kind).standing for kind in GAMES] == ["Easy · 1-day streak", "Easy"]


def test_the_page_hears_once_of_each_new_date(tab, clock):
    heard = []
    asyncio.ensure_future(watch_date(tab, lambda: heard.append(tab.day)))  # noqa: RUF006
    for tab.day in (5, 5, 6, 6, 5):
        clock.wait(3)
    assert heard == [6, 5]
