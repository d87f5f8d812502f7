"""The picture of the field. Every colour has a symbol of its own, and a barred chip keeps its size and colour."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import dist, pi, sin

from diarygames.core import Move, Point
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import (
    Backdrop,
    Frame,
    Label,
    Layer,
    Part,
    Picture,
    Shape,
    Spot,
    Stamp,
    between,
    circles,
    coordinates,
    eased,
    line,
    repeated,
)
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE
from diarygames.games.counterpoint.rules.scoring import Formed, Place
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from diarygames.games.counterpoint.rules.words import SYMBOLS

_SYMBOL_PATHS = {
    "R": "m0 .19c-.09-.11-.2-.17-.2-.27c0-.12 .17-.14 .2-.01c.03-.13 .2-.11 .2 .01c0 .1-.11 .16-.2 .27z",
    "Y": "m0-.22l.055 .145l.154 .007l-.12 .097l.04 .149l-.129-.085l-.129 .085l.04-.149l-.12-.097l.154-.007z",
    "G": "m-.06 .19l.04-.14a.088 .088 0 1 1-.05-.105a.088 .088 0 1 1 .14 0a.088 .088 0 1 1-.05 .105l.04 .14z",
    "B": "m0-.21l.16 .21l-.16 .21l-.16-.21z",
    "P": "m0-.2l.18 .32h-.36z",
}
_LIGHT_CHIPS = "YB"
_CELL = "m-.493-.493h.986v.986h-.986z"
"""It stops at the grid's lines."""
_BARRED_SIGN = (0.29, 0.29)
_RADIUS = 0.39
_CHIP_BOX = Frame(-0.44, -0.44, 0.88, 0.88)
_LIFTED_BOX = Frame(-0.53, -0.53, 1.06, 1.06)


@cache
def blank() -> Picture:
    edges = [n - 0.5 for n in range(SIZE + 1)]
    grid = "".join(line((-0.5, n), (edges[-1], n)) + line((n, -0.5), (n, edges[-1])) for n in edges)
    frame = Frame(-0.82, -edges[-1] - 0.12, SIZE + 0.44, SIZE + 0.44)
    return Picture(frame, [Stamp((Shape(grid, stroke="grid", width=0.014), *coordinates(SIZE, 0.66, 0.17)), frame)])


def draw(state: CounterpointState, view: BoardDisplay) -> Picture:
    frame, grid = blank()
    last, moving = view.last, view.last is not None and view.progress < 1
    formed = view.before.formed_by(last) if last and not moving else []
    coming = state.formed_by(view.previewed) if view.previewed and view.aids else []
    barred = "" if state.is_over or moving or view.is_simplified else "".join(state.barred)
    resting = [cell for cell, chip in zip(CELLS, state.field, strict=True) if chip in barred]
    parts: list[Part] = [
        *grid,
        Shape(repeated(resting, _CELL), fill="tie-wash"),
        Shape(repeated(last or (), _CELL), fill="highlight", opacity=0.55),
    ]
    for each in coming or formed:
        parts += _glow(each.place)
    if last and moving:
        parts = [Backdrop([*parts, *_standing(state.field, last, "")]), *_crossing(state, last, view.progress)]
    else:
        parts += _standing(state.field, view.previewed, barred)
        parts = parts if view.previewed else [Backdrop(parts)]
    if formed and view.effect < 1:
        ripples = circles([cell for each in formed for cell in each.place.cells], _RADIUS + 0.25 * view.effect)
        parts.append(Shape(ripples, stroke="chip-yellow", width=0.1, opacity=1 - view.effect))
    if view.previewed:
        swap = view.previewed
        parts += draw_chips({way.end: state.colour_at(way.start) for way in (swap, swap.backwards())}, "")
    elif view.coach and view.active:
        parts += _threats(state)
    chosen = circles([cell for cell in (view.selected, view.target) if cell], 0.455)
    parts.append(Shape(chosen, stroke="ink", width=0.05, dash=(0.09, 0.1) if view.previewed else ()))
    for each in coming or formed:
        parts += _points(each, "red" if state.lowest_wins else "ink")
    return Picture(frame, parts)


def middle(place: Place) -> Spot:
    """Where a shape's points are written: at a corner between chips, so that it hides none of them."""
    col, row = (sum(axis) / len(place.cells) for axis in zip(*place.cells, strict=True))
    return (col, row) if col % 1 else (col + (0.5 if col < SIZE - 1 else -0.5), row + (0.5 if row < SIZE - 1 else -0.5))


@lru_cache(maxsize=4)
def _standing(chips: str, without: Move | None, barred: str) -> Layer:
    return draw_chips(
        {cell: chip for cell, chip in zip(CELLS, chips, strict=True) if cell not in (without or ())}, barred
    )


