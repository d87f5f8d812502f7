"""A game's puzzle page."""

from diarygames.control.learn.puzzles import PuzzlesController
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class PuzzlesScreen(Screen[PuzzlesController]):
    def actions(self, controller: PuzzlesController) -> Actions:
        return {"page": lambda name, page: controller.turn_to(page)}
