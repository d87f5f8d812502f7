"""A game's lessons."""

from pyscript import document

from diarygames.control.learn.lesson import LessonController
from diarygames.web.page.dom import is_shown
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions


class LessonScreen(BoardScreen[LessonController]):
    _is_done = _was_typed = False
    """The last task was done in the move box, so the focus returns there."""

    def actions(self, controller: LessonController) -> Actions:
        return {
            **super().actions(controller),
            "choose": controller.choose,
            "show-me": controller.show_me,
            "previous": controller.go_back,
            "next": self._go_on,
            "play": controller.start_playing,
        }

    def show(self) -> None:
        if not self._is_done:
            self._was_typed = document.activeElement == self.move_box
        self._is_done = self.controller.view.is_done
        super().show()

    def _go_on(self) -> None:
        was_done, was_typed = self._is_done, self._was_typed
        self.controller.go_on()
        self.show()
        if choice := self.find("#choices button"):
            choice.focus()
        elif was_done:
            (self.move_box if was_typed and is_shown(self.move_box) else self.widget.canvas.element).focus()
