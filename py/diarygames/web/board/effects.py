"""The part of a motion that is not on the canvas: sounds, points in flight, and the seats' running scores."""

from collections.abc import Callable, Sequence
from math import inf

from pyodide.ffi import create_proxy
from pyscript import document
from pyscript.ffi import to_js

from diarygames.control.board.motion import Motion
from diarygames.control.board.scene import Seat
from diarygames.drawing.board import Sound
from diarygames.web.board.canvas import Canvas
from diarygames.web.page.dom import Element, Event, clone
from diarygames.web.platform import sound


class Effects:
    """While a game's last motion runs, the screen has the class `settling`, and also `tallying` if there is a count."""

    def __init__(self, root: Element, canvas: Canvas, on_skip: Callable[[], None]) -> None:
        self._root, self._canvas, self._on_skip = root, canvas, on_skip
        self._seats, self._token = root.querySelector("#seats"), root.querySelector("#token")
        self._skip = create_proxy(self._skip_ending)
        self._motion: Motion | None = None
        self._sounds: list[tuple[float, Sound]] = []
        self._cells: list[Element] = []
        self._scores: Sequence[int] | None = None
        self._tokens: list[Element] = []

    def start(self, motion: Motion, seats: Sequence[Seat], is_still: bool) -> None:
        """With `is_still`, only the sounds are left."""
        self.stop()
        self._sounds = [*motion.sounds]
        self._sound(0)
        if is_still or not motion.milliseconds:
            self._sound(inf)
            return
        self._motion = motion
        if motion.ends_game:
            self._hold_the_ending(True, bool(motion.areas))
        if motion.first_scores:
            self._cells = [*self._seats.querySelectorAll(".score")]
            for seat, gain in motion.gains:
                self._fly(motion, f"+{gain}", "penalty" if motion.is_penalty else seats[seat].style, self._cells[seat])
            self._show_scores(motion.first_scores)

    def follow(self, elapsed: float) -> None:
        if motion := self._motion:
            self._sound(elapsed)
            if elapsed < inf:
                self._show_scores(motion.at(elapsed).scores)
                return
            for seat, _ in motion.gains:
                self._cells[seat].animate(to_js({"scale": [1.5, 1]}), 220)
            self.stop()

    def stop(self) -> None:
        if self._motion and self._motion.ends_game:
            self._hold_the_ending(False, False)
        self._show_scores(None)
        while self._tokens:
            self._tokens.pop().remove()
        self._motion = None

    def _sound(self, elapsed: float) -> None:
        """Of several sounds that are due at once, as after a skip, only the last is played."""
        if due := [each for time, each in self._sounds if time <= elapsed]:
            del self._sounds[: len(due)]
            sound.play(due[-1])

    def _show_scores(self, scores: Sequence[int] | None) -> None:
        """The stylesheet shows these over the true scores, which programs and screen readers read at once."""
        if scores != self._scores:
            self._scores = scores
            for seat, cell in enumerate(self._cells):
                if scores:
                    cell.setAttribute("data-running", scores[seat])
                else:
                    cell.removeAttribute("data-running")

    def _hold_the_ending(self, is_held: bool, is_counted: bool) -> None:
        """A click skips it, and not a press, after which the finger would lift on a button of the result card."""
        self._root.classList.toggle("settling", is_held)
        self._root.classList.toggle("tallying", is_counted)
        for target, event in ((self._root, "click"), (document, "keydown")):
            (target.addEventListener if is_held else target.removeEventListener)(event, self._skip, True)

    def _skip_ending(self, event: Event) -> None:
        # The board reports its own presses. A click on it may be the end of the move that began this motion.
        if event.type == "keydown" or event.target != self._canvas.element:
            self._on_skip()

    def _fly(self, motion: Motion, text: str, style: str, score: Element) -> None:
        """The token is placed in the window and not in the seat, so a seat may be anywhere, and turned."""
        token, box = clone(self._token), score.getBoundingClientRect()
        start = "{}px {}px".format(*self._canvas.in_window(motion.origin))
        end = f"{box.left + box.width / 2}px {box.top + box.height / 2}px"
        frames = [
            {"translate": start, "scale": 0.6, "opacity": 1},
            {"translate": start, "scale": 1.25, "opacity": 1, "offset": 0.25, "easing": "ease-in-out"},
            {"translate": end, "scale": 0.8, "opacity": 1},
        ]
        token.textContent = text
        token.classList.add(style)
        self._root.append(token)
        token.animate(to_js(frames), to_js({"delay": motion.move, "duration": motion.effect}))
        self._tokens.append(token)
