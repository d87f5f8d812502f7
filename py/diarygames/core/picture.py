"""A picture is data: plain shapes in board units, which the canvas paints and the build turns into SVG.

Point or cell a1 is at the origin, x is the column and y is minus the row. Colours are the names of inks, which the
stylesheet defines for each theme. Lines have round ends and joints.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

Spot = tuple[float, float]
"""A column and a row, which need not be whole."""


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


Layer = Sequence[Shape | Label]


class Picture(NamedTuple):
    frame: Frame
    parts: Layer


@lru_cache(maxsize=1024)
def start_at(spot: Spot) -> str:
    """The beginning of a path, for relative commands to follow."""
    return f"M{round(spot[0], 3):g} {round(-spot[1], 3) + 0:g}"


def line(start: Spot, end: Spot) -> str:
    return f"{start_at(start)}L{start_at(end)[1:]}"


def circles(centres: Iterable[Spot], radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return stamped(centres, f"m{-radius:g} 0{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z")


def stamped(spots: Iterable[Spot], stamp: str) -> str:
    """The same relative path at each of several spots."""
    return "".join(start_at(spot) + stamp for spot in spots)


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def coordinates(size: int, margin: float, text_size: float) -> list[Label]:
    """Letters under the columns, and numbers left of the rows."""
    letters = [(chr(ord("a") + col), (col, -margin)) for col in range(size)]
    numbers = [(str(row + 1), (-margin, row)) for row in range(size)]
    return [Label(text, at, text_size, small_print=True) for text, at in [*letters, *numbers]]


def badge(text: str, at: Spot, frame: Frame) -> Layer:
    """Light text on a dark pill, moved as far as it must be to stay in the frame."""
    size = frame.width / 25
    half = len(text) * size * 0.25
    col = min(max(at[0], frame.left + half + size), frame.left + frame.width - half - size)
    row = min(max(at[1], -frame.top - frame.height + size), -frame.top - size)
    pill = Shape(line((col - half, row), (col + half, row)), stroke="ink", width=size * 1.8)
    return [pill, Label(text, (col, row), size, "card")]
