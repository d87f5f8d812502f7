"""The features of an open end that depend only on the marks round it, and so can be cached by those marks.

An end faces the way its line arrived. Its *rays* go ahead, left and right, and each has six *slots*: a stop
after 1 to 5 steps, and a long line. A *gain* is a change in the lead of the end's owner.

A feature is the number of a row of weights. The first layer is the sum of the rows of the features that are present,
so the tables here hold sums of rows and not lists of features.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from diarygames.core import Move
from diarygames.games.enclosures.ai.bitboard import STRIDES, Crossing, steps_from
from diarygames.games.enclosures.rules.paper import DIRECTIONS, ROW, point_at
from diarygames.games.enclosures.rules.state import LONGEST
from diarygames.search.memo import Memo

SLOTS = 18
RADIUS = 4
WINDOW = 2 * RADIUS + 1
FAR = 6
SPAN = 2 * FAR + 1
NO_GAIN = -2
"""The best gain of an end that cannot stay open."""

# Each constant is the first feature of a group.
NEARBY = 0  # for each point in the window: touched; own or other's step ahead; own or other's step to the left
EDGE = NEARBY + WINDOW * WINDOW * 5  # the steps to the paper's edge, each way
OTHER_END = EDGE + 4 * 8  # where an own or other's end lies
STOP = OTHER_END + 2 * SPAN * SPAN  # a slot that closes the end, or keeps it open
GAIN = STOP + SLOTS * 2  # a line crossed: whether a blank point follows, and the change in the lead so far
EXPOSED = GAIN + SLOTS * 2 * 7  # a stop that the other player reaches, or can pass through and stay open
CUT = EXPOSED + SLOTS * 2  # an own or other's end on the way, and whether a blank point lies beyond
BEST_GAIN = CUT + SLOTS * 4
SAFE_STOPS = BEST_GAIN + 2 * 6
THREATS = SAFE_STOPS + 13  # to this end and to its partner
ENDS_LEFT = THREATS + 2 * 3 * 4
BLANK = ENDS_LEFT + 2 * 2 * 3  # how much of the paper is untouched
FACE = BLANK + 18  # the owner and size of the enclosure that the end is in
FEATURES = FACE + 1 + 3 * 5

Rows = Mapping[int, int]


class Ray(NamedTuple):
    vector: int
    crossings: list[Crossing]
    reached: int
    passed: int
    """The points that a line can pass through and still keep its end open."""
    blanks: int
    """The stops that keep the end open."""
    best_gain: int
    """The best gain before any line is crossed."""
    stops: list[tuple[int, Move]]
    """Each legal line, with its slot."""
    exposures: Mapping[int, int]
    """The first EXPOSED feature of each point."""


class EndTables(NamedTuple):
    """For an end with one point, heading and seat: tables from the marks near it to their features."""

    vector: int
    cut_strips: Callable[[bytes], tuple[bytes, ...]]
    strips: list[Memo[bytes, int]]
    rays: list[tuple[slice, Memo[bytes, Ray]]]
    square: int


class EndTablesCache(dict[tuple[int, int, int, int], EndTables]):
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.points: Memo[tuple[int, int, int, int], Memo[int, int]] = Memo(
            lambda place: Memo(partial(_nearby, rows, *place))
        )
        self.strips: Memo[tuple[int, int, int, int], Memo[bytes, int]] = Memo(partial(_strip, self.points))

    def __missing__(self, key: tuple[int, int, int, int]) -> EndTables:
        point, heading, seat, size = key
        col, row = point_at(point)
        left, right = max(col - RADIUS, 0), min(col + RADIUS + 1, size)
        near = range(max(row - RADIUS, 0), min(row + RADIUS + 1, size))
        room = (size - 1 - col, size - 1 - row, col, row)
        rays = []
        for turn, direction in enumerate((heading, (heading + 1) % 4, (heading + 3) % 4)):
            stride = STRIDES[direction]
            last = point + stride * (room[direction] + 1)
            way = slice(point, last if last >= 0 else None, stride)
            rays.append((way, Memo(partial(_ray, self.rows, point, direction, seat, size, turn))))
        tables = self[key] = EndTables(
            sum([self.rows[EDGE + way * 8 + min(room[(heading + way) % 4], 7)] for way in range(4)]),
            itemgetter(*[slice(near_row * ROW + left, near_row * ROW + right) for near_row in near]),
            [self.strips[heading, seat, left - col, near_row - row] for near_row in near],
            rays,
            min(row, size - 2) * ROW + min(col, size - 2),
        )
        return tables


def turned(heading: int, east: int, north: int) -> tuple[int, int]:
    """An offset on the paper, as steps ahead and to the left."""
    right, up = DIRECTIONS[heading]
    return east * right + north * up, north * right - east * up


def _strip(
    points: Mapping[tuple[int, int, int, int], Memo[int, int]], place: tuple[int, int, int, int]
) -> Memo[bytes, int]:
    heading, seat, west, north = place
    tables = [points[heading, seat, east, north] for east in range(west, RADIUS + 1)]
    return Memo(lambda strip: sum([table[marks] for table, marks in zip(tables, strip) if marks]))  # noqa: B905


def _nearby(rows: Rows, heading: int, seat: int, east: int, north: int, marks: int) -> int:
    ahead, aside = turned(heading, east, north)
    first = NEARBY + ((ahead + RADIUS) * WINDOW + aside + RADIUS) * 5
    own, other, left = marks >> 4 * seat, marks >> 4 - 4 * seat, (heading + 1) % 4
    present = (1, own >> heading, other >> heading, own >> left, other >> left)
    return sum([rows[first + kind] for kind in range(5) if present[kind] & 1])


@cache
def _slots(point: int, direction: int, size: int, turn: int) -> tuple[list[tuple[int, Move]], dict[int, int]]:
    arrivals = [step[0] for step in steps_from(point, direction, size)]
    slots = {arrival: turn * 6 + min(index, LONGEST) for index, arrival in enumerate(arrivals)}
    lines = [(slot, Move(point_at(point), point_at(arrival))) for arrival, slot in slots.items()]
    return lines, {arrival: EXPOSED + 2 * slot for arrival, slot in slots.items()}


def _lengths(way: bytes, direction: int) -> tuple[int, int]:
    """The longest legal line along some marks, and the longest that keeps its end open."""
    longest = open_at = 0
    while longest + 1 < len(way) and open_at < LONGEST and not way[longest] & 0x11 << direction:
        longest += 1
        if not way[longest]:
            open_at = longest
    return max(open_at, min(longest, LONGEST)), open_at


def _ray(rows: Rows, start: int, direction: int, seat: int, size: int, turn: int, way: bytes) -> Ray:
    """`way` is the marks from the end itself to the paper's edge."""
    longest, open_at = _lengths(way, direction)
    # Were a line to end on the last stop, the long-line exception would carry this one past it.
    passes = open_at - 1 + (open_at >= LONGEST and way[open_at + 1 : open_at + 2] == b"\0")
    lines, exposures = _slots(start, direction, size, turn)
    vector = shadows = green = reached = passed = blanks = 0
    crossings, stops = [], []
    for distance, (point, shadow, step, square) in enumerate(steps_from(start, direction, size)[:longest], 1):
        line, marks = lines[distance - 1], way[distance]
        slot = line[0]
        shadows ^= shadow
        green |= step
        reached |= 1 << point
        if distance == passes:
            passed = reached
        if distance <= LONGEST or not marks:
            vector += rows[STOP + slot * 2 + (not marks)]
            stops.append(line)
        if marks:
            lands = distance < longest and not way[distance + 1]
            crossings.append((point, shadows, 0 if seat else green, square, GAIN + (slot * 2 + lands) * 7 + 3, lands))
            shadows = 0
            if marks.bit_count() == 1:
                vector += rows[CUT + slot * 4 + 2 * (not marks & 15 << 4 * seat) + (distance < open_at)]
        else:
            blanks |= 1 << point
    return Ray(vector, crossings, reached, passed, blanks, 0 if longest and not way[1] else NO_GAIN, stops, exposures)
