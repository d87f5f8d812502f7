"""What one colour's five chips could make, and the features that the network sees of it.

Cells are bits, row by row from a1. A feature is the number of a row of weights; what is kept is their sum.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, partial

from diarygames.core import Point
from diarygames.games.counterpoint.rules.field import CELLS, index
from diarygames.games.counterpoint.rules.scoring import SHAPES, places
from diarygames.search.memo import Memo

SQUARE = SHAPES.index("square")
FREE, BARRED = 0, 1
SHAPE_BITS = len(CELLS)
FIELD = (1 << SHAPE_BITS) - 1

# The first five come twice: for a free colour, then for a barred one. Each tells the shape's value too.
TWO_AWAY = 0  # for each shape, how many places are two switches away
STANDING = TWO_AWAY + 2 * 3 * 5 * 5  # a shape that stands, and whether it is a square
ONE_AWAY = STANDING + 2 * 2 * 5  # a shape one switch away, and who holds the cells that complete it
GAPS = ONE_AWAY + 2 * 2 * 5 * 4  # how many cells of the places two switches away are held by a colour in play with it
PRIMED = GAPS + 2 * 5 * 8  # a place two switches away whose gaps are all held by one colour in play with it
ON_OFFER = PRIMED + 2 * 2 * 5  # the most that the mover can score with one colour
# Only with three or four sides (see replies.py):
FORCED = ON_OFFER + 6  # the least that the mover must leave on offer, if no pair of colours is safe
TRAP = FORCED + 5  # how many pairs are safe, and the most that one of them can threaten past all defence
TAKING = TRAP + 3 * 6  # how many are safe, and the most that one of them can score
FEATURES = TAKING + 3 * 6

Values = tuple[int, ...]
"""What a colour's three shapes are worth."""
Prospects = tuple[int, int, tuple[int, ...], tuple[tuple[int, int], ...], int]
"""For one arrangement of a colour:

- its outline, four digits in base 5: for each shape the places two switches away, then the standing shape from 1;
- the gaps in all the places two switches away;
- each such place's own gaps, with a bit for its shape above the cells;
- for each shape one switch away, the shape and the cells that complete it;
- the cells of the shape that stands.
"""


def bits(cells: tuple[Point, ...]) -> int:
    return sum(1 << index(cell) for cell in cells)


def spots(diagonals: bool) -> list[tuple[int, int, int]]:
    """Each place's shape, its cells and its moat."""
    return [(SHAPES.index(place.shape), bits(place.cells), bits(place.moat)) for place in places(diagonals)]


@cache
def prospects_table(diagonals: bool) -> Memo[int, Prospects]:
    """Each of a colour's 53,130 arrangements is worked out when the search first meets it."""
    every = spots(diagonals)
    # Four bits a place count its chips. They start so that the top one is set two switches from the shape.
    counters = [sum(1 << 4 * n for n, spot in enumerate(every) if spot[1] >> cell & 1) for cell in range(len(CELLS))]
    start = sum(10 - spot[1].bit_count() << 4 * n for n, spot in enumerate(every))
    tops = sum(8 << 4 * n for n in range(len(every)))
    rows = [
        [sum(counters[row + col] for col in range(5) if chips >> col & 1) for chips in range(32)]
        for row in range(0, 25, 5)
    ]
    first, second, third, fourth, fifth = rows
    shared: Memo[int, int] = Memo(int)  # one copy of each number, to keep the table small

    def work_out(chips: int) -> Prospects:
        near = start + first[chips & 31] + second[chips >> 5 & 31] + third[chips >> 10 & 31]
        near = (near + fourth[chips >> 15 & 31] + fifth[chips >> 20]) & tops
        two_away, completing, gaps, standing, formed = [0, 0, 0], [0, 0, 0], 0, -1, 0
        nearly = []
        while near:
            top = near.bit_length() - 1
            near ^= 1 << top
            shape, cells, moat = every[top >> 2]
            missing, crowding = cells & ~chips, (moat & chips).bit_count()
            short = missing.bit_count()
            if not short and not crowding:
                standing, formed = shape, cells
            elif short == 1 and crowding < 2:
                completing[shape] |= missing
            elif crowding < 3:
                two_away[shape] += two_away[shape] < 4
                gaps |= missing
                nearly.append(shared[missing | 1 << SHAPE_BITS + shape])
        outline = two_away[0] + 5 * two_away[1] + 25 * two_away[2] + 125 * (standing + 1)
        one_away = tuple([(shape, cells) for shape, cells in enumerate(completing) if cells])
        return outline, gaps, tuple(nearly), one_away, formed

    return Memo(work_out)


class ColourRows:
    """The rows for a colour in one role, given what its shapes are worth."""

    __slots__ = ("gaps", "one_away", "outlines", "primed")

    def __init__(self, rows: Mapping[int, int], key: tuple[int, Values]) -> None:
        role, values = key
        self.outlines: Memo[int, int] = Memo(partial(_outline, rows, role, values))
        self.gaps = [rows[GAPS + (role * 5 + values[SQUARE] - 1) * 8 + min(held, 7)] for held in range(11)]
        primed = [rows[PRIMED + (role * 2 + (shape == SQUARE)) * 5 + value - 1] for shape, value in enumerate(values)]
        self.primed = [sum([row for shape, row in enumerate(primed) if shapes >> shape & 1]) for shapes in range(8)]
        self.one_away = [
            [rows[ONE_AWAY + ((role * 2 + (shape == SQUARE)) * 5 + value - 1) * 4 + holder] for holder in range(4)]
            for shape, value in enumerate(values)
        ]


def standing_shape(outline: int) -> int:
    return outline // 125 - 1


def _outline(rows: Mapping[int, int], role: int, values: Values, outline: int) -> int:
    vector = 0
    for shape, value in enumerate(values):
        vector += rows[TWO_AWAY + ((role * 3 + shape) * 5 + value - 1) * 5 + outline // 5**shape % 5]
    if (standing := standing_shape(outline)) >= 0:
        vector += rows[STANDING + (role * 2 + (standing == SQUARE)) * 5 + values[standing] - 1]
    return vector
