"""The review's graph of who stood better, as SVG in a square of 100."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

SIDE = 100
MOST_POINTS = 80
"""In a longer game, each point of a line is the mean of several positions."""


class Graph(NamedTuple):
    lines: Sequence[str]
    """The points of each. Two sides share one line, which is high where the first side leads."""
    area: str
    mistakes: str
    judged: int


def graph(chances: Sequence[Sequence[float]], moves: int, mistakes: Iterable[int]) -> Graph:
    """`chances` has one figure for each side, for as many positions as have been judged."""

    def across(at: int) -> str:
        return f"{at * SIDE / max(moves, 1):.1f}"

    sides, stride, lines = [*zip(*chances, strict=True)], moves // MOST_POINTS + 1, []
    for own in sides[:1] if len(sides) == 2 else sides:
        runs = {at: own[max(at - stride + 1, 0) : at + 1] for at in range((len(own) - 1) % stride, len(own), stride)}
        lines.append(" ".join(f"{across(at)},{SIDE * (1 - sum(run) / len(run)):.0f}" for at, run in runs.items()))
    area = f"0,{SIDE // 2} {lines[0]} {across(len(chances) - 1)},{SIDE // 2}" if len(sides) == 2 else ""
    return Graph(lines, area, "".join(f"M{across(at)} 0v{SIDE}" for at in mistakes), len(chances))
