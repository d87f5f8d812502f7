"""Sheets to print."""

from pyscript import window

from diarygames.control.base.controller import Controller
from diarygames.web.page.dom import by_id
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class PrintScreen(Screen[Controller]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        rules = by_id(self.root.dataset.rules).querySelectorAll(":scope > :not(.bar, .buttons)")
        self.find(".rules").append(*(part.cloneNode(True) for part in rules))

    def actions(self, controller: Controller) -> Actions:
        return {"print": lambda: window.print()}
