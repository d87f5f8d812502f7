"""Playing a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from diarygames.control.play.controller import PlayController
from diarygames.web.platform.binding import Bound
from diarygames.web.platform.dom import Event, listen
from diarygames.web.screens import lazy
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions

if TYPE_CHECKING:
    from diarygames.control.play.sharing import SharingController


class PlayScreen(BoardScreen[PlayController]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._dialogs = Bound(self.root, "data-sharing")
        listen(self.find("#shared-text"), "copy", self._copied_by_hand)

    def actions(self, controller: PlayController) -> Actions:
        return {
            **super().actions(controller),
            "undo": controller.undo,
            "redo": controller.redo,
            "hint": controller.ask_for_hint,
            "allow-hints": controller.allow_hints,
            "skip": controller.skip_ahead,
            "rematch": controller.rematch,
            "same-deal": partial(controller.rematch, same_deal=True),
            "review": controller.review,
            "decline-lessons": controller.decline_lessons,
            "ask-resign": controller.ask_to_resign,
            "resign": controller.resign,
            "stop": controller.stop,
            "sit": lambda seat: controller.take_seats([int(seat)]),
            "watch": lambda: controller.take_seats([]),
            "send": lambda: self._sharing.send(),
            "share": lambda: self._sharing.share(),
            "copy": lambda: self._sharing.copy(),
            "open-share-sheet": lambda: self._sharing.open_share_sheet(),
            "sent": lambda: self._sharing.confirm_sent(),
            "copy-record": lambda: self._sharing.copy_record(),
            "download-record": lambda: self._sharing.download_record(),
            "save-picture": lambda: self._sharing.save_picture(),
            "ask-seats": lambda: self._sharing.ask_seats(),
            "switch-seat": lambda seat, is_here: self._sharing.switch_seat(seat, is_here),
            "set-seats": lambda: self._sharing.set_seats(),
        }

    def open(self, controller: PlayController) -> None:
        self._sharer: SharingController | None = None
        super().open(controller)

    def show(self) -> None:
        super().show()
        if self._sharer:
            self._dialogs.show(self._sharer.view)

    @property
    def _sharing(self) -> SharingController:
        """Its buttons are disabled until it has arrived."""
        self._sharer = self._sharer or lazy.sharing(self.controller)
        return self._sharer

    def _copied_by_hand(self, event: Event) -> None:
        self._sharing.count_as_sent()
        self.show()
