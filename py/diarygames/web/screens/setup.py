"""Setting up a position."""

from diarygames.control.study.setup import SetupController
from diarygames.web.board.canvas import Canvas
from diarygames.web.board.input import CanvasInput
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class SetupScreen(Screen[SetupController]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._canvas = Canvas(self.find("#board"), lambda elapsed: self.controller.picture(), self.interrupt)
        self._hand = CanvasInput(self._canvas, self.show)
        self._drawing: object = None

    def actions(self, controller: SetupController) -> Actions:
        return {
            "tool": controller.choose_tool,
            "count": controller.count_on,
            "enter": controller.enter,
            "choose": controller.choose,
            "text": lambda fields: controller.use_text(fields["text"]),
            "clear": controller.clear,
            "undo": controller.undo,
            "study": controller.study,
            "share": controller.share,
            "copy": controller.share_panel.copy,
            "open-share-sheet": controller.share_panel.open_share_sheet,
            "board": self._canvas.element.focus,
        }

    def open(self, controller: SetupController) -> None:
        super().open(controller)
        self._hand.attach(controller)
        self._canvas.open()

    def close(self) -> None:
        super().close()
        self._canvas.close()

    def show(self) -> None:
        super().show()
        if self.is_open and (drawing := self.controller.drawing) != self._drawing:
            self._drawing = drawing
            self._canvas.redraw()

    def repaint(self) -> None:
        super().repaint()
        self._canvas.start_afresh()

    def interrupt(self) -> None:
        self._hand.cancel()
