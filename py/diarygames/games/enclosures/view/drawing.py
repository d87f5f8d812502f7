"""The picture of the paper. Green is a solid line with hatching, and Red a double line with dots."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap
from math import ceil, dist

from diarygames.core import Move, Point
from diarygames.drawing.board import BoardDisplay, ScoredArea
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
    eased,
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
_PENCIL_BOX = Frame(-0.1, -1.7, 1.45, 1.8)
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
    if view.last and view.progress < 1:
        parts = _drawing_a_line(view.last, state, view)
    elif view.counted is not None:
        return Picture(frame, [Backdrop(_counting_up(state, view.counted))])
    else:
        is_filling = view.last and view.effect < 1
        shade = (
            _filling(view.before, state, view.last.end, view.effect) if view.last and is_filling else [_shade(state)]
        )
        parts = [*(shade if view.aids else ()), *grid]
        if view.last:
            parts.append(Shape(line(*view.last), stroke="highlight", width=0.46))
        parts.append(_drawn(state))
        if view.coach and view.active and not state.is_opening:
            parts += _threats(state)
        parts += _ends(state, view)
        parts = parts if is_filling else [Backdrop(parts)]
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


def new_enclosures(before: EnclosuresState, state: EnclosuresState) -> list[Enclosure]:
    old = {each.area for each in before.enclosures()}
    return [each for each in state.enclosures() if each.area not in old]


@lru_cache(maxsize=2)
def scored_areas(state: EnclosuresState) -> Sequence[ScoredArea]:
    def reading(square: Point) -> tuple[int, int]:
        return -square.row, square.col

    won = [
        ScoredArea(each.owner, sorted(each.squares, key=reading))
        for each in state.enclosures()
        if each.owner is not None
    ]
    return sorted(won, key=lambda area: reading(area.squares[0]))


def _drawing_a_line(last: Move, state: EnclosuresState, view: BoardDisplay) -> list[Part]:
    before, tip = view.before, between(*last, eased(view.progress, -0.15, 0.95))
    drawn = line(last.start, tip)
    return [
        *([_shade(before)] if view.aids else ()),
        *blank(state.size).parts,
        Shape(drawn, stroke="highlight", width=0.46),
        _drawn(before),
        *_strokes(before.mover, drawn),
        *_ends(before, BoardDisplay(), hidden=last.start),
        Stamp(_pencil(INKS[before.mover]), _PENCIL_BOX, [tip]),
    ]


@cache
def _pencil(ink: str) -> tuple[Shape, ...]:
    """Its point is at the origin."""
    return (
        Shape("M0 0l.12-.5l.8-1.07l.32 .24l-.8 1.07z", fill="card", stroke="ink", width=0.05),
        Shape("M0 0l.05-.2l.13 .1zM.12 -.5l.8-1.07l.32 .24l-.8 1.07z", fill=ink),
    )


def _filling(before: EnclosuresState, state: EnclosuresState, source: Point, effect: float) -> Layer:
    """New enclosures flash, and their shading spreads from where the line closed them."""
    parts: list[Part] = [_shade(before)]
    made = sum(each.area for each in new_enclosures(before, state))
    for tile, was, now in zip(_SHADING.values(), _areas(before), _areas(state), strict=True):
        squares = _nearest_first(now & ~was, source)
        parts += tiled(tile, squares[: ceil(len(squares) * min(effect * 1.5, 1))])
    return [*parts, Shape(repeated(_squares(made), _SQUARE), fill="highlight", opacity=0.8 * (1 - eased(effect)))]


@lru_cache(maxsize=4)
def _nearest_first(area: int, source: Point) -> Sequence[Point]:
    return sorted(points_in(area), key=lambda square: dist((square.col + 0.5, square.row + 0.5), source))


@lru_cache(maxsize=1)
def _counting_up(state: EnclosuresState, counted: int) -> Layer:
    """The enclosures that have been counted are shaded, and each bears its owner's score so far."""
    areas, scores = scored_areas(state)[:counted], [*state.head_start]
    shaded = [[square for area in areas if area.seat == seat for square in area.squares] for seat in (0, 1)]
    floor = Floor([*zip(_SHADING.values(), (*shaded, _squares(_areas(state)[2])), strict=True)])
    latest = Shape(repeated(areas[-1].squares if areas else (), _SQUARE), fill="highlight", opacity=0.6)
    parts: list[Part] = [floor, *blank(state.size).parts, latest, _drawn(state)]
    for area in areas:
        scores[area.seat] += 1
        disc = Shape(circles([area.middle], 0.39), fill=("green", "red")[area.seat])
        parts += [disc, Label(str(scores[area.seat]), area.middle, 0.62, "card", handwritten=True)]
    return parts


@lru_cache(maxsize=2)
def _drawn(state: EnclosuresState) -> Stamp:
    green, red = ("".join(starmap(line, steps.lines())) for steps in state.drawings)
    return Stamp((*_strokes(1, red), *_strokes(0, green)), blank(state.size).frame)


def _strokes(seat: int, path: str) -> tuple[Shape, ...]:
    if seat == 0:
        return (Shape(path, stroke="green", width=0.145),)
    return Shape(path, stroke="red-line", width=0.2), Shape(path, stroke="card", width=0.06)


def _ends(state: EnclosuresState, view: BoardDisplay, hidden: Point | None = None) -> Iterable[Shape]:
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
