"""The graph paper, and sets of points, squares and steps on it, each held as the bits of one number."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from diarygames.core import Move, Point

ROW = 13
"""Bits from one row to the next: one more than the widest paper, so that no shift wraps into the next row."""
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def bit(point: Point) -> int:
    """The set that holds one point, or the square whose bottom-left point it is."""
    return 1 << point.row * ROW + point.col


def point_at(index: int) -> Point:
    return Point(index % ROW, index // ROW)


def points_in(points: int) -> Iterator[Point]:
    while points:
        lowest = points & -points
        yield point_at(lowest.bit_length() - 1)
        points ^= lowest


def length(line: Move) -> int:
    return abs(line.end.col - line.start.col) + abs(line.end.row - line.start.row)


def points_along(line: Move) -> list[Point]:
    """The points of a straight line, from its start to its end."""
    (col, row), steps = line.start, length(line)
    right, up = (line.end.col - col) // steps, (line.end.row - row) // steps
    return [Point(col + right * step, row + up * step) for step in range(steps + 1)]


class Steps(NamedTuple):
    """A set of steps. Each is the bit of its left or lower point."""

    across: int = 0
    up: int = 0

    @classmethod
    def along(cls, line: Move) -> Steps:
        low, high = line.in_order()
        if low.row == high.row:
            return cls(across=bit(high) - bit(low))
        return cls(up=(bit(high) - bit(low)) // ((1 << ROW) - 1))

    def plus(self, other: Steps) -> Steps:
        return Steps(self.across | other.across, self.up | other.up)

    def minus(self, other: Steps) -> Steps:
        return Steps(self.across & ~other.across, self.up & ~other.up)

    def overlaps(self, other: Steps) -> bool:
        return bool(self.across & other.across or self.up & other.up)

    def count_at(self, point: Point) -> int:
        """How many of the steps touch a point."""
        here = bit(point)
        return (self.across & (here | here >> 1)).bit_count() + (self.up & (here | here >> ROW)).bit_count()

    def lines(self) -> Iterator[Move]:
        """The steps, joined into the longest straight lines that they make."""
        for steps, stride in ((self.across, 1), (self.up, ROW)):
            for run in runs(steps, stride):
                yield Move(point_at((run & -run).bit_length() - 1), point_at(run.bit_length() - 1 + stride))


def runs(bits: int, stride: int) -> Iterator[int]:
    """Split a set into its unbroken stretches along rows (stride 1) or columns (stride ROW)."""
    while bits:
        run = tip = bits & -bits
        while (tip := tip << stride) & bits:
            run |= tip
        yield run
        bits ^= run
