"""How today's puzzle stands, and the turn of the date. Home uses these, so they read no puzzle."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.base.platform import Platform
from diarygames.games.game_type import GameType
from diarygames.i18n import N_, _, ngettext
from diarygames.learn.streak import Days, weekday
from diarygames.storage.player.progress import daily_tries

WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
"""The grade of each day's puzzle, from Monday."""
# Translators: How hard a puzzle is.
_GRADES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
WATCH_SECONDS = 2


class Today(NamedTuple):
    address: str
    is_solved: bool
    streak: int
    standing: str


@lru_cache(maxsize=4)
def _days_in(tries: frozenset[str]) -> Days:
    """Years of tries take too long to read at each visit to a screen."""
    return Days(tries)


def days_of(device: Device, kind: GameType) -> Days:
    return _days_in(device.progress.ids(daily_tries(kind)))


def todays_puzzle(device: Device, kind: GameType) -> Today:
    days, today = days_of(device, kind), device.platform.today()
    is_solved, streak = today in days.solved, days.streak(today, device.platform.zone())
    state = _("Solved") if is_solved else _(_GRADES[WEEK[weekday(today)]])
    standing = f"{state} · {streak_in_words(streak)}" if streak else state
    return Today(f"#/{kind.key}/puzzles/today", is_solved, streak, standing)


def streak_in_words(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days)


async def watch_date(platform: Platform, on_new_date: Callable[[], None]) -> None:
    """One timer for midnight would not do: it stands still while a phone sleeps, and a journey moves midnight."""
    date = platform.today()
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        if date != (date := platform.today()):
            on_new_date()
