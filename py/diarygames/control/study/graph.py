"""The graph of the lead in points, as SVG in a square of 100 with a level game across the middle."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from diarygames.i18n import _
from diarygames.learn.review import Review

SIDE = 100
STEP = 5
"""The scale is a multiple of this."""


class Graph(NamedTuple):
    lines: Sequence[str]
    """The points of each. Two sides share one line, which is high where the first side leads."""
    area: str
    """Between that one line and the middle."""
    mistakes: str
    top: str
    bottom: str


def graph(review: Review) -> Graph:
    moves, is_shared = max(len(review.game.moves), 1), len(review.leads) == 1
    most = max((abs(lead) for own in review.leads for lead in own.values()), default=0)
    scale = STEP * max(ceil(most / STEP), 1)

    def point(at: int, lead: float) -> str:
        return f"{at * SIDE / moves:.2f},{SIDE / 2 * (1 - lead / scale):.2f}"

    def line(leads: Mapping[int, float]) -> str:
        return " ".join(point(*each) for each in leads.items())

    first = review.leads[0]
    area = f"{point(min(first), 0)} {line(first)} {point(max(first), 0)}" if is_shared and first else ""
    dots = (point(at + 1, review.leads[0 if is_shared else review.side_of(at)][at + 1]) for at in review.mistakes)
    # Translators: a lead in points on the graph's axis, such as "+10 pts". There is room for about seven letters.
    top, bottom = (_("{lead} pts", lead=f"{sign}{scale}") for sign in ("+", "+" if is_shared else "−"))
    return Graph([*map(line, review.leads)], area, "".join(f"M{dot}h0" for dot in dots), top, bottom)
