"""Hints during a game. The first press says where to look, and the second shows the move."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from diarygames.control.base import jobs
from diarygames.control.base.platform import Dialog
from diarygames.control.play.part import Part, Play
from diarygames.i18n import _
from diarygames.play.aids import Ban
from diarygames.play.player import HERE
from diarygames.storage.player.progress import HINTS_ALLOWED

if TYPE_CHECKING:
    from diarygames.learn.hints import Hint


class Hints(Part):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._searching = play.new_task()
        self._hint: Hint | None = None

    @property
    def are_offered(self) -> bool:
        return self._play.board.scene.aids

    @property
    def can_ask(self) -> bool:
        return self.are_offered and self._play.board.scene.active and self._play.table.next_player == HERE

    def forget(self) -> None:
        self._searching.cancel()
        self._hint = None

    def ask(self) -> None:
        play = self._play
        if not self.can_ask or self._searching.is_running:
            return
        if self._device.aids(play.table).ban is Ban.FRIEND:
            self._platform.open_dialog(Dialog.HINTS_OFF)
        elif self._hint:
            play.board.show_hint(self._hint, in_full=True)
        else:
            if not play.table.helped:
                play.change(replace(play.table, helped=True))
            play.board.tell(_("Looking for a hint…"))
            self._searching.start(self._search())

    def allow(self) -> None:
        self._platform.close_dialogs()
        self._device.progress.add(HINTS_ALLOWED, self._play.table.id)
        self._play.refresh()
        self.ask()

    async def _search(self) -> None:
        self._hint = await self._platform.run(jobs.find_hint, self._play.table.game)
        self._play.board.show_hint(self._hint, in_full=False)
