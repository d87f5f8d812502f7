"""The tries at the puzzles of the day, and the streak that they make. This reads no puzzle, so Home can use it.

A day is a date on the player's own calendar, counted from 1970. So summer time cannot add or drop one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

MISSED, HELPED, SOLVED = "missed", "helped", "solved"
JOURNEY = 180
"""Whoever has put their clock forward by this many minutes has flown east, and may have had no such date."""
A_MONDAY = 4
_TRY = re.compile(rf"([0-9]{{1,7}}) ([0-9]{{1,6}}) ({MISSED}|{HELPED}|{SOLVED}) (-?[0-9]{{1,4}})")


def weekday(day: int) -> int:
    """From 0, which is Monday."""
    return (day - A_MONDAY) % 7


class Try(NamedTuple):
    day: int
    number: int
    """From 1 on each day."""
    outcome: str
    zone: int
    """The minutes by which the clock was ahead of UTC."""

    def __str__(self) -> str:
        return " ".join(map(str, self))


class Days:
    def __init__(self, stored: Iterable[str]) -> None:
        """A text that is no try is passed over."""
        found = filter(None, map(_TRY.fullmatch, stored))
        self._tries = sorted(Try(int(each[1]), int(each[2]), each[3], int(each[4])) for each in found)
        self.solved = {each.day: each for each in reversed(self._tries) if each.outcome != MISSED}
        """The try that first solved each day's puzzle."""

    def next_try(self, day: int, outcome: str, zone: int) -> Try:
        return Try(day, 1 + sum(each.day == day for each in self._tries), outcome, zone)

    def streak(self, today: int, zone: int) -> int:
        """The days solved in a row. Today does not break it until it is over."""
        length = 0
        while today + length in self.solved:  # After a flight to the west, tomorrow may be done already.
            length += 1
        day, zone = today, self.solved[today].zone if length else zone
        while before := self.solved.get(day - 1) or self._before_a_flight(day, zone):
            day, zone, length = before.day, before.zone, length + 1
        return length

    def _before_a_flight(self, day: int, zone: int) -> Try | None:
        before = self.solved.get(day - 2)
        return before if before and zone - before.zone >= JOURNEY else None
