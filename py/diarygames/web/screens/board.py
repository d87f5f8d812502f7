"""A screen that has a board."""

from typing import TypeVar

from diarygames.control.board.controller import BoardScreenController
from diarygames.web.board.widget import BoardWidget
from diarygames.web.page.dom import is_shown
from diarygames.web.platform import navigation
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions

B = TypeVar("B", bound=BoardScreenController)


class BoardScreen(Screen[B]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.widget, self.move_box = BoardWidget(self.root, self.show), self.find("#move")

    def actions(self, controller: B) -> Actions:
        return {
            "confirm": controller.board.confirm,
            "move": self._type_move,
            "moves": controller.board.toggle_notebook,
            "position": controller.board.read_position,
            "legal-moves": controller.board.read_legal_moves,
            "type": self._focus_move_box,
            "board": self.focus_board,
        }

    def open(self, controller: B) -> None:
        super().open(controller)
        self.move_box.value = ""
        self.widget.open(controller.board)

    def close(self) -> None:
        super().close()
        self.widget.close()

    def show(self) -> None:
        super().show()
        if self.is_open:
            self.widget.show()

    def repaint(self) -> None:
        self.widget.canvas.start_afresh()

    def interrupt(self) -> None:
        self.widget.cancel()

    def focus_board(self) -> None:
        navigation.close_dialogs()
        self.widget.canvas.element.focus()

    def _focus_move_box(self) -> None:
        navigation.close_dialogs()
        if not is_shown(self.move_box):
            self.controller.board.toggle_notebook()
            self.show()
        self.move_box.focus()

    def _type_move(self, fields: dict[str, str]) -> None:
        if self.controller.board.type_move(fields["move"]):
            self.move_box.value = ""
        elif self.controller.board.scene.active:
            self.move_box.select()
