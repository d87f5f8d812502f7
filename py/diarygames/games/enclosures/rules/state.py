"""The rules of Enclosures: which lines may be drawn, and whose turn it is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Self

from diarygames.core import IllegalMove, Move, Point, State
from diarygames.games.enclosures.rules import scoring, words
from diarygames.games.enclosures.rules.paper import DIRECTIONS, Steps, bit, length, points_along
from diarygames.games.enclosures.rules.text import as_text

LONGEST = 5
SHORTEST_OPENING = 2
COLOURS = words.COLOURS


@dataclass(frozen=True, repr=False)
class EnclosuresState(State):
    size: int = 12
    drawings: tuple[Steps, Steps] = (Steps(), Steps())
    """What each seat has drawn."""
    ends: tuple[tuple[Point, ...], tuple[Point, ...]] = ((), ())
    """Each seat's open ends. An end that has closed never opens again, so it is forgotten."""
    turn: int | None = 0
    played: int = field(default=0, compare=False)
    """It is 0 or 1 just in the opening, which the drawing and the turn show too. Later it makes no difference."""
    head_start: tuple[int, int] = (0, 0)

    @property
    def to_move(self) -> int | None:
        return self.turn

    @property
    def seat_names(self) -> tuple[str, ...]:
        return COLOURS

    @property
    def ending(self) -> str:
        return words.all_ends_closed()

    @property
    def is_opening(self) -> bool:
        return self.played < 2

    @property
    def steps(self) -> tuple[tuple[Move, ...], ...]:
        """Each seat's steps, one by one."""
        return tuple(
            tuple(sorted(Move(*step) for line in drawing.lines() for step in pairwise(points_along(line))))
            for drawing in self.drawings
        )

    @property
    def drawn(self) -> Steps:
        return self.drawings[0].plus(self.drawings[1])

    @property
    def scores(self) -> tuple[int, int]:
        owners = [enclosure.owner for enclosure in self.enclosures()]
        return self.head_start[0] + owners.count(0), self.head_start[1] + owners.count(1)

    def enclosures(self) -> tuple[scoring.Enclosure, ...]:
        """The enclosures on the paper as it stands."""
        return scoring.enclosures(self.size, *self.drawings)

    def is_blank(self, point: Point) -> bool:
        """No line touches the point. A line that stops there keeps its end open."""
        return self.drawn.count_at(point) == 0

    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        if self.played == 0:
            return _first_lines(self.size)
        if self.played == 1:
            return tuple(line for line in _first_lines(self.size) if self._crosses_first_line(line))
        return tuple(Move(end, stop) for end in self.ends[self.turn] for stop in self.stops(end))

    def stops(self, end: Point) -> Iterator[Point]:
        """Where a line from an open end may stop."""
        drawn = self.drawn
        for direction in DIRECTIONS:
            way = list(self._clear_way(end, direction, drawn))
            yield from way[:LONGEST]
            if len(way) > LONGEST and drawn.count_at(way[LONGEST - 1]):
                # The long-line exception: carry on to the first point that no line touches.
                yield from [point for point in way[LONGEST:] if not drawn.count_at(point)][:1]

    def _clear_way(self, point: Point, direction: tuple[int, int], drawn: Steps) -> Iterator[Point]:
        """The points straight ahead, as far as the paper's edge or a step that is already drawn."""
        right, up = direction
        taken = drawn.across if right else drawn.up
        while (ahead := Point(point.col + right, point.row + up)).is_within(self.size):
            if taken & bit(min(point, ahead)):
                return
            yield ahead
            point = ahead

    def _crosses_first_line(self, line: Move) -> bool:
        """The two lines meet at right angles, at a point that is an end of neither."""
        (left, right), (bottom, top) = sorted((line, self.ends[0]), key=lambda ends: ends[0].row != ends[1].row)
        return left.col < bottom.col == top.col < right.col and bottom.row < left.row == right.row < top.row

    def after(self, move: Move) -> Self:
        mover = self.turn or 0
        steps, ends = list(self.drawings), list(self.ends)
        steps[mover] = steps[mover].plus(Steps.along(move))
        ends[mover] = tuple(sorted({*ends[mover], *move}))
        drawn = steps[0].plus(steps[1])
        # An end is open while exactly one drawn step touches it.
        ends = [tuple(end for end in own if drawn.count_at(end) == 1) for own in ends]
        # Once one player is stopped, the other moves again and again.
        turn = 1 - mover if self.played == 0 or ends[1 - mover] else mover if ends[mover] else None
        return type(self)(self.size, (steps[0], steps[1]), (ends[0], ends[1]), turn, self.played + 1, self.head_start)

    def _judge(self, move: Move) -> Move:
        for point in move:
            if not point.is_within(self.size):
                raise IllegalMove(words.off_the_paper(point, self.size))
        if move.start == move.end:
            raise IllegalMove(words.one_point())
        if move.start.col != move.end.col and move.start.row != move.end.row:
            raise IllegalMove(words.not_straight())
        return self._judge_opening(move.in_order()) if self.is_opening else self._judge_later(move)

    def _judge_opening(self, line: Move) -> Move:
        if self.played == 0 and _is_along_edge(line, self.size):
            raise IllegalMove(words.along_the_edge())
        if not SHORTEST_OPENING <= length(line) <= LONGEST:
            raise IllegalMove(words.opening_length(length(line)))
        if self.played == 1 and not self._crosses_first_line(line):
            raise IllegalMove(words.not_crossing())
        return line

    def _judge_later(self, line: Move) -> Move:
        mover = self.turn or 0
        ends = self.ends[mover]
        readings = [way for way in (line, line.backwards()) if way.start in ends]
        if not readings:
            raise IllegalMove(words.not_from_own_end(mover, ends))
        for reading in readings:
            if reading.end in self.stops(reading.start):
                return reading
        if Steps.along(line).overlaps(self.drawn):
            raise IllegalMove(words.along_a_line())
        if self.is_blank(points_along(readings[0])[LONGEST]):
            raise IllegalMove(words.too_long())
        raise IllegalMove(words.long_line_misses_its_stop())

    def __str__(self) -> str:
        return as_text(self.size, self.drawings, self.ends)


def _is_along_edge(line: Move, size: int) -> bool:
    edges = (0, size - 1)
    return line.start.col == line.end.col in edges or line.start.row == line.end.row in edges


@cache
def _first_lines(size: int) -> tuple[Move, ...]:
    spans = [(low, low + steps) for steps in range(SHORTEST_OPENING, LONGEST + 1) for low in range(size - steps)]
    inner = range(1, size - 1)
    rows = [Move(Point(low, row), Point(high, row)) for row in inner for low, high in spans]
    columns = [Move(Point(col, low), Point(col, high)) for col in inner for low, high in spans]
    return (*rows, *columns)
