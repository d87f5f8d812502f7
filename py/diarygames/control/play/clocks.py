"""Running a game's clocks. They go by the event loop's steady time, and never by the system's date."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from diarygames.control.play.part import Part, Play
from diarygames.i18n import _, is_you, ngettext, sentences
from diarygames.play.clock import Clocks, clock_of, dial
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.storage.games.clocks import read_clocks, save_clocks

SAVE_EVERY_SECONDS = 5
LONGEST_TICK_SECONDS = 10
"""After a longer gap the page was not running, as when a laptop's lid was shut, and the gap is not charged."""
LOW_MILLISECONDS = 20_000


class Dial(NamedTuple):
    seat: int | None = None
    """None for a seat that has no clock."""
    time: str = ""
    is_running: bool = False
    is_low: bool = False


class GameClocks(Part):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.on_tick: Callable[[], None] = lambda: None
        """Called when only the dials have changed."""
        self._ticking, self._is_visible = play.new_task(), True
        self._table, self._control, self._clocks = play.table, play.table.time_control, Clocks()
        self._running: int | None = None
        self._charged_until = self._saved_at = 0.0

    @property
    def are_used(self) -> bool:
        return self._control is not None and self._table.next_player is not None

    @property
    def is_paused(self) -> bool:
        return self.are_used and self._clocks.is_paused

    @property
    def dials(self) -> Sequence[Dial]:
        return [self._dial(seat) for seat in range(len(self._table.players))]

    def follow(self, table: Table) -> None:
        """Charge the time so far to the clock that was running, and start that of the player who is now to move."""
        self._stop()
        self._table, self._control = table, table.time_control
        if self._control is None:
            return
        self._clocks = self._clocks.with_increments(table.game, table.people)
        self._save()
        if table.next_player == HERE and table.game.moves and self._is_visible and not self.is_paused:
            self._running, self._charged_until = clock_of(table.game.state, table.game.state.mover), _now()
            self._ticking.start(self._tick())

    def has_run_out(self) -> bool:
        self._charge()
        return self._running is not None and not self._left(self._running)

    def is_stale(self) -> bool:
        """Another tab has paused or resumed the game."""
        return self.are_used and read_clocks(self._device.store, self._table.game).switches > self._clocks.switches

    def pause_or_resume(self) -> None:
        self._platform.close_dialogs()
        if self.are_used:
            self._clocks = self._clocks.switched()
            self._play.show()

    def set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.follow(self._table)

    def read_aloud(self) -> None:
        self._platform.close_dialogs()
        self._charge()
        state, names = self._table.game.state, self._table.names
        times = (_time_in_words(names[seat], self._left(clock_of(state, seat))) for seat in self._table.people)
        self._play.board.tell(sentences(*times))

    async def _tick(self) -> None:
        while not self.has_run_out():
            if _now() - self._saved_at >= SAVE_EVERY_SECONDS:
                self._save()
            self.on_tick()
            # A dial changes as its clock passes each whole second.
            await asyncio.sleep((self._left(self._running or 0) % 1000 or 1000) / 1000)
        self._play.change(self._table.run_out_of_time())
        self._play.on_change()

    def _charge(self) -> None:
        if self._running is not None:
            milliseconds = round(1000 * (_now() - self._charged_until))
            self._charged_until += milliseconds / 1000
            if milliseconds <= 1000 * LONGEST_TICK_SECONDS:
                self._clocks = self._clocks.after(self._running, min(milliseconds, self._left(self._running)))

    def _stop(self) -> None:
        self._charge()
        self._ticking.cancel()
        self._running = None

    def _save(self) -> None:
        store, game = self._device.store, self._table.game
        self._clocks, self._saved_at = self._clocks.merged(read_clocks(store, game)), _now()
        if self._clocks != Clocks():
            save_clocks(store, game, self._clocks)

    def _left(self, clock: int) -> int:
        return self._clocks.left(self._control, clock) if self._control else 0

    def _dial(self, seat: int) -> Dial:
        if self._control is None or self._table.players[seat] != HERE:
            return Dial()
        state, forfeit = self._table.game.state, self._table.game.forfeit
        clock = clock_of(state, seat)
        left = 0 if forfeit and forfeit.is_on_time and clock == clock_of(state, forfeit.seat) else self._left(clock)
        return Dial(seat, dial(left), is_running=clock == self._running, is_low=left <= LOW_MILLISECONDS)


def _now() -> float:
    return asyncio.get_event_loop().time()


def _time_in_words(name: str, milliseconds: int) -> str:
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    parts = {
        "minutes": ngettext("{count} minute", "{count} minutes", minutes),
        "seconds": ngettext("{count} second", "{count} seconds", seconds),
    }
    if is_you(name):
        return _("You have {minutes} and {seconds}.", **parts)
    return _("{player} has {minutes} and {seconds}.", player=name, **parts)
