"""A picture is data: plain shapes in board units, which the canvas paints and the build turns into SVG.

Point or cell a1 is at the origin, x is the column and y is minus the row. Colours are the names of inks, which the
stylesheet defines for each theme. Lines have round ends and joints.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

Spot = tuple[float, float]
"""A column and a row, which need not be whole."""
ORIGIN = ((0, 0),)


class Shape(NamedTuple):
    path: str
    """SVG path data. Like shapes are joined in one path, because each call from Python to a canvas costs time."""
    fill: str = ""
    stroke: str = ""
    width: float = 0
    opacity: float = 1
    dash: tuple[float, ...] = ()


class Label(NamedTuple):
    text: str
    at: Spot
    """The centre of the text."""
    size: float
    ink: str = "muted"
    handwritten: bool = False
    small_print: bool = False
    """It need not grow with the board, once it is easy to read."""


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Stamp(NamedTuple):
    """One of a few drawings that recur, in a picture or across them. A canvas paints it once, and copies it."""

    parts: tuple[Shape | Label, ...]
    box: Frame
    """What the parts lie within."""
    spots: Sequence[Spot] = ORIGIN
    """Where the parts' origin goes."""


class Floor(NamedTuple):
    """Tiles under all else, so it comes first. A canvas paints only those that have changed."""

    tiles: Sequence[tuple[tuple[Shape, ...], Sequence[Spot]]]
    """Each kind of tile, as relative paths, and its spots. A tile hides whatever tile was there before."""


class Backdrop(NamedTuple):
    """All that holds still while a move is chosen, so it is a picture's first part. A canvas keeps its pixels."""

    parts: "Layer"


class Lens(NamedTuple):
    """A round copy of what has been painted so far. Only the board's canvas shows it."""

    source: Spot
    at: Spot
    radius: float


Part = Shape | Label | Stamp | Floor | Backdrop | Lens
Layer = Sequence[Part]


class Picture(NamedTuple):
    frame: Frame
    parts: Layer

    def flattened(self) -> list[Shape | Label]:
        """The parts, with stamps and tiles written out at their spots."""
        return [each for part in self.parts for each in _written_out(part)]


def _written_out(part: Part) -> Iterable[Shape | Label]:
    if isinstance(part, Backdrop):
        return [each for inner in part.parts for each in _written_out(inner)]
    if isinstance(part, Lens):
        return []
    if isinstance(part, Floor):
        return [shape for tile, spots in part.tiles for shape in tiled(tile, spots)]
    if isinstance(part, Stamp):
        return [each for original in part.parts for each in _copies(original, part.spots)]
    return [part]


def _copies(part: Shape | Label, spots: Sequence[Spot]) -> Iterable[Shape | Label]:
    if isinstance(part, Label):
        return [part._replace(at=(part.at[0] + col, part.at[1] + row)) for col, row in spots]
    return [part._replace(path="".join(_moved(part.path, spot) for spot in spots))]


@lru_cache(maxsize=1024)
def _moved(path: str, by: Spot) -> str:
    """Of the commands that the functions here write, only M and L are absolute."""

    def move(found: re.Match[str]) -> str:
        return found[1] + start_at((float(found[2]) + by[0], by[1] - float(found[3])))[1:]

    return re.sub(r"([ML])([-.\d]+) ([-.\d]+)", move, path)


def tiled(tile: Iterable[Shape], spots: Sequence[Spot]) -> list[Shape]:
    """Shapes with relative paths, at each of several spots."""
    return [shape._replace(path=repeated(spots, shape.path)) for shape in tile] if spots else []


@lru_cache(maxsize=1024)
def start_at(spot: Spot) -> str:
    """The beginning of a path, for relative commands to follow."""
    return f"M{round(spot[0], 3):g} {round(-spot[1], 3) + 0:g}"


@lru_cache(maxsize=256)
def line(start: Spot, end: Spot) -> str:
    return f"{start_at(start)}L{start_at(end)[1:]}"


def circles(centres: Iterable[Spot], radius: float) -> str:
    return repeated(centres, _circle(radius))


@lru_cache(maxsize=32)
def _circle(radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"m{-radius:g} 0{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def repeated(spots: Iterable[Spot], path: str) -> str:
    """The same relative path at each of several spots."""
    return path.join([*map(start_at, spots), ""])


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def eased(share: float, start: float = 0, end: float = 1) -> float:
    """How far a smooth movement has come, if it takes from `start` to `end` of an animation.

    >>> eased(0.1, 0.2, 0.8), eased(0.5), eased(0.9, 0.2, 0.8)
    (0, 0.5, 1)
    """
    run = min(max((share - start) / (end - start), 0), 1)
    return run * run * (3 - 2 * run)


def coordinates(size: int, margin: float, text_size: float) -> list[Label]:
    """Letters under the columns, and numbers left of the rows."""
    letters = [(chr(ord("a") + col), (col, -margin)) for col in range(size)]
    numbers = [(str(row + 1), (-margin, row)) for row in range(size)]
    return [Label(text, at, text_size, small_print=True) for text, at in [*letters, *numbers]]


def half_width(text: str, size: float) -> float:
    """Of a badge's text. A Japanese or Chinese character is twice as wide as a letter."""
    return sum(2 if letter >= "\u2e80" else 1 for letter in text) * size * 0.25


def badge(text: str, at: Spot, frame: Frame, ink: str = "ink") -> Layer:
    """Light text on a dark pill."""
    size, (col, row) = frame.width / 25, within(at, text, frame)
    half = half_width(text, size)
    pill = Shape(line((col - half, row), (col + half, row)), stroke=ink, width=size * 1.8)
    return [pill, Label(text, (col, row), size, "card")]


def within(at: Spot, text: str, frame: Frame) -> Spot:
    """A badge's spot, moved as far as it must be to stay in the frame."""
    size = frame.width / 25
    half = half_width(text, size)
    col = min(max(at[0], frame.left + half + size), frame.left + frame.width - half - size)
    return col, min(max(at[1], -frame.top - frame.height + size), -frame.top - size)
