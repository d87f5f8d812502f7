"""The board's canvas: kept sharp and drawn, at most once a frame, and not at all while nothing changes."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from diarygames.display.picture import Frame, Picture, Spot
from diarygames.web.board.renderer import Painter
from diarygames.web.platform.dom import Event, by_id, listen, next_frame, wants_motion

SMALL_PRINT_PIXELS = 15


class Easel:
    def __init__(self, picture: Callable[[float], Picture | None], on_resize: Callable[[], None]) -> None:
        """`picture` is given the share of the animation that has run."""
        self._picture = picture
        self._on_resize = on_resize
        self._canvas = by_id("board")
        self._frame = Frame(0, 0, 1, 1)
        self._measure = self._canvas.getBoundingClientRect
        self._width = 0.0
        self._painter: Painter | None = None
        self._painter_is_for: object = None
        self._is_waiting = False
        self._motion = (0.0, 0.0)
        self._tick = create_proxy(self._on_frame)
        self._ratio_changed = create_proxy(self._watch_ratio)
        self._ratio: Any = None
        self._watch_ratio()
        window.ResizeObserver.new(create_proxy(self._resized)).observe(self._canvas)
        # The painter keeps pixels. A phone may drop them while another app is in front, or they may be out of date.
        for target, event in (
            (self._canvas, "contextrestored"),
            (document, "visibilitychange"),
            (window, "pageshow"),
            (window, "resize"),
            (window, "diarygames:theme"),
            (document.fonts, "loadingdone"),
        ):
            listen(target, event, self._start_afresh)
        document.fonts.ready.then(self._start_afresh)  # Safari may not send `loadingdone`.

    def redraw(self) -> None:
        if not self._is_waiting:
            self._is_waiting = True
            next_frame(self._tick)

    def animate(self, milliseconds: float) -> None:
        self._motion = (monotonic(), milliseconds / 1000 if wants_motion() else 0)
        self.redraw()

    def paint(self, progress: float = 1) -> None:
        """Measure the canvas, and paint it at once."""
        self._width = self._measure().width
        self._paint(progress)

    def locate(self, event: Event) -> tuple[Spot | None, float]:
        """Where a pointer is, or None if it is off the board; and how many CSS pixels a step is."""
        box, frame = self._measure(), self._frame
        step = max(box.width, 1) / frame.width
        x, y = (event.clientX - box.left) / step, (event.clientY - box.top) / step
        is_inside = 0 <= x <= frame.width and 0 <= y <= frame.height
        return (x + frame.left, -y - frame.top) if is_inside else None, step

    def in_window(self, spot: Spot) -> tuple[float, float]:
        box, frame = self._measure(), self._frame
        step = box.width / frame.width
        return box.left + (spot[0] - frame.left) * step, box.top + (-spot[1] - frame.top) * step

    def _paint(self, progress: float) -> None:
        picture = self._picture(progress) if self._width else None
        if picture is None:
            return
        frame, width, ratio = picture.frame, self._width, window.devicePixelRatio
        if self._painter is None or self._painter_is_for != (frame, width, ratio):
            if self._painter:
                self._painter.close()
            self._frame, self._painter_is_for = frame, (frame, width, ratio)
            self._painter = Painter(self._canvas, frame, round(width * ratio), SMALL_PRINT_PIXELS * ratio)
            step = width / frame.width
            self._canvas.dataset.grid = f"{-frame.left * step:.2f} {-frame.top * step:.2f} {step:.3f}"
        self._painter.paint(picture.parts)

    def _start_afresh(self, event: Event) -> None:
        self._painter_is_for = None
        self.redraw()

    def _progress(self) -> float:
        start, duration = self._motion
        share = min((monotonic() - start) / duration, 1) if duration else 1
        return float(1 - (1 - share) ** 2)

    def _on_frame(self, now: float) -> None:
        self._is_waiting = False
        progress = self._progress()
        self._paint(progress)
        if progress < 1:
            self.redraw()

    def _resized(self, entries: object, observer: object) -> None:
        self._on_resize()
        self.paint(self._progress())

    def _watch_ratio(self, event: Event = None) -> None:
        """A media query can only tell that the ratio has left one value, so each change needs a new one."""
        if event:
            self._ratio.removeEventListener("change", self._ratio_changed)
            self.redraw()
        self._ratio = window.matchMedia(f"(resolution: {window.devicePixelRatio}dppx)")
        self._ratio.addEventListener("change", self._ratio_changed)
