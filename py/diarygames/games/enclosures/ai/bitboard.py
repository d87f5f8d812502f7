"""The paper as bit sets, for the search. It keeps the score up to date line by line.

Where the drawing is all in one piece, a step that arrives at a touched point splits one *face* (an enclosure, or
the outside) in two. No flood fill is needed to find the halves. Each touched point has a *shadow*: the squares
that lie under an odd number of the steps on some drawn path to it. Two paths to one point make a loop, and
their shadows differ in exactly the squares inside that loop.

A StartPosition may be in several pieces. The shadows of each further piece then have a bit of their own, above all
squares. A loop with such a bit in it is no loop: its last step joins two pieces, and splits nothing.

Points and squares are numbered as the bits in paper.py. Directions are 0 to 3: east, north, west, south.
"""

from __future__ import annotations

from functools import cache, reduce
from typing import cast

from diarygames.core import Move, Point
from diarygames.games.enclosures.rules.paper import DIRECTIONS, ROW, length, point_at, runs
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.search.memo import Memo

POINTS = 12 * ROW
STRIDES = (1, ROW, -1, -ROW)
OUTSIDE = -1
"""Every square, on the paper and off it. The outside is the one face that is a negative number."""
SIGNS = (1, -1)
"""How each seat counts in a face's owner and in the lead."""
MAX_BOUNDARIES = 3000
PIECE = 1 << POINTS
"""The bit of the second piece, and the least that is not a square."""

End = tuple[int, int]
"""An open end's point, and the direction in which its line arrived."""
Step = tuple[int, int, int, int]
"""The point that it arrives at, its shadow, its bit among all steps, and a square beside it."""
Crossing = tuple[int, int, int, int, int, bool]
"""A touched point on a ray: its number, the shadow since the last one, the green steps drawn so far, a square
of the face that is split, the feature for a gain of 0, and whether the line can stop on a blank point next."""


def number(point: Point) -> int:
    return point.row * ROW + point.col


@cache
def steps_from(point: int, direction: int, size: int) -> tuple[Step, ...]:
    """The steps straight ahead, as far as the paper's edge."""
    (col, row), (right, up), steps = point_at(point), DIRECTIONS[direction], []
    while 0 <= (col := col + right) < size and 0 <= (row := row + up) < size:
        arrival = row * ROW + col
        low = min(arrival, arrival - STRIDES[direction])
        if up:
            steps.append((arrival, 0, 1 << POINTS + low, low - (col == size - 1)))
        else:
            shadow = ((1 << row * ROW) - 1) // ((1 << ROW) - 1) << low % ROW
            steps.append((arrival, shadow, 1 << low, low - ROW * (row == size - 1)))
    return tuple(steps)


class Boundary(dict[int, int]):
    """An enclosure's shape. Given the green steps of its `edge`, it tells the owner: 1, -1 or 0."""

    __slots__ = ("edge", "sides")

    def __init__(self, squares: int) -> None:
        if len(BOUNDARIES) > MAX_BOUNDARIES:
            BOUNDARIES.clear()
        above, beside = squares << ROW, squares << 1
        across = (*runs(squares & ~above, 1), *runs(above & ~squares, 1))
        up = (*runs(squares & ~beside, ROW), *runs(beside & ~squares, ROW))
        self.sides = [*across, *[side << POINTS for side in up]]
        self.edge = squares ^ above | (squares ^ beside) << POINTS

    def __missing__(self, green: int) -> int:
        red = self.edge ^ green
        balance = sum([(not side & red) - (not side & green) for side in self.sides])
        owner = self[green] = (balance > 0) - (balance < 0)
        return owner


BOUNDARIES: Memo[int, Boundary] = Memo(Boundary)


def owner_of(face: int, green: int) -> int:
    if face < 0:
        return 0
    boundary = BOUNDARIES[face]
    return boundary[green & boundary.edge]


def _joined(shadow: int, join: int) -> int:
    """A shadow once two pieces are joined. Paths into the piece with the higher bit now run through the other piece."""
    return shadow ^ join if shadow >> join.bit_length() - 1 & 1 else shadow


