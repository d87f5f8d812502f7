"""The new-game form."""

from diarygames.control.play.new_game import NewGameController
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class NewGameScreen(Screen[NewGameController]):
    def actions(self, controller: NewGameController) -> Actions:
        return {
            "option": controller.set_option,
            "opponent": lambda name, word: controller.set_opponent(word),
            "match": lambda name, is_on: controller.set_match(is_on),
            "head-start": controller.set_head_start,
            "player": controller.set_player,
            "name": controller.set_name,
            "start": self._start,
        }

    def open(self, controller: NewGameController) -> None:
        super().open(controller)
        self.find("details").open = not controller.view.opponent

    def _start(self, fields: object) -> None:
        self.controller.start()
        self.find("details").open = bool(self.controller.view.error)
