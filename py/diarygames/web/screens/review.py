"""Going over a saved game."""

from diarygames.control.review import ReviewController
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions


class ReviewScreen(BoardScreen[ReviewController]):
    def actions(self, controller: ReviewController) -> Actions:
        return {
            **super().actions(controller),
            "step": lambda count: controller.step(int(count)),
            "jump": lambda number: controller.go_to(int(number)),
            "slide": lambda name, number: controller.go_to(int(number)),
            "analyse": controller.toggle_analysis,
            "next-mistake": controller.show_next_mistake,
            "play-on": controller.play_on,
        }