@cache
def _steps_of(move: Move, size: int) -> tuple[int, int, tuple[Step, ...]]:
    (start, end), steps = move, length(move)
    direction = DIRECTIONS.index(((end.col - start.col) // steps, (end.row - start.row) // steps))
    return number(start), direction, steps_from(number(start), direction, size)[:steps]


class Bitboard:
    """The paper once the opening cross is complete. `after` leaves it unchanged."""

    __slots__ = ("ends", "faces", "green", "labels", "lead", "marks", "pieces", "seat", "shadows", "size")

    size: int
    seat: int | None
    lead: int
    """Green's score less Red's."""
    pieces: int
    ends: tuple[list[End], list[End]]
    green: int
    """Green's steps: those across, then those up."""
    marks: bytes
    """For each point, bit `direction + 4 * seat` says that a step of that seat's leaves it that way."""
    shadows: list[int]
    faces: list[tuple[int, int]]
    """Each face's squares and its owner."""
    labels: bytes
    """For each square, its face's place in `faces`."""

    @classmethod
    def of(cls, state: EnclosuresState) -> Bitboard:
        board = cls()
        board.size, board.seat, board.green, board.pieces = state.size, state.to_move, 0, 0
        board.lead = state.head_start[0] - state.head_start[1]
        board.marks = board.labels = bytes(POINTS)
        board.shadows, board.faces = [0] * POINTS, [(OUTSIDE, 0)]
        undrawn = [steps.across | steps.up << POINTS for steps in state.drawings]
        while left := undrawn[0] | undrawn[1]:
            board._draw_piece(((left & -left).bit_length() - 1) % POINTS, undrawn)
        green, red = (
            [(point, (board.marks[point].bit_length() + 1) % 4) for point in map(number, ends)] for ends in state.ends
        )
        board.ends = green, red
        return board

    def _draw_piece(self, first: int, undrawn: list[int]) -> None:
        """Draws all that hangs together with a point, and takes it out of each seat's `undrawn`."""
        self.shadows[first] = self.pieces and PIECE << self.pieces - 1
        self.pieces += 1
        reached = [first]
        for point in reached:
            for direction in range(4):
                for step in steps_from(point, direction, self.size)[:1]:
                    for seat in (0, 1):
                        if undrawn[seat] & step[2]:
                            undrawn[seat] ^= step[2]
                            self._draw(seat, point, direction, (step,))
                            reached.append(step[0])

    def after(self, move: Move) -> Bitboard:
        board, mover = Bitboard(), self.seat or 0
        board.size, board.lead, board.green, board.marks = self.size, self.lead, self.green, self.marks
        board.shadows, board.faces, board.labels = self.shadows.copy(), self.faces, self.labels
        board.pieces = self.pieces
        start, direction, steps = _steps_of(move, self.size)
        board._draw(mover, start, direction, steps)
        marks, moved = board.marks, (steps[-1][0], direction)
        own = [moved if end[0] == start else end for end in self.ends[mover]]
        own = [end for end in own if marks[end[0]].bit_count() == 1]
        other = [end for end in self.ends[1 - mover] if marks[end[0]].bit_count() == 1]
        board.ends = (other, own) if mover else (own, other)
        board.seat = 1 - mover if other else mover if own else None
        return board

    def _draw(self, seat: int, point: int, direction: int, steps: tuple[Step, ...]) -> None:
        marks, shadows = bytearray(self.marks), self.shadows
        leaving, arriving = 1 << direction + 4 * seat, 1 << (direction ^ 2) + 4 * seat
        for arrival, shadow, step, square in steps:
            if not seat:
                self.green |= step
            if not marks[arrival]:
                shadows[arrival] = shadows[point] ^ shadow
            elif (loop := shadows[point] ^ shadow ^ shadows[arrival]) < PIECE:
                self._split(self.labels[square], loop)
            else:
                shadows[:] = [_joined(each, loop) for each in shadows]
                self.pieces -= 1
            marks[point] |= leaving
            marks[arrival] |= arriving
            point = arrival
        self.marks = bytes(marks)

    def as_one_piece(self, start: int, crossings: list[Crossing]) -> list[Crossing]:
        """The crossings of a ray, with shadows that give its true loops, and an empty one where it joins two pieces."""
        joins: list[int] = []
        mended = []
        for point, shadow, *rest in crossings:
            ends = self.shadows[start] ^ self.shadows[point]
            loop = reduce(_joined, joins, ends ^ shadow)
            if loop >= PIECE:
                joins.append(loop)
            mended.append((point, ends ^ loop if loop < PIECE else ends, *rest))
            start = point
        return cast("list[Crossing]", mended)

    def _split(self, label: int, loop: int) -> None:
        face, owner = self.faces[label]
        inside = face & loop
        rest = face ^ inside
        faces = self.faces = [*self.faces, (inside, owner_of(inside, self.green))]
        faces[label] = rest, owner_of(rest, self.green)
        self.lead += faces[-1][1] + faces[label][1] - owner
        labels, made = bytearray(self.labels), len(faces) - 1
        while inside:
            square = inside.bit_length() - 1
            labels[square] = made
            inside ^= 1 << square
        self.labels = bytes(labels)
