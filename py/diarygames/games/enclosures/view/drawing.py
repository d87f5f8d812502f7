"""The picture of the paper. Green is a solid line with hatching, and Red a double line with dots."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap
from math import dist

from diarygames.core import Move, Point
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import (
    Backdrop,
    Floor,
    Frame,
    Label,
    Layer,
    Part,
    Picture,
    Shape,
    Stamp,
    badge,
    between,
    circles,
    coordinates,
    line,
    repeated,
    tiled,
)
from diarygames.games.enclosures.rules.paper import length, points_in
from diarygames.games.enclosures.rules.scoring import Enclosure, enclosure_at, sides_of
from diarygames.games.enclosures.rules.state import LONGEST, EnclosuresState
from diarygames.games.enclosures.rules.threats import threats
from diarygames.i18n import _, number, pgettext

INKS = ("green", "red-line")
_SQUARE = "h1v-1h-1z"
_HATCH = "l1-1m-.667 0l-.333 .333m0 .334l.667-.667m.333 .333l-.667 .667m.334 0l.333-.333"
_DOTS = "m.375-.125h.001m.5 0h.001m-.25-.25h.001m-.5 0h.001m.25-.25h.001m.5 0h.001m-.25-.25h.001m-.5 0h.001"
_SHADING = {
    0: (Shape(_SQUARE, fill="green-wash"), Shape(_HATCH, stroke="green", width=0.028, opacity=0.45)),
    1: (Shape(_SQUARE, fill="red-wash"), Shape(_DOTS, stroke="red-line", width=0.085, opacity=0.6)),
    None: (Shape(_SQUARE, fill="tie-wash"),),
}
_CROSS = "m-.15-.15l.3 .3m0-.3l-.3 .3"
_DIAMOND = "m0-.24l.24 .24l-.24 .24l-.24-.24z"


@cache
def blank(size: int) -> Picture:
    edge = size - 1
    grid = "".join(line((0, n), (edge, n)) + line((n, 0), (n, edge)) for n in range(size))
    frame = Frame(-0.95, -edge - 0.55, edge + 1.5, edge + 1.5)
    labels = coordinates(size, 0.6, 0.2 + size / 70)
    return Picture(frame, [Stamp((Shape(grid, stroke="grid", width=0.035), *labels), frame)])


def draw(state: EnclosuresState, view: BoardDisplay) -> Picture:
    frame, grid = blank(state.size)
    moving = view.last is not None and view.progress < 1
    parts: list[Part] = []
    if view.aids:
        parts += _fading_shade(view.before, state, view.progress) if moving else [_shade(state)]
    parts += grid
    if view.last:
        drawn = line(view.last.start, between(*view.last, view.progress))
        parts.append(Shape(drawn, stroke="highlight", width=0.46))
        parts += [_drawn(view.before), *_strokes(view.before.mover, drawn)] if moving else [_drawn(state)]
    else:
        parts.append(_drawn(state))
    if view.coach and view.active and not state.is_opening:
        parts += _threats(state)
    parts += _ends(state, view, hidden=view.last.end if view.last and moving else None)
    if not moving:
        parts = [Backdrop(parts)]
    if view.active:
        parts += _choices(state, view)
    pointed = enclosure_at(state.enclosures(), view.square) if view.square and view.aids else None
    if pointed:
        parts += _counting(state, pointed, frame)
    return Picture(frame, parts)


@lru_cache(maxsize=4)
def _areas(state: EnclosuresState) -> tuple[int, ...]:
    """The squares that Green has, that Red has, and that are tied."""
    areas = dict.fromkeys(_SHADING, 0)
    for enclosure in state.enclosures():
        areas[enclosure.owner] |= enclosure.area
    return tuple(areas.values())


@lru_cache(maxsize=8)
def _squares(area: int) -> tuple[Point, ...]:
    return tuple(points_in(area))


def _shade(state: EnclosuresState) -> Floor:
    return Floor([*zip(_SHADING.values(), map(_squares, _areas(state)), strict=True)])


def _fading_shade(before: EnclosuresState, state: EnclosuresState, progress: float) -> Layer:
    changes = zip(_SHADING.values(), _areas(before), _areas(state), strict=True)
    new = [shape for tile, was, now in changes for shape in tiled(tile, _squares(now & ~was))]
    return [_shade(before), *(shape._replace(opacity=shape.opacity * progress**2) for shape in new)]


@lru_cache(maxsize=2)
def _drawn(state: EnclosuresState) -> Stamp:
    green, red = ("".join(starmap(line, steps.lines())) for steps in state.drawings)
    return Stamp((*_strokes(1, red), *_strokes(0, green)), blank(state.size).frame)


def _strokes(seat: int, path: str) -> tuple[Shape, ...]:
    if seat == 0:
        return (Shape(path, stroke="green", width=0.145),)
    return Shape(path, stroke="red-line", width=0.2), Shape(path, stroke="card", width=0.06)


def _ends(state: EnclosuresState, view: BoardDisplay, hidden: Point | None) -> Iterable[Shape]:
    for seat, ink in enumerate(INKS):
        ends = [end for end in state.ends[seat] if end != hidden]
        if view.active and seat == state.to_move:
            yield Shape(circles(ends, 0.44), fill=ink, opacity=0.22)
        yield Shape(circles(ends, 0.23), fill="card", stroke=ink, width=0.1)
        if seat == 1:
            yield Shape(circles(ends, 0.07), fill=ink)


@lru_cache(maxsize=8)
def _stops(state: EnclosuresState, start: Point | None) -> Sequence[Point]:
    """Where a line from a point can stop; or with no point, where the second line can start."""
    if start and not state.is_opening:
        return list(state.stops(start))
    if start:
        return [end for move in state.legal_moves() if start in move for end in move if end != start]
    return sorted({end for move in state.legal_moves() for end in move}) if state.played == 1 else []


def _choices(state: EnclosuresState, view: BoardDisplay) -> Iterable[Shape]:
    ink, start = INKS[state.mover], view.selected
    if view.previewed:
        yield Shape(circles([view.previewed.end], 0.42), fill=ink, opacity=0.25)
        yield Shape(line(*view.previewed), stroke=ink, width=0.13, dash=(0.1, 0.23))
    if view.aids:
        stops = _stops(state, start)
        closing = [stop for stop in stops if not state.is_blank(stop)]
        far = [stop for stop in stops if start and length(Move(start, stop)) > LONGEST]
        if start and far:
            beyond = "".join(line(between(start, stop, LONGEST / dist(start, stop)), stop) for stop in far)
            yield Shape(beyond, stroke=ink, width=0.06, dash=(0.01, 0.14))
            yield Shape(repeated(far, _DIAMOND), fill=ink, stroke="card", width=0.05)
        yield Shape(circles({*stops} - {*closing, *far}, 0.14 if start else 0.1), fill=ink, opacity=0.75)
        yield Shape(repeated(closing, _CROSS), stroke="card", width=0.2)
        yield Shape(repeated(closing, _CROSS), stroke="ink", width=0.085)
    if start:
        yield Shape(circles([start], 0.29), fill=ink)


@lru_cache(maxsize=2)
def _threats(state: EnclosuresState) -> Layer:
    found = threats(state, 0) + threats(state, 1)
    path = "".join(line(*threat) for threat in found) + circles({threat.end for threat in found}, 0.46)
    return [Shape(path, stroke="warning", width=0.075, dash=(0.12, 0.15))]


def _counting(state: EnclosuresState, enclosure: Enclosure, frame: Frame) -> Layer:
    """The enclosure's sides, each with what it counts, and the totals."""
    sides, squares = sides_of(enclosure, *state.drawings), enclosure.squares
    others = Shape(f"M{frame.left} {frame.top}h{frame.width}v{frame.height}h{-frame.width}z", fill="card", opacity=0.3)
    parts: list[Part] = [others, *tiled(_SHADING[enclosure.owner], squares)]
    initials = pgettext("initial of Green", "G"), pgettext("initial of Red", "R")
    for owner, ink, letter in ((0, "green", initials[0]), (1, "red", initials[1]), (None, "ink", "½")):
        lines = [side.line for side in sides if side.owner == owner]
        middles = [between(*each, 0.5) for each in lines]
        path = "".join(
            line(between(*each, 0.14 / length(each)), between(*each, 1 - 0.14 / length(each))) for each in lines
        )
        parts += [Shape(path, stroke=ink, width=0.16), Shape(circles(middles, 0.27), fill=ink)]
        parts += [Label(letter, middle, 0.36, "card") for middle in middles]
    cols, rows = [square.col for square in squares], [square.row for square in squares]
    row = max(rows) + 1.9 if max(rows) + 2 < state.size else min(rows) - 0.9
    totals = _("Green {green}, Red {red}", green=number(enclosure.sides[0]), red=number(enclosure.sides[1]))
    return [*parts, *badge(totals, ((min(cols) + max(cols) + 1) / 2, row), frame)]