def _crossing(state: CounterpointState, last: Move, progress: float) -> Layer:
    """Two chips in the air. Each keeps to its own left, so that they pass each other."""
    height, run = min(1.7 * sin(pi * progress), 1), eased(progress, 0.08, 0.9)
    radius = _RADIUS + 0.03 * round(3 * height)  # A few sizes, because each is a stamp that the canvas keeps.
    swerve = 0.4 * sin(pi * run) / dist(*last)
    chips = {}
    for start, end in (last, last.backwards()):
        col, row = between(start, end, run)
        swerved = col - (end.row - start.row) * swerve, row + (end.col - start.col) * swerve
        col, row = (min(max(place, -0.1), SIZE - 0.9) for place in swerved)
        chips[col, row] = state.colour_at(end)
    shadows = circles([(col + 0.07 * height, row - 0.13 * height) for col, row in chips], radius)
    lifted = (Stamp(_chip(colour, False, radius), _LIFTED_BOX, [spot]) for spot, colour in chips.items())
    return [Shape(shadows, fill="shadow"), *lifted]


def draw_chips(chips: Mapping[Spot, str], barred: str) -> Layer:
    spots: dict[str, list[Spot]] = {colour: [] for colour in COLOURS}
    for spot, colour in chips.items():
        spots[colour].append(spot)
    return [Stamp(_chip(colour, colour in barred), _CHIP_BOX, own) for colour, own in spots.items() if own]


@cache
def _chip(colour: str, is_barred: bool, radius: float = _RADIUS) -> tuple[Shape, ...]:
    own, ink = f"chip-{COLOURS[colour].lower()}", "on-light" if colour in _LIGHT_CHIPS else "on-dark"
    centre = [(0, 0)]
    face = Shape(circles(centre, radius), fill=own), Shape(repeated(centre, _SYMBOL_PATHS[colour]), fill=ink)
    if is_barred:
        # It lies flat, and its sign keeps clear of the symbol, which a player must still read in order to defend.
        sign = circles([_BARRED_SIGN], 0.115) + repeated([_BARRED_SIGN], "m-.08 .08l.16-.16")
        return *face, Shape(sign, fill="card", stroke="ink", width=0.032)
    shadow = Shape(circles([(0.015, -0.035)], radius), fill="shadow")
    return shadow, *face, Shape(circles(centre, radius - 0.08), stroke=ink, width=0.014, opacity=0.45)


def _links(cells: Sequence[Point]) -> str:
    """Lines between the neighbouring chips of a shape."""
    gaps = {
        (one, other): abs(one.col - other.col) + abs(one.row - other.row)
        for one in cells
        for other in cells
        if one < other
    }
    near = min(gaps.values())
    return "".join(
        line(one, other)
        for (one, other), gap in gaps.items()
        if gap == near and abs(one.col - other.col) <= 1 and abs(one.row - other.row) <= 1
    )


def _glow(place: Place) -> Layer:
    links = _links(place.cells)
    return [Shape(links, stroke="ink", width=0.98), Shape(links, stroke="highlight", width=0.92)]


def _points(formed: Formed, ink: str) -> Layer:
    at = middle(formed.place)
    disc = Shape(circles([at], 0.25), fill=ink, stroke="card", width=0.03)
    return [disc, Label(f"+{formed.points}", at, 0.34, "card", handwritten=True)]


@lru_cache(maxsize=2)
def _threats(state: CounterpointState) -> Layer:
    """A dashed frame on each gap that one switch would fill, tagged with the colour that belongs there."""
    gaps: dict[Point, list[str]] = {}
    for threat in threats(state):
        if threat.colour not in gaps.setdefault(threat.switch.end, []):
            gaps[threat.switch.end].append(threat.colour)
    now = {threat.switch.end for threat in threats(state) if is_playable(state, threat)}
    box = "m-.46-.46h.92v.92h-.92z"
    return [
        Shape(repeated(now, box), stroke="warning", width=0.055),
        Shape(repeated(gaps.keys() - now, box), stroke="warning", width=0.04, dash=(0.08, 0.1)),
        *_tags(gaps),
    ]


def _tags(gaps: Mapping[Point, Sequence[str]]) -> Iterable[Shape | Label]:
    for (col, row), colours in gaps.items():
        for place, colour in enumerate(colours):
            at = (col - 0.34 + 0.27 * place, row + 0.34)
            yield Shape(circles([at], 0.135), fill=f"chip-{COLOURS[colour].lower()}", stroke="card", width=0.025)
            yield Label(
                f"{SYMBOLS[colour]}\N{VARIATION SELECTOR-15}",
                at,
                0.17,
                "on-light" if colour in _LIGHT_CHIPS else "on-dark",
            )
