"""What is drawn over any game's board: hints, the keyboard's cursor, and a sight for a finger."""

from collections.abc import Sequence
from math import dist

from diarygames.core.moves import Move, Point
from diarygames.display.picture import Frame, Layer, Part, Shape, badge, between, circles, line, repeated


def rings(points: Sequence[Point], radius: float, frame: Frame) -> Layer:
    """Rings that say where to look."""
    return _haloed(circles(points, radius), frame.width / 110, "hint") if points else ()


def suggestions(moves: Sequence[Move], radius: float, frame: Frame) -> Layer:
    """Moves, the best first. Each is a ring round its two points and a line between them, thinner than the last."""
    parts: list[Part] = []
    for rank, move in enumerate(moves):
        gap = radius / dist(*move)
        link = line(between(*move, gap), between(*move, 1 - gap)) if gap < 0.5 else ""
        parts[:0] = _haloed(circles(move, radius) + link, frame.width / 110 / (1 + rank * 0.6), "hint")
    return parts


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


def _haloed(path: str, width: float, ink: str) -> Layer:
    return [Shape(path, stroke="card", width=width * 2), Shape(path, stroke=ink, width=width)]
