"""Finding the enclosures on a paper, and counting their sides."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.games.enclosures.rules.paper import ROW, Steps, bit, points_in, runs


class Side(NamedTuple):
    line: Move
    owner: int | None
    """The seat that drew all of it, or None if it is split."""


class Enclosure(NamedTuple):
    area: int
    """The squares, as bits."""
    sides: tuple[float, float]
    """Green's sides and Red's. A split side counts half for each."""

    @property
    def squares(self) -> tuple[Point, ...]:
        return tuple(points_in(self.area))

    @property
    def owner(self) -> int | None:
        """The seat with more sides. With equal sides nobody wins the enclosure."""
        green, red = self.sides
        return None if green == red else int(red > green)


@lru_cache(maxsize=256)
def enclosures(size: int, green: Steps, red: Steps) -> tuple[Enclosure, ...]:
    return tuple(
        _counted(area, Steps(green.across & (area ^ area << ROW), green.up & (area ^ area << 1)))
        for area in _enclosed_areas(size, green.plus(red))
    )


@lru_cache(maxsize=256)
def _counted(area: int, green: Steps) -> Enclosure:
    """Given Green's steps of its boundary, the rest being Red's. Most enclosures outlast a move, so it is cached."""
    red = Steps(~green.across, ~green.up)
    owners = [_owner(side, green, red) for side in _sides(area)]
    halves = owners.count(None) / 2
    return Enclosure(area, (owners.count(0) + halves, owners.count(1) + halves))


def enclosure_at(found: Iterable[Enclosure], square: Point) -> Enclosure | None:
    if not square.is_within(ROW - 1):
        return None
    return next((enclosure for enclosure in found if enclosure.area & bit(square)), None)


def sides_of(enclosure: Enclosure, green: Steps, red: Steps) -> list[Side]:
    """Each side as a line, to show how the enclosure was counted."""
    return [Side(next(side.lines()), _owner(side, green, red)) for side in _sides(enclosure.area)]


@cache
def _squares(size: int) -> int:
    return sum(((1 << size - 1) - 1) << row * ROW for row in range(size - 1))


def _enclosed_areas(size: int, drawn: Steps) -> Iterator[int]:
    """Each largest set of squares that reach each other, and from which no undrawn step leads off the paper."""
    squares = _squares(size)
    open_left, open_below = squares & ~drawn.up, squares & ~drawn.across
    open_right, open_above = squares & ~(drawn.up >> 1), squares & ~(drawn.across >> ROW)

    def spread(area: int) -> int:
        while True:
            sideways = (area & open_left) >> 1 | (area & open_right) << 1
            wider = area | (sideways | (area & open_below) >> ROW | (area & open_above) << ROW) & squares
            if wider == area:
                return area
            area = wider

    leaks = open_left & ~(squares << 1) | open_right & ~(squares >> 1)
    leaks |= open_below & ~(squares << ROW) | open_above & ~(squares >> ROW)
    inside = squares & ~spread(leaks)
    while inside:
        area = spread(inside & -inside)
        yield area
        inside ^= area


def _sides(area: int) -> Iterator[Steps]:
    """The straight stretches of an area's boundary.

    Each of the four facings is taken by itself, which makes a corner wherever the area touches itself at a point.
    A step with the area on both sides belongs to none of them, so it neither is a side nor breaks one.
    """
    for floors in (area & ~(area << ROW), area << ROW & ~area):
        for run in runs(floors, 1):
            yield Steps(run, 0)
    for walls in (area & ~(area << 1), area << 1 & ~area):
        for run in runs(walls, ROW):
            yield Steps(0, run)


def _owner(side: Steps, green: Steps, red: Steps) -> int | None:
    if not side.overlaps(red):
        return 0
    return None if side.overlaps(green) else 1
