import asyncio
from datetime import date

from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.learn.puzzle import PuzzleController
from diarygames.control.learn.today import todays_puzzle, watch_date
from diarygames.control.learn.training import Training
from diarygames.games.catalog import GAMES
from diarygames.learn.puzzles import puzzle_of_the_day
from tests.control.learn.solving import solve, solve_with_hints, wrong_move
from tests.control.tabs import Tab, listed, status, typed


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


def todays(tab, name="today"):
    return puzzle_of_the_day("enclosures", tab.day), PuzzleController(tab.device, GAMES[0], name)


def streak(tab):
    return todays_puzzle(tab.device, GAMES[0]).streak


def test_share_gives_the_date_the_tries_the_streak_and_a_link(tab, clock):
    tab.day = day_of(2027, 1, 4)
    solve_with_hints(solving := todays(tab)[1], clock)
    assert "4 Jan 2027. Solved in 1 try, with a hint. Streak: 1 day." in solving.view.card.chat_line
    tab.day += 1
    puzzle, solving = todays(tab)
    typed(solving, wrong_move(puzzle))
    clock.wait(8)
    solving.close()
    tab.go("#/enclosures/rules")
    tab.back()
    solving = todays(tab)[1]
    clock.wait()
    assert solving.view.has_failed and not solving.view.card.chat_line
    solving.retry()
    solve(solving, puzzle, clock)
    solving.share()
    link = f"https://example.org/games/#/enclosures/puzzles/{puzzle.id}"
    assert tab.dialog == "shared"
    assert solving.view.share_panel.text == f"Enclosures puzzle, 5 Jan 2027. Solved in 2 tries. Streak: 2 days. {link}"


def test_the_card_shows_the_week_and_the_streak_and_stamps_each_whole_week(tab, clock):
    tab.day, seen = day_of(2027, 1, 7), []  # A Thursday.
    for day in range(tab.day - 5, tab.day):
        tab.progress.add("enclosures-days", f"{day} 1 solved 0")
    for tab.day in (tab.day, tab.day + 1, tab.day + 2, tab.day + 4):  # noqa: B020
        puzzle, solving = todays(tab)
        assert not solving.view.card.week
        solve(solving, puzzle, clock)
        card = solving.view.card
        week = "".join(day.initial if day.is_solved else "-" for day in card.week)
        seen.append((week, *[day.label for day in card.week if day.is_current], card.streak, card.milestone))
    assert seen == [
        ("MTWT---", "Thursday: solved", "6-day streak", ""),
        ("MTWTF--", "Friday: solved", "7-day streak", "1 week!"),
        ("MTWTFS-", "Saturday: solved", "8-day streak", ""),
        ("M------", "Monday: solved", "1-day streak", ""),
    ]


def test_a_link_counts_for_its_own_date_if_that_is_within_a_day(tab, clock):
    for days, title in ((-2, "2 Oct"), (1, "5 Oct"), (0, "Today’s puzzle")):
        puzzle = puzzle_of_the_day("enclosures", tab.day + days)
        solve(solving := todays(tab, puzzle.id)[1], puzzle, clock)
        assert (solving.view.title, bool(solving.view.card.chat_line)) == (title, days != -2)
    assert streak(tab) == 2


def test_at_midnight_the_puzzle_turns_over_unless_it_is_begun(tab, clock):
    (puzzle, begun), waiting = todays(tab), todays(tab)[1]
    typed(begun, wrong_move(puzzle))
    tab.day += 1
    for solving in (begun, waiting):
        solving.refresh()
    assert listed(waiting) == listed(todays(tab)[1]) and waiting.view.title == "Today’s puzzle"
    assert begun.view.title == "4 Oct" and tab.address.endswith(f"/{puzzle.id}")
    begun.retry()
    solve(begun, puzzle, clock)
    assert todays_puzzle(tab.device, GAMES[0])[1:3] == (False, 1)


def test_the_days_of_two_devices_make_one_streak_through_the_export(tab, clock):
    other = Tab()
    for day, device in enumerate((tab, other, tab), 20_000):
        tab.day = other.day = day
        puzzle, solving = todays(device)
        solve(solving, puzzle, clock)
    assert streak(tab) == 1 and tab.paste(other.device.everything()) == "" and streak(tab) == 3


def test_a_hint_counts_for_its_own_date_when_the_calendar_comes_round_again(tab, clock):
    puzzle, first = todays(tab)[0], tab.day
    period = next(days for days in range(1, 2000) if puzzle_of_the_day("enclosures", first + days) == puzzle)
    for is_hinted in (False, True, False):
        solving = todays(tab)[1]
        solve_with_hints(solving, clock) if is_hinted else solve(solving, puzzle, clock)
        assert solving.view.card.chat_line and ("with a hint" in solving.view.card.chat_line) == is_hinted
        tab.day += period


def test_a_solved_puzzle_looks_solved_after_a_reload_and_can_be_tried_again(tab, clock):
    puzzle, solving = todays(tab)
    solve(solving, puzzle, clock)
    again = todays(tab.reloaded())[1]
    assert status(again).startswith("Solved") and again.view.card == solving.view.card and again.view.card.week
    again.retry()
    assert again.view.is_open and not again.view.card.week and puzzle.goal in status(again)


def test_with_full_storage_a_solved_puzzle_is_said_not_to_be_saved(tab, clock):
    (puzzle, solving), notice, tab.disk.room = todays(tab), UnsavedController(tab.device), 0
    solve(solving, puzzle, clock)
    assert notice.view.headline.startswith("Not saved") and not notice.is_safe_to_leave()


def test_missed_puzzles_come_back_after_one_was_tried_with_the_clock_a_year_fast(tab):
    training, missed = Training(tab.device, GAMES[0]), []
    for days in (365, -365):
        tab.day += days
        missed.append(training.choose(other_than=missed[0].id if missed else ""))
        training.note_miss(missed[-1], None)
    tab.day += 3
    assert training.trainer.due(tab.day) == missed and training.choose() == missed[0]
