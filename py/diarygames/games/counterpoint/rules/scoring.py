"""The three shapes, and when a chip completes one."""

from functools import cache
from typing import NamedTuple

from diarygames.core import Point
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE, index

SHAPES = ("line", "cross", "square")
FIRST_VALUE = 5
LAST_VALUE = 1


class Place(NamedTuple):
    """Somewhere on the field that a shape can stand."""

    shape: str
    cells: tuple[Point, ...]
    moat: tuple[Point, ...] = ()
    """The cells round a square, which its fifth chip must keep out of."""


class Formed(NamedTuple):
    """A shape that a switch has just made."""

    colour: str
    place: Place
    points: int


def slot(colour: str, shape: str) -> int:
    """Where a shape's value in a colour is kept among the 15."""
    return "".join(COLOURS).index(colour) * len(SHAPES) + SHAPES.index(shape)


@cache
def places(diagonals: bool) -> tuple[Place, ...]:
    span = range(SIZE)
    lines = [[Point(col, row) for col in span] for row in span] + [[Point(col, row) for row in span] for col in span]
    arms = [((-1, 0), (1, 0), (0, 0), (0, -1), (0, 1))]
    if diagonals:
        lines += [[Point(n, n) for n in span], [Point(n, SIZE - 1 - n) for n in span]]
        arms.append(((-1, -1), (1, 1), (0, 0), (-1, 1), (1, -1)))
    found = [Place("line", tuple(line)) for line in lines]
    for col, row in CELLS:
        if 0 < col < SIZE - 1 and 0 < row < SIZE - 1:
            found += [Place("cross", tuple(Point(col + x, row + y) for x, y in arm)) for arm in arms]
        if col < SIZE - 1 and row < SIZE - 1:
            block = tuple(Point(col + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1)))
            near = (cell for cell in CELLS if col - 1 <= cell.col <= col + 2 and row - 1 <= cell.row <= row + 2)
            found.append(Place("square", block, tuple(cell for cell in near if cell not in block)))
    return tuple(found)


@cache
def _places_through(cell: Point, diagonals: bool) -> tuple[tuple[Place, int, int], ...]:
    """Each place that includes a cell, with its own cells and its moat as bits."""
    return tuple(
        (place, sum(1 << index(own) for own in place.cells), sum(1 << index(near) for near in place.moat))
        for place in places(diagonals)
        if cell in place.cells
    )


def shape_at(chips: str, cell: Point, diagonals: bool) -> Place | None:
    """The shape that the chip on a cell stands in. Five chips cannot make two shapes at once."""
    colour, held, found = chips[index(cell)], 0, -1
    for _ in range(SIZE):
        found = chips.index(colour, found + 1)
        held |= 1 << found
    for place, cells, moat in _places_through(cell, diagonals):
        if held & cells == cells and not held & moat:
            return place
    return None
