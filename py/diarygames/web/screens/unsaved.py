"""The warnings about storage, which stand above every screen."""

from pyscript import document, window

from diarygames.control.base.unsaved import UnsavedController
from diarygames.web.page.dom import Event, by_id, listen
from diarygames.web.screens.view import Actions, View


class UnsavedNotice(View[UnsavedController]):
    def __init__(self) -> None:
        super().__init__(by_id("unsaved"))
        self._is_watching = False

    def actions(self, controller: UnsavedController) -> Actions:
        return {
            "export": controller.device.export,
            "note-damage": controller.note_damage,
            "reload": lambda: window.location.reload(),
        }

    def open(self, controller: UnsavedController) -> None:
        super().open(controller)
        self.show()

    def show(self) -> None:
        super().show()
        if self.shown.offers_export and not self._is_watching:
            # Besides each move, try again whenever room may have been made, and before the page goes.
            self._is_watching = True
            listen(window, "beforeunload", self._hold_back)
            for event in ("hashchange", "focus", "pagehide"):
                listen(window, event, lambda event: self.controller.retry())
            listen(document, "visibilitychange", lambda event: self.controller.retry())

    def _hold_back(self, event: Event) -> None:
        if not self.controller.is_safe_to_leave():
            event.preventDefault()
