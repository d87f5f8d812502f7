"""The computer's best lines of play from a position, as the study board shows them."""

from collections.abc import Generator
from time import perf_counter

from diarygames.core import State
from diarygames.engine.engine import deepen
from diarygames.search.analysis import Analysis, Line

LINES = 3
MOVES_SHOWN = 8
FIRST_REPORT_SECONDS = 0.15
REPORT_SECONDS = 0.5


def best_lines(state: State, positions: int, seconds: float) -> Generator[Analysis | None, None, Analysis]:
    """A background job, which reports its analysis so far no more often than a person can follow."""
    shown, due = Analysis((), exact=False), perf_counter() + FIRST_REPORT_SECONDS
    for lines, exact in deepen(state, LINES, seconds=seconds, positions=positions):
        shown = Analysis(tuple(Line(line.moves[:MOVES_SHOWN], line.lead) for line in lines), exact)
        if is_due := perf_counter() >= due:
            due = perf_counter() + REPORT_SECONDS
        yield shown if is_due else None
    return shown
