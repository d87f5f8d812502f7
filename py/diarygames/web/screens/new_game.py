"""The new-game form."""

from diarygames.control.play.new_game import NewGameController
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class NewGameScreen(Screen[NewGameController]):
    def actions(self, controller: NewGameController) -> Actions:
        return {
            "against": lambda name, word: controller.set_against(word),
            "level": lambda name, word: controller.set_level(word),
            "group": lambda name, place: controller.choose_group(place),
            "clock": lambda name, value: controller.set_clock(value),
            "match": lambda name, is_on: controller.set_match(is_on),
            "option": controller.set_option,
            "head-start": controller.set_head_start,
            "player": controller.set_player,
            "name": controller.set_name,
            "forget": self._forget,
            "start": self._start,
        }

    def open(self, controller: NewGameController) -> None:
        super().open(controller)
        self.find("details").open = self.shown.level == ""

    def _forget(self, name: str) -> None:
        self.controller.forget(name)
        self.find("summary").focus()

    def _start(self, fields: object) -> None:
        self.controller.start()
        self.find("details").open = bool(self.controller.view.error)
