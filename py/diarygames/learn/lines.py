"""The computer's view of a position, as a study shows it."""

from collections.abc import Generator
from time import perf_counter
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.engine.engine import deepen

LINES = 3
LINE_LENGTH = 8
FIRST_REPORT_SECONDS = 0.15
REPORT_SECONDS = 0.5


class Line(NamedTuple):
    moves: tuple[Move, ...]
    lead: float


class BestLines(NamedTuple):
    lines: tuple[Line, ...]
    exact: bool


def best_lines(state: State, positions: int, seconds: float) -> Generator[BestLines | None, None, BestLines]:
    """A background job, which reports as often as a person can follow."""
    found, due = BestLines((), exact=False), perf_counter() + FIRST_REPORT_SECONDS
    for lines, exact in deepen(state, LINES, seconds=seconds, positions=positions):
        found = BestLines(tuple(Line(line.moves[:LINE_LENGTH], line.lead) for line in lines), exact)
        if is_due := perf_counter() >= due:
            due = perf_counter() + REPORT_SECONDS
        yield found if is_due else None
    return found
