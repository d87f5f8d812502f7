"""Painting a picture on a canvas.

Each call from Python to the browser costs time, and so does each look-up of a method, so a painter repeats neither.
"""

from functools import lru_cache
from math import ceil, inf
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from diarygames.core.picture import Frame, Label, Layer, Picture, Shape, Stamp
from diarygames.web.dom import Element

# The pixels of the kept stamps may add up to this many times the canvas's.
STAMP_ROOM = 4

_new_path = window.Path2D.new


@lru_cache(maxsize=64)
def colour(ink: str) -> str:
    """An ink's colour in the present theme. Clear the cache when that changes."""
    return str(window.getComputedStyle(document.documentElement).getPropertyValue(f"--{ink}"))


@lru_cache(maxsize=128)
def _path(data: str) -> Any:
    return _new_path(data)


@lru_cache(maxsize=16)
def _dashes(dash: tuple[float, ...]) -> Any:
    return to_js(list(dash))


def paint(canvas: Element, picture: Picture, pixels: int) -> None:
    """Fill a canvas once, this many pixels wide."""
    Painter(canvas, picture.frame, pixels / picture.frame.width).paint(picture.unstamped())


class Painter:
    """Paints on one canvas, for as long as its frame, its size, the theme and the fonts stay the same."""

    def __init__(self, canvas: Element, frame: Frame, scale: float, small_print: float = inf) -> None:
        """`scale` is the device pixels to a board unit, and `small_print` the most that such text may be high."""
        self._canvas, self._frame, self._scale, self._small_print = canvas, frame, scale, small_print
        self._size = tuple(ceil(round(side * scale, 3)) for side in (frame.width, frame.height))
        canvas.width, canvas.height = self._size
        self._context = context = canvas.getContext("2d")
        context.lineCap, context.lineJoin, context.textAlign = "round", "round", "center"
        self._fill, self._stroke, self._transform = context.fill, context.stroke, context.setTransform
        self._fill_rect, self._draw_image, self._set_dash = context.fillRect, context.drawImage, context.setLineDash
        self._settings: dict[str, object] = {"globalAlpha": 1}
        self._dash: tuple[float, ...] = ()
        self._in_board_units = False
        self._stamps: dict[tuple[Layer, Frame], Painter] = {}
        """From the one that was used longest ago."""

    def paint(self, parts: Layer) -> None:
        """Paint over all that was there."""
        self._use_board_units(False)
        self._set("globalAlpha", 1)
        self._set("fillStyle", colour("card"))
        self._fill_rect(0, 0, *self._size)
        self._add(parts)

    def close(self) -> None:
        """Free the stamps' pixels. Safari would count them against its limit until it next collects garbage."""
        self._keep_stamps_within(0)

    def _add(self, parts: Layer) -> None:
        for part in parts:
            if isinstance(part, Shape):
                if part.path:
                    self._draw(part)
            elif isinstance(part, Stamp):
                self._stamp(part)
            else:
                self._write(part)

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._context, name, value)

    def _use_board_units(self, wanted: bool) -> None:
        if wanted != self._in_board_units:
            self._in_board_units = wanted
            scale, left, top = (self._scale, self._frame.left, self._frame.top) if wanted else (1, 0, 0)
            self._transform(scale, 0, 0, scale, -left * scale, -top * scale)

    def _draw(self, shape: Shape) -> None:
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
        self._set("font", f"600 {size:.1f}px Caveat, cursive" if label.handwritten else f"{size:.1f}px Literata, serif")
        x, y = label.at[0] - self._frame.left, -label.at[1] - self._frame.top
        self._context.fillText(label.text, x * self._scale, y * self._scale + size * 0.33)

    def _stamp(self, stamp: Stamp) -> None:
        """Copies are set on whole pixels, where they stay sharp and cost least."""
        key, scale = (stamp.parts, stamp.box), self._scale
        kept = self._stamps.pop(key, None)
        if kept is None:
            self._keep_stamps_within(STAMP_ROOM * self._size[0] * self._size[1])
            kept = Painter(document.createElement("canvas"), stamp.box, scale, self._small_print)
            kept._add(stamp.parts)
        self._stamps[key] = kept
        self._use_board_units(False)
        self._set("globalAlpha", stamp.opacity)
        left, top = stamp.box.left - self._frame.left, stamp.box.top - self._frame.top
        for col, row in stamp.spots:
            self._draw_image(kept._canvas, round((left + col) * scale), round((top - row) * scale))

    def _keep_stamps_within(self, pixels: int) -> None:
        used = sum(kept._size[0] * kept._size[1] for kept in self._stamps.values())
        while used > pixels:
            oldest = self._stamps.pop(next(iter(self._stamps)))
            oldest._canvas.width = 0
            used -= oldest._size[0] * oldest._size[1]
