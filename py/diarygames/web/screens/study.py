"""The study board."""

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.control.study.controller import StudyController
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.view import Actions


class StudyScreen(BoardScreen[StudyController]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._list = self.find("#moves")
        self._marked_for: object = None
        window.ResizeObserver.new(create_proxy(lambda entries, observer: self._scroll())).observe(self._list)

    def actions(self, controller: StudyController) -> Actions:
        sharing = controller.sharing
        return {
            **super().actions(controller),
            "step": lambda count: controller.step(int(count)),
            "side-step": lambda count: controller.side_step(int(count)),
            "jump": lambda place: controller.jump(int(place)),
            "slide": lambda name, number: controller.slide(int(number)),
            "main-line": controller.leave_variation,
            "line": controller.play_line,
            "lines": lambda name, is_on: controller.switch_lines(is_on),
            "ask-comment": self._ask_comment,
            "comment": lambda name, text: controller.comment(text),
            "promote": controller.promote,
            "delete": controller.delete,
            "undo": controller.undo,
            "story": controller.open_story,
            "story-on": controller.go_on_with_story,
            "leave-story": controller.leave_story,
            "analyse": controller.toggle_analysis,
            "next-mistake": controller.show_next_mistake,
            "learn": controller.learn,
            "give-up": controller.give_up,
            "learn-on": controller.go_on_learning,
            "stop-learning": controller.stop_learning,
            "play-on": controller.play_on,
            "share": sharing.link,
            "copy": sharing.share_panel.copy,
            "open-share-sheet": sharing.share_panel.open_share_sheet,
            "copy-text": sharing.copy,
            "download": sharing.download,
            "save-picture": sharing.save_picture,
        }

    def open(self, controller: StudyController) -> None:
        super().open(controller)
        self._marked_for = None
        self.show()

    def show(self) -> None:
        super().show()
        if self.is_open and (marked_for := (self.shown.current, self.shown.rows)) != self._marked_for:
            # The mark is no field of a row, so that a step does not make every row again.
            self._marked_for = marked_for
            if earlier := self.find("#moves [aria-current]"):
                earlier.removeAttribute("aria-current")
            if current := self.find(f'#moves [data-value="{self.shown.current}"]'):
                current.setAttribute("aria-current", "step")
            self._scroll()

    def _scroll(self) -> None:
        current = self.find("#moves [aria-current]")
        self._list.scrollTop = current.offsetTop - self._list.clientHeight / 2 + 16 if current else 0

    def _ask_comment(self) -> None:
        """The box is not bound, because a comment is tidied as it is saved, and that must not move the caret."""
        self.find("#comment-text").value = self.controller.ask_comment()
