"""Home."""

from diarygames.control.library.home import HomeController
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.view import Actions


class HomeScreen(Screen[HomeController]):
    def actions(self, controller: HomeController) -> Actions:
        return {"export": controller.export, "advised": controller.take_advice, "invite": controller.invite}
