"""The computer's turn: found in the background, and paced so that a person can follow."""

import asyncio

from diarygames.control.base import jobs
from diarygames.control.base.device import Device
from diarygames.control.play.part import Part, Play
from diarygames.core import Move
from diarygames.play.player import Computer
from diarygames.play.table import Table

PAUSE_SECONDS = 0.7
PAUSE_AFTER_SCORE_SECONDS = 1.2
SOLO_PAUSE_SECONDS = 0.25
SOLO_THINKING_SHARE = 0.4
SKIPPING_THINKING_SECONDS = 0.15


class Opponent(Part):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.thinking, self.is_skipping = play.new_task(), False

    @property
    def can_skip(self) -> bool:
        return self._play.table.is_solo_run and not self.is_skipping

    def skip_ahead(self) -> None:
        self.is_skipping = True
        self._play.show()

    def follow(self, table: Table, is_paused: bool) -> None:
        self.thinking.cancel()
        player = table.next_player
        self.is_skipping &= isinstance(player, Computer)
        if isinstance(player, Computer) and table.moves_here and not is_paused:
            self.thinking.start(self._move(table, player))

    async def _move(self, table: Table, computer: Computer) -> None:
        move = await _computers_move(self._device, table, computer, self.is_skipping)
        # Every tab that shows the game thinks for the computer, and the first answer stands.
        if self._device.library.is_stale(table.id):
            self._play.refresh()
        else:
            self._play.play(move)
        self._play.on_change()


async def _computers_move(device: Device, table: Table, computer: Computer, is_skipping: bool) -> Move:
    seconds, pause = _master_seconds(device, table), _pause(table)
    if is_skipping:
        seconds, pause = SKIPPING_THINKING_SECONDS, 0
    began, moves = now(), table.game.state.legal_moves()
    if len(moves) == 1:
        move, pause = moves[0], min(pause, SOLO_PAUSE_SECONDS)
    else:
        move = await device.platform.run(jobs.choose_move, table.game, computer, seconds, is_skipping)
    await sleep_until(began + pause)
    return move


def _master_seconds(device: Device, table: Table) -> float:
    return device.settings.thinking_seconds * (SOLO_THINKING_SHARE if table.is_solo_run else 1)


def _pause(table: Table) -> float:
    if table.is_solo_run:
        return SOLO_PAUSE_SECONDS
    has_scored = len({state.scores for state in table.game.states[-2:]}) > 1
    return PAUSE_AFTER_SCORE_SECONDS if has_scored else PAUSE_SECONDS


def now() -> float:
    return asyncio.get_running_loop().time()


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(max(moment - now(), 0))
