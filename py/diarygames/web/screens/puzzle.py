"""Solving a puzzle."""

from diarygames.control.learn.solving import SolvingController
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions


class PuzzleScreen(BoardScreen[SolvingController]):
    def actions(self, controller: SolvingController) -> Actions:
        return {
            **super().actions(controller),
            "hint": controller.ask_for_hint,
            "retry": self._retry,
            "study": controller.study,
            "share": controller.share,
            "copy": controller.share_panel.copy,
            "open-share-sheet": controller.share_panel.open_share_sheet,
            "next": controller.go_on,
        }

    def _retry(self) -> None:
        self.controller.retry()
        self.focus_board()
