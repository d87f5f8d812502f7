"""Painting a picture on a canvas."""

from functools import lru_cache
from math import inf
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from diarygames.core.picture import Label, Picture, Shape
from diarygames.web.dom import Element


@lru_cache(maxsize=64)
def colour(ink: str) -> str:
    """An ink's colour in the present theme. Clear the cache when that changes."""
    return str(window.getComputedStyle(document.documentElement).getPropertyValue(f"--{ink}"))


@lru_cache(maxsize=128)
def _path(data: str) -> Any:
    return _Path2D.new(data)


@lru_cache(maxsize=16)
def _dashes(dash: tuple[float, ...]) -> Any:
    return to_js(list(dash))


_Path2D = window.Path2D


def paint(canvas: Element, picture: Picture, pixels: int, small_print: float = inf) -> None:
    """Fill the canvas with a picture. Its width, and the largest size of its small print, are in device pixels."""
    left, top, width, height = picture.frame
    scale = pixels / width
    if canvas.width != pixels or canvas.height != round(height * scale):
        canvas.width, canvas.height = pixels, round(height * scale)
    context = canvas.getContext("2d")
    pen: dict[str, object] = {}

    def choose(**wanted: object) -> None:
        for name, value in wanted.items():
            if pen.get(name) != value:
                pen[name] = value
                setattr(context, name, value)

    def draw(shape: Shape) -> None:
        choose(globalAlpha=shape.opacity)
        if shape.fill:
            choose(fillStyle=colour(shape.fill))
            context.fill(_path(shape.path))
        if shape.stroke:
            choose(strokeStyle=colour(shape.stroke), lineWidth=shape.width)
            if pen.get("dash") != shape.dash:
                pen["dash"] = shape.dash
                context.setLineDash(_dashes(shape.dash))
            context.stroke(_path(shape.path))

    def write(label: Label) -> None:
        font = "600 {:.1f}px Caveat, cursive" if label.handwritten else "{:.1f}px Literata, serif"
        size = min(label.size * scale, small_print if label.small_print else inf)
        choose(globalAlpha=1, fillStyle=colour(label.ink), font=font.format(size))
        fill_text(label.text, (label.at[0] - left) * scale, size * 0.33 - (label.at[1] + top) * scale)

    fill_text = context.fillText
    context.resetTransform()
    choose(globalAlpha=1, fillStyle=colour("card"), lineCap="round", lineJoin="round", textAlign="center")
    context.fillRect(0, 0, pixels, height * scale + 1)
    in_board_units = False
    for part in picture.parts:
        # Text is set in device pixels, because browsers round or refuse a font a fraction of a pixel high.
        if isinstance(part, Label):
            if in_board_units:
                context.resetTransform()
            in_board_units = False
            write(part)
        elif part.path:
            if not in_board_units:
                context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale)
            in_board_units = True
            draw(part)
