"""The board's canvas: kept sharp and drawn, at most once a frame, and not at all while nothing changes."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from diarygames.core.picture import Frame, Picture, Spot
from diarygames.web import painter
from diarygames.web.dom import Event, by_id, listen, wants_motion

SMALL_PRINT_PIXELS = 15


class Easel:
    def __init__(self, picture: Callable[[float], Picture | None], on_resize: Callable[[], None]) -> None:
        """`picture` is given the share of the animation that has run."""
        self._picture = picture
        self._on_resize = on_resize
        self._canvas = by_id("board")
        self._frame = Frame(0, 0, 1, 1)
        self._grid = ""
        self._is_waiting = False
        self._motion = (0.0, 0.0)
        self._tick = create_proxy(self._on_frame)
        self._ratio_changed = create_proxy(self._watch_ratio)
        self._ratio: Any = None
        self._watch_ratio()
        window.ResizeObserver.new(create_proxy(self._resized)).observe(self._canvas)
        # A phone may drop the canvas's pixels while another app is in front.
        for target, event in (
            (self._canvas, "contextrestored"),
            (document, "visibilitychange"),
            (window, "pageshow"),
            (window, "resize"),
            (window, "diarygames:theme"),
            (document.fonts, "loadingdone"),
        ):
            listen(target, event, lambda event: self.redraw())

    def redraw(self) -> None:
        if not self._is_waiting:
            self._is_waiting = True
            window.requestAnimationFrame(self._tick)

    def animate(self, milliseconds: float) -> None:
        self._motion = (window.performance.now(), milliseconds if wants_motion() else 0)
        self.redraw()

    def paint(self, progress: float = 1) -> None:
        width = self._canvas.getBoundingClientRect().width
        picture = self._picture(progress) if width else None
        if picture:
            self._frame = frame = picture.frame
            ratio = window.devicePixelRatio
            painter.paint(self._canvas, picture, round(width * ratio), SMALL_PRINT_PIXELS * ratio)
            step = width / frame.width
            grid = f"{-frame.left * step:.2f} {-frame.top * step:.2f} {step:.3f}"
            if grid != self._grid:
                self._canvas.dataset.grid = self._grid = grid

    def locate(self, event: Event) -> tuple[Spot | None, float]:
        """Where a pointer is, or None if it is off the board; and how many CSS pixels a step is."""
        box, frame = self._canvas.getBoundingClientRect(), self._frame
        step = max(box.width, 1) / frame.width
        x, y = (event.clientX - box.left) / step, (event.clientY - box.top) / step
        is_inside = 0 <= x <= frame.width and 0 <= y <= frame.height
        return (x + frame.left, -y - frame.top) if is_inside else None, step

    def in_window(self, spot: Spot) -> tuple[float, float]:
        box, frame = self._canvas.getBoundingClientRect(), self._frame
        step = box.width / frame.width
        return box.left + (spot[0] - frame.left) * step, box.top + (-spot[1] - frame.top) * step

    def _progress(self) -> float:
        start, duration = self._motion
        share = min((window.performance.now() - start) / duration, 1) if duration else 1
        return float(1 - (1 - share) ** 2)

    def _on_frame(self, now: float) -> None:
        self._is_waiting = False
        progress = self._progress()
        self.paint(progress)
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
