"""My games."""

from pyscript import window

from diarygames.control.library.games import GamesController
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class GamesScreen(Screen[GamesController]):
    def actions(self, controller: GamesController) -> Actions:
        return {
            "more": self._show_more,
            "delete": self._delete,
            "restore": lambda key: self._focus_game(controller.restore(key)),
            "ask-to-empty": controller.ask_to_empty_trash,
            "empty": controller.empty_trash,
            "export": controller.export,
            "copy-export": controller.copy_export,
            "export-one": controller.export_one,
        }

    def _show_more(self, name: str) -> None:
        shown = self.find(f"#{name}-list").childElementCount
        self.controller.show_more(name)
        self._focus(f"#{name}-list > :nth-child({shown + 1})")

    def _delete(self, game_id: str) -> None:
        self.controller.delete(game_id)
        self._focus_game(game_id)

    def _focus_game(self, game_id: str) -> None:
        self._focus(f'[data-id="{window.CSS.escape(game_id)}"]')

    def _focus(self, row: str) -> None:
        self.show()
        if control := self.find(f"{row} :is(a, button)"):
            control.focus()
