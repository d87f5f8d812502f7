"""Playing a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pyscript import document, window

from diarygames.control.play.controller import PlayController
from diarygames.web.page.binding import Bound
from diarygames.web.page.dom import Element, Event, clone, listen
from diarygames.web.screens import lazy
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions

if TYPE_CHECKING:
    from diarygames.control.play.sharing import SharingController


class PlayScreen(BoardScreen[PlayController]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._dialogs = Bound(self.root, "data-sharing")
        self._seats: list[Bound] = []
        listen(self.find("#shared-text"), "copy", self._copied_by_hand)
        listen(document, "visibilitychange", lambda event: self._follow_visibility(not document.hidden))
        listen(window, "pagehide", lambda event: self._follow_visibility(False))
        listen(window, "pageshow", lambda event: self._follow_visibility(not document.hidden))

    def actions(self, controller: PlayController) -> Actions:
        friends, early_end = controller.friends, controller.early_end
        return {
            **super().actions(controller),
            "undo": controller.undo,
            "redo": controller.redo,
            "take-back": controller.take_back,
            "review": controller.review,
            "decline-lessons": controller.decline_lessons,
            "hint": controller.hints.ask,
            "allow-hints": controller.hints.allow,
            "skip": controller.opponent.skip_ahead,
            "rematch": controller.result.play_next_game,
            "same-deal": partial(controller.result.play_next_game, same_deal=True),
            "ask-resign": early_end.ask_to_resign,
            "resign": early_end.resign,
            "stop": early_end.stop,
            "pause": controller.clocks.pause_or_resume,
            "read-clocks": controller.clocks.read_aloud,
            "tabletop": lambda name, is_on: controller.tabletop.switch(is_on),
            "sit": lambda seat: friends.take_seats([int(seat)]),
            "watch": lambda: friends.take_seats([]),
            "their-move": friends.enter_their_move,
            "begin-call": friends.begin_call,
            "end-call": friends.end_call,
            "send": lambda: self._sharing.send(),
            "send-board": lambda: self._sharing.send_board(),
            "share": lambda: self._sharing.share(),
            "copy": lambda: self._sharing.copy(),
            "open-share-sheet": lambda: self._sharing.open_share_sheet(),
            "sent": lambda: self._sharing.confirm_sent(),
            "copy-text": lambda: self._sharing.copy_record(),
            "download": lambda: self._sharing.download_record(),
            "save-picture": lambda: self._sharing.save_picture(),
            "ask-seats": lambda: self._sharing.ask_seats(),
            "switch-seat": lambda seat, is_here: self._sharing.switch_seat(seat, is_here),
            "set-seats": lambda: self._sharing.set_seats(),
        }

    def open(self, controller: PlayController) -> None:
        self._sharer: SharingController | None = None
        self._seats = []
        controller.clocks.on_tick = self._show_seats
        super().open(controller)
        if document.hidden:
            controller.clocks.set_visible(False)
        self._show_seats()

    def show(self) -> None:
        super().show()
        if self.is_open:
            self._show_seats()
        if self._sharer:
            self._dialogs.show(self._sharer.view)

    def _show_seats(self) -> None:
        """Most games have neither clocks nor panels at the edges, and pay nothing for them."""
        play = self.controller
        if not self._seats and (play.table.time_control or play.tabletop.view.is_on):
            for seat in self.root.querySelectorAll("#seats > li"):
                seat.append(controls := clone(self.find("#seat-controls")))
                self._seats.append(Bound(controls, aspects={"edge": _put_at_edge}))
        for bound, shown in zip(self._seats, play.seat_controls if self._seats else (), strict=True):
            bound.show(shown)

    def _follow_visibility(self, is_visible: bool) -> None:
        if self.is_open:
            self.controller.clocks.set_visible(is_visible)
            self._show_seats()

    @property
    def _sharing(self) -> SharingController:
        """Its buttons are disabled until it has arrived."""
        self._sharer = self._sharer or lazy.sharing(self.controller)
        return self._sharer

    def _copied_by_hand(self, event: Event) -> None:
        self._sharing.count_as_sent()
        self.show()


def _put_at_edge(controls: Element, edge: str) -> None:
    controls.parentElement.setAttribute("data-edge", edge)
