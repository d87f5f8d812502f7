"""The clocks of a game at one device. Nothing here reads the time: a controller says how much has passed."""

from __future__ import annotations

import re
from typing import NamedTuple

from diarygames.core import RecordError, State
from diarygames.core.words import quoted
from diarygames.i18n import _
from diarygames.records.game import Game

TAG = "TimeControl"
MOST_SIDES = 4


class TimeControl(NamedTuple):
    seconds: int
    increment: int

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"


def time_control_in(text: str) -> TimeControl | None:
    """Any other value of the tag is only a note.

    >>> time_control_in("300+3"), time_control_in("40/9000")
    (TimeControl(seconds=300, increment=3), None)
    """
    found = re.fullmatch(r"(?a)(\d{1,6})\+(\d{1,6})", text.strip())
    return TimeControl(int(found[1]), int(found[2])) if found and int(found[1]) else None


def read_time_control(text: str) -> TimeControl:
    """The clock that an address asks for, where a bare + arrives as a space. Raises RecordError."""
    if control := time_control_in(text.strip().replace(" ", "+")):
        return control
    message = _(
        "A clock needs its seconds and the seconds added for a move, such as 300+3, not {text}.", text=quoted(text)
    )
    raise RecordError(message)


def clock_of(state: State, seat: int) -> int:
    """Partners share the clock of their first seat."""
    return min(state.team(seat))


class Clocks(NamedTuple):
    """Every figure only grows. So undo gives no time back, and two copies merge by taking the greater of each."""

    used: tuple[int, ...] = (0,) * MOST_SIDES
    """Milliseconds, for each clock."""
    earned: tuple[int, ...] = (0,) * MOST_SIDES
    """The increments that each clock has had. A move that is taken back and made again earns only one."""
    switches: int = 0
    """How often the game has been paused or resumed."""

    @property
    def is_paused(self) -> bool:
        return self.switches % 2 == 1

    def left(self, control: TimeControl, clock: int) -> int:
        """In milliseconds."""
        return max(1000 * (control.seconds + control.increment * self.earned[clock]) - self.used[clock], 0)

    def after(self, clock: int, milliseconds: int) -> Clocks:
        return self._replace(used=tuple(used + milliseconds * (at == clock) for at, used in enumerate(self.used)))

    def with_increments(self, game: Game, timed_seats: list[int]) -> Clocks:
        clocks = [clock_of(state, state.mover) for state in game.states[:-1] if state.mover in timed_seats]
        return self.merged(Clocks(earned=tuple(map(clocks.count, range(MOST_SIDES)))))

    def switched(self) -> Clocks:
        return self._replace(switches=self.switches + 1)

    def merged(self, other: Clocks) -> Clocks:
        used, earned = tuple(map(max, self.used, other.used)), tuple(map(max, self.earned, other.earned))
        return Clocks(used, earned, max(self.switches, other.switches))


def dial(milliseconds: int) -> str:
    """A clock shows 0:00 only when its time is up.

    >>> dial(299_000), dial(1), dial(3_600_000)
    ('4:59', '0:01', '1:00:00')
    """
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
