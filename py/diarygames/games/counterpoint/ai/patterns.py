"""The shapes that one colour's five chips are close to making, and the numbering of the network's features.

Cells are bits, row by row from a1. A *place* is a set of cells on which a shape can stand, and its *gaps* are the cells
that the colour does not hold yet. A colour's *partners* are the colours that it could next be switched with.

A feature is the number of a row of weights. The hidden layer is the sum of the rows of the features that are present,
so the tables here hold sums of rows and not lists of features.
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

# Each constant is the first feature of a group. The first five groups have one half for free colours and one for barred
# colours, and a feature for each value that the shape can have.
TWO_AWAY = 0  # for each shape, how many places are two switches away
STANDING = TWO_AWAY + 2 * 3 * 5 * 5  # a shape that stands, and whether it is a square
ONE_AWAY = STANDING + 2 * 2 * 5  # a shape one switch away, and who holds the cells that complete it
GAPS = ONE_AWAY + 2 * 2 * 5 * 4  # how many cells of the places two switches away are held by partners
PRIMED = GAPS + 2 * 5 * 8  # a place two switches away whose gaps are all held by one partner
ON_OFFER = PRIMED + 2 * 2 * 5  # the most that the mover can score with one colour
# Only with three or four sides (see replies.py):
FORCED = ON_OFFER + 6  # the least that the mover must leave on offer, if no pair of colours is safe
TRAP = FORCED + 5  # how many pairs are safe, and the value of the best trap that one of them can set
TAKING = TRAP + 3 * 6  # how many are safe, and the most that one of them can score
FEATURES = TAKING + 3 * 6

ShapeValues = tuple[int, ...]
"""What a colour's three shapes are worth."""
Pattern = tuple[int, int, tuple[int, ...], tuple[tuple[int, int], ...], int]
"""For one arrangement of a colour:

- a summary in base 5: a digit a shape for its places two switches away, then 1 + the shape that stands, or 0;
- the gaps in all the places two switches away;
- each such place's own gaps, with a bit for its shape above the cells;
- for each shape one switch away, the shape and the cells that complete it;
- the cells of the shape that stands.
"""


def bits(cells: tuple[Point, ...]) -> int:
    return sum(1 << index(cell) for cell in cells)


def place_masks(diagonals: bool) -> list[tuple[int, int, int]]:
    """Each place's shape, its cells and its moat."""
    return [(SHAPES.index(place.shape), bits(place.cells), bits(place.moat)) for place in places(diagonals)]


@cache
def pattern_table(diagonals: bool) -> Memo[int, Pattern]:
    """Each of a colour's 53,130 arrangements is worked out when the search first meets it."""
    masks = place_masks(diagonals)
    # Each place has a 4-bit counter of its chips, whose top bit becomes set when at most two chips are missing.
    counters = [sum(1 << 4 * n for n, place in enumerate(masks) if place[1] >> cell & 1) for cell in range(len(CELLS))]
    start = sum(10 - place[1].bit_count() << 4 * n for n, place in enumerate(masks))
    tops = sum(8 << 4 * n for n in range(len(masks)))
    rows = [
        [sum(counters[row + col] for col in range(5) if chips >> col & 1) for chips in range(32)]
        for row in range(0, 25, 5)
    ]
    first, second, third, fourth, fifth = rows
    shared: Memo[int, int] = Memo(int)  # one copy of each number, to keep the table small

    def compute(chips: int) -> Pattern:
        near = start + first[chips & 31] + second[chips >> 5 & 31] + third[chips >> 10 & 31]
        near = (near + fourth[chips >> 15 & 31] + fifth[chips >> 20]) & tops
        two_away, completing, gaps, standing, formed = [0, 0, 0], [0, 0, 0], 0, -1, 0
        near_places = []
        while near:
            top = near.bit_length() - 1
            near ^= 1 << top
            shape, cells, moat = masks[top >> 2]
            missing, chips_in_moat = cells & ~chips, (moat & chips).bit_count()
            short = missing.bit_count()
            if not short and not chips_in_moat:
                standing, formed = shape, cells
            elif short == 1 and chips_in_moat < 2:
                completing[shape] |= missing
            elif chips_in_moat < 3:
                two_away[shape] += two_away[shape] < 4
                gaps |= missing
                near_places.append(shared[missing | 1 << SHAPE_BITS + shape])
        summary = two_away[0] + 5 * two_away[1] + 25 * two_away[2] + 125 * (standing + 1)
        one_away = tuple([(shape, cells) for shape, cells in enumerate(completing) if cells])
        return summary, gaps, tuple(near_places), one_away, formed

    return Memo(compute)


class ColourRows:
    """The weight rows for a free or a barred colour, given what its shapes are worth."""

    __slots__ = ("gaps", "one_away", "primed", "summaries")

    def __init__(self, rows: Mapping[int, int], key: tuple[int, ShapeValues]) -> None:
        role, values = key
        self.summaries: Memo[int, int] = Memo(partial(_summary_rows, rows, role, values))
        self.gaps = [rows[GAPS + (role * 5 + values[SQUARE] - 1) * 8 + min(held, 7)] for held in range(11)]
        primed = [rows[PRIMED + (role * 2 + (shape == SQUARE)) * 5 + value - 1] for shape, value in enumerate(values)]
        self.primed = [sum([row for shape, row in enumerate(primed) if shapes >> shape & 1]) for shapes in range(8)]
        self.one_away = [
            [rows[ONE_AWAY + ((role * 2 + (shape == SQUARE)) * 5 + value - 1) * 4 + holder] for holder in range(4)]
            for shape, value in enumerate(values)
        ]


def standing_shape(summary: int) -> int:
    return summary // 125 - 1


def _summary_rows(rows: Mapping[int, int], role: int, values: ShapeValues, summary: int) -> int:
    vector = 0
    for shape, value in enumerate(values):
        vector += rows[TWO_AWAY + ((role * 3 + shape) * 5 + value - 1) * 5 + summary // 5**shape % 5]
    if (standing := standing_shape(summary)) >= 0:
        vector += rows[STANDING + (role * 2 + (standing == SQUARE)) * 5 + values[standing] - 1]
    return vector
