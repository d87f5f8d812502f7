"""The board's canvas: kept sharp and drawn, at most once a frame, and not at all while nothing changes."""

from collections.abc import Callable
from math import inf
from time import monotonic

from pyodide.ffi import create_proxy
from pyscript import window

from diarygames.drawing.picture import Frame, Picture, Spot
from diarygames.web.board.renderer import Renderer
from diarygames.web.page.dom import Element, Event, next_frame

SMALL_PRINT_PIXELS = 15


class Canvas:
    def __init__(self, element: Element, picture: Callable[[float], Picture], on_resize: Callable[[], None]) -> None:
        """`picture` is given the milliseconds since the animation began, which are infinite once it is over."""
        self.element, self._picture, self._on_resize = element, picture, on_resize
        self._frame = Frame(0, 0, 1, 1)
        self._measure = element.getBoundingClientRect
        self._width = 0.0
        """In CSS pixels, and none while the canvas is off the page."""
        self._renderer: Renderer | None = None
        self._is_waiting = False
        self._motion = (0.0, 0.0)
        self._tick = create_proxy(self._on_frame)
        window.ResizeObserver.new(create_proxy(self._resized)).observe(element)

    def open(self) -> None:
        """Paint at once, now that the canvas is on the page."""
        self._width = self._measure().width
        self._drop_pixels()
        self._paint()

    def close(self) -> None:
        self._width = self.element.width = 0
        self._drop_pixels()

    def redraw(self) -> None:
        if not self._is_waiting:
            self._is_waiting = True
            next_frame(self._tick)

    def start_afresh(self) -> None:
        """The pixels that are kept may be lost, or out of date."""
        self._drop_pixels()
        self.redraw()

    def animate(self, milliseconds: float) -> None:
        self._motion = (monotonic(), milliseconds)
        self.redraw()

    def finish(self) -> None:
        """Jump to the end of the animation, if one is running."""
        if self._motion[1]:
            self.animate(0)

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

    def _paint(self) -> None:
        if not self._width:
            return
        start, duration = self._motion
        if not duration or (elapsed := (monotonic() - start) * 1000) >= duration:
            elapsed, self._motion = inf, (0, 0)
        frame, parts = self._picture(elapsed)
        if self._renderer is None or frame != self._frame:
            self._drop_pixels()
            ratio, step, self._frame = window.devicePixelRatio, self._width / frame.width, frame
            self._renderer = Renderer(self.element, frame, round(self._width * ratio), SMALL_PRINT_PIXELS * ratio)
            self.element.dataset.grid = f"{-frame.left * step:.2f} {-frame.top * step:.2f} {step:.3f}"
        self._renderer.paint(parts)
        if elapsed < inf:
            self.redraw()

    def _drop_pixels(self) -> None:
        if self._renderer:
            self._renderer.close()
            self._renderer = None

    def _on_frame(self, now: float) -> None:
        self._is_waiting = False
        self._paint()

    def _resized(self, entries: object, observer: object) -> None:
        if self._measure().width != self._width:
            self._on_resize()
            self.open()
