"""The card that ends the puzzle of the day: the week, the streak, and a line to share."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.learn.exercise import puzzle_address
from diarygames.control.learn.today import days_of, streak_in_words, todays_puzzle
from diarygames.games.catalog import game_named
from diarygames.i18n import N_, _, date, ngettext, sentences
from diarygames.learn.puzzles import Puzzle
from diarygames.learn.streak import HELPED, Try, weekday

DAY_SECONDS = 86_400
WEEKDAYS = (
    # Translators: The week's calendar shows the first letter of each day's name.
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)


class Day(NamedTuple):
    initial: str
    label: str
    is_solved: bool
    is_current: bool
    """It is the day of the card's puzzle."""


class DailyCard(NamedTuple):
    week: Sequence[Day] = ()
    streak: str = ""
    milestone: str = ""
    """The words of the stamp for a streak that has just reached whole weeks."""
    chat_line: str = ""


def daily_card(device: Device, puzzle: Puzzle, day: int | None) -> DailyCard:
    """An empty card, unless the puzzle counts for a day and has been solved for that day."""
    kind = game_named(puzzle.game)
    solved, streak = days_of(device, kind).solved, todays_puzzle(device, kind).streak
    if day is None or day not in solved:
        return DailyCard()
    week = []
    for each, name in enumerate(map(_, WEEKDAYS), day - weekday(day)):
        label = _("{weekday}: solved", weekday=name) if each in solved else name
        week.append(Day(name[0].upper(), label, each in solved, each == day))
    weeks, days_over = divmod(streak, len(WEEKDAYS))
    milestone = ngettext("{count} week!", "{count} weeks!", weeks) if weeks and not days_over else ""
    chat_line = sentences(
        _("{game} puzzle, {date}.", game=_(kind.name), date=date(*time.gmtime(day * DAY_SECONDS)[:3])),
        _tries_in_words(solved[day]),
        ngettext("Streak: {count} day.", "Streak: {count} days.", streak) if streak else "",
        device.platform.site() + puzzle_address(kind, puzzle.id),
    )
    return DailyCard(week, streak_in_words(streak) if streak else "", milestone, chat_line)


def _tries_in_words(solved: Try) -> str:
    if solved.outcome == HELPED:
        return ngettext("Solved in {count} try, with a hint.", "Solved in {count} tries, with a hint.", solved.number)
    return ngettext("Solved in {count} try.", "Solved in {count} tries.", solved.number)


def date_in_words(day: int) -> str:
    """
    >>> date_in_words(0)
    '1 Jan'
    """
    return date(None, *time.gmtime(day * DAY_SECONDS)[1:3])
