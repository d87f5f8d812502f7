"""The computer's turn: asked of the worker, paced so that a person can follow, and never played late."""

import asyncio
import time
from collections.abc import Callable

from diarygames.core import Move
from diarygames.play.table import Table
from diarygames.web.platform import worker as background
from diarygames.web.screens import settings as preferences

PAUSE_SECONDS = 0.7
PAUSE_AFTER_SCORE_SECONDS = 1.2
SOLO_PAUSE_SECONDS = 0.25
SOLO_THINKING_SECONDS = 0.4
SKIPPING_THINKING_SECONDS = 0.15


class Opponent:
    def __init__(self, on_move: Callable[[Move], None]) -> None:
        self._on_move = on_move
        self._task: asyncio.Future[None] | None = None
        self.is_skipping = False

    def think(self, table: Table) -> None:
        self.cancel()
        self._task = asyncio.ensure_future(self._turn(table))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _turn(self, table: Table) -> None:
        has_scored = len({state.scores for state in table.game.states[-2:]}) > 1
        seconds, pause = preferences.thinking_seconds(), PAUSE_AFTER_SCORE_SECONDS if has_scored else PAUSE_SECONDS
        if self.is_skipping:
            seconds, pause = SKIPPING_THINKING_SECONDS, 0
        elif table.is_solo_run:
            seconds, pause = seconds * SOLO_THINKING_SECONDS, SOLO_PAUSE_SECONDS
        due, moves = time.monotonic() + pause, table.game.state.legal_moves()
        if len(moves) == 1:
            move, due = moves[0], min(due, time.monotonic() + SOLO_PAUSE_SECONDS)
        else:
            job = "diarygames.play.turns:choose"
            move = Move.parse(await background.run(job, table.game.dump(), str(table.next_player), seconds))
        await asyncio.sleep(max(due - time.monotonic(), 0))
        self._task = None
        self._on_move(move)
