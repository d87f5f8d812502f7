"""Drawing shapes and labels on a canvas.

Each call from Python to the browser costs time, and so does each look-up of a method, so a pen repeats neither.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, inf
from typing import Any

from pyodide.ffi import to_js
from pyscript import window

from diarygames.drawing.picture import Frame, Label, Lens, Shape, Spot, circles
from diarygames.web.page.dom import Element
from diarygames.web.page.look import colour

_new_path = window.Path2D.new


@lru_cache(maxsize=128)
def _path(data: str) -> Any:
    return _new_path(data)


@lru_cache(maxsize=16)
def _dashes(dash: tuple[float, ...]) -> Any:
    return to_js(list(dash))


class Pen:
    def __init__(
        self, canvas: Element, frame: Frame, scale: float, small_print: float = inf, is_opaque: bool = False
    ) -> None:
        """Size a canvas for a frame. `scale` is the pixels to a board unit; small print is at most so many high."""
        self.canvas, self._frame, self._scale, self._small_print = canvas, frame, scale, small_print
        self._size = tuple(ceil(round(side * scale, 3)) for side in (frame.width, frame.height))
        canvas.width, canvas.height = self._size
        self._context = context = canvas.getContext("2d", alpha=not is_opaque)
        context.lineCap, context.lineJoin, context.textAlign = "round", "round", "center"
        self._fill, self._stroke, self._fill_text = context.fill, context.stroke, context.fillText
        self._fill_rect, self._draw_image = context.fillRect, context.drawImage
        self._set_transform, self._set_dash = context.setTransform, context.setLineDash
        self._settings: dict[str, object] = {"globalAlpha": 1}
        self._dash: tuple[float, ...] = ()
        self._in_board_units = False

    def wipe(self) -> None:
        self._use_board_units(False)
        self._set("globalAlpha", 1)
        self._set("fillStyle", colour("card"))
        self._fill_rect(0, 0, *self._size)

    def draw(self, parts: Iterable[Shape | Label]) -> None:
        for part in parts:
            if isinstance(part, Label):
                self._write(part)
            elif part.path:
                self._trace(part)

    def copy(self, other: "Pen", spots: Iterable[Spot]) -> None:
        """Copy another pen's canvas to the nearest whole pixels, where it stays sharp and costs least."""
        self._use_board_units(False)
        self._set("globalAlpha", 1)
        left, top, scale = other._frame.left - self._frame.left, other._frame.top - self._frame.top, self._scale
        for col, row in spots:
            self._draw_image(other.canvas, round((left + col) * scale), round((top - row) * scale))

    def copy_within(self, lens: Lens) -> None:
        context, scale = self._context, self._scale
        self._use_board_units(True)
        self._set("globalAlpha", 1)
        context.save()
        context.clip(_path(circles([lens.at], lens.radius)))
        context.resetTransform()
        right, up = lens.at[0] - lens.source[0], lens.at[1] - lens.source[1]
        self._draw_image(self.canvas, round(right * scale), round(-up * scale))
        context.restore()

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._context, name, value)

    def _use_board_units(self, wanted: bool) -> None:
        if wanted != self._in_board_units:
            self._in_board_units = wanted
            scale, left, top = (self._scale, self._frame.left, self._frame.top) if wanted else (1, 0, 0)
            self._set_transform(scale, 0, 0, scale, -left * scale, -top * scale)

    def _trace(self, shape: Shape) -> None:
        self._use_board_units(True)
        self._set("globalAlpha", shape.opacity)
        if shape.fill:
            self._set("fillStyle", colour(shape.fill))
            self._fill(_path(shape.path))
        if shape.stroke:
            self._set("strokeStyle", colour(shape.stroke))
            self._set("lineWidth", shape.width)
            if shape.dash != self._dash:
                self._dash = shape.dash
                self._set_dash(_dashes(shape.dash))
            self._stroke(_path(shape.path))

    def _write(self, label: Label) -> None:
        # Text is set in device pixels, because browsers round or refuse a font a fraction of a pixel high.
        self._use_board_units(False)
        size = min(label.size * self._scale, self._small_print if label.small_print else inf)
        self._set("globalAlpha", 1)
        self._set("fillStyle", colour(label.ink))
        self._set(
            "font", f"600 {size:.1f}px Caveat, cursive" if label.handwritten else f"{size:.1f}px Literata, sans-serif"
        )
        x, y = label.at[0] - self._frame.left, -label.at[1] - self._frame.top
        self._fill_text(label.text, x * self._scale, y * self._scale + size * 0.33)
