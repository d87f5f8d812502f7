"""What is drawn over any game's board: hints, the keyboard's cursor, aids for a finger, and a ring by pen."""

from collections.abc import Sequence
from math import cos, dist, sin, tau
from typing import NamedTuple

from diarygames.core.moves import Move, Point
from diarygames.drawing.picture import (
    Frame,
    Layer,
    Lens,
    Part,
    Shape,
    Spot,
    badge,
    between,
    circles,
    half_width,
    line,
    repeated,
    start_at,
    within,
)


class LabelledMove(NamedTuple):
    move: Move
    label: str
    ink: str = "hint"


def rings(points: Sequence[Point], radius: float, frame: Frame) -> Layer:
    """Rings that say where to look."""
    return _haloed(circles(points, radius), frame.width / 110, "hint") if points else ()


def suggestions(moves: Sequence[Move], radius: float, frame: Frame) -> Layer:
    """Moves, the best first. Each is a ring round its two points and a line between them, thinner than the last."""
    parts: list[Part] = []
    for rank, move in enumerate(moves):
        parts[:0] = _linked(move, radius, frame.width / 110 / (1 + rank * 0.6), "hint")
    return parts


def labelled(moves: Sequence[LabelledMove], radius: float, frame: Frame) -> Layer:
    """Moves as `suggestions` draws them, each with its label at a point of its own, on the side with most room."""
    links: list[Part] = []
    labels: list[Part] = []
    points, size = [point for each in moves for point in each.move], frame.width / 25
    taken: list[Spot] = []
    for rank, (move, text, ink) in enumerate(moves):
        links[:0] = _linked(move, radius, frame.width / 110 / (1 + rank * 0.4), ink)
        anchor: Spot = next((point for point in move[::-1] if points.count(point) == 1), between(*move, 0.5))
        rise = max(radius * 0.8, size * 1.5)
        reach, others = rise + half_width(text, size), [*taken, *(point for point in points if point != anchor)]
        offsets = ((0, rise), (0, -rise), (reach, 0), (-reach, 0))
        spots = [within((anchor[0] + col, anchor[1] + row), text, frame) for col, row in offsets]
        spots = [spot for spot in spots if dist(spot, anchor) > rise * 0.9] or spots
        # A label is wider than it is high, and needs no more room than its own width.
        room = {
            spot: min([2 * size, *(max(abs(spot[0] - col) * rise / reach, abs(spot[1] - row)) for col, row in others)])
            for spot in spots
        }
        taken.append(max(room, key=room.__getitem__))
        labels[:0] = badge(text, taken[-1], frame, ink)
    return [*links, *labels]


def _linked(move: Move, radius: float, width: float, ink: str) -> Layer:
    gap = radius / dist(*move)
    link = line(between(*move, gap), between(*move, 1 - gap)) if gap < 0.5 else ""
    return _haloed(circles(move, radius) + link, width, ink)


def cursor(point: Point, radius: float, frame: Frame) -> Layer:
    side = 2 * radius
    return _haloed(repeated([point], f"m{-radius} {-radius}h{side}v{side}h{-side}z"), frame.width / 150, "ink")


def sight(point: Point, size: int, frame: Frame) -> Layer:
    """A finger hides its own point, so its row and column are ruled across the board, and named above it."""
    cross = line((-0.4, point.row), (size - 0.6, point.row)) + line((point.col, -0.4), (point.col, size - 0.6))
    lift = frame.width / 6
    above = point.row + lift < -frame.top
    at = (point.col, point.row + lift) if above else (point.col + lift * (1 if point.col < size / 2 else -1), point.row)
    return [Shape(cross, stroke="ink", width=frame.width / 250, opacity=0.55), *badge(str(point), at, frame)]


def lens(point: Point, frame: Frame) -> Layer:
    """A finger hides the end of what it drags, so that end is shown again above the finger, or else beside it."""
    radius, lift = frame.width / 9, frame.width / 4.2
    left, right = frame.left + radius * 1.05, frame.left + frame.width - radius * 1.05
    if point.row + lift + radius < -frame.top:
        at = min(max(point.col, left), right), point.row + lift
    else:
        at = point.col + (lift if point.col < (left + right) / 2 else -lift), min(point.row, -frame.top - radius * 1.05)
    rim = circles([at], radius)
    handle = line(between(at, point, radius / dist(at, point)), between(at, point, 0.8))
    return [
        Shape(rim, fill="card"),
        Lens(point, at, radius),
        Shape(rim + handle, stroke="ink", width=frame.width / 110),
    ]


def pen_ring(squares: Sequence[Point], share: float, frame: Frame) -> Layer:
    """A loose ring round some squares, which overshoots as a hand does. `share` of it has been drawn."""
    (left, right), (bottom, top) = ((min(axis), max(axis) + 1) for axis in zip(*squares, strict=True))
    spots = []
    for step in range(round(56 * share) + 1):
        angle, swell = tau * (0.3 + step / 48), 0.94 + step / 400
        across, up = ((side * 0.66 + 0.35) * swell for side in (right - left, top - bottom))
        col, row = (left + right) / 2 + across * cos(angle), (bottom + top) / 2 + up * sin(angle - 0.12)
        spots.append(start_at(within((col, row), "", frame))[1:])
    return [Shape("M" + "L".join(spots), stroke="hint", width=frame.width / 150)] if share else []


def _haloed(path: str, width: float, ink: str) -> Layer:
    return [Shape(path, stroke="card", width=width * 2), Shape(path, stroke=ink, width=width)]
