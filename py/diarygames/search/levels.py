"""The ladder of levels. The first screen imports this file, so it imports nothing heavy."""

from collections.abc import Mapping
from typing import NamedTuple

RUNGS = range(1, 21)
NAMES = {"beginner": 1, "casual": 7, "club": 12, "expert": 16, "master": 20}
"""The rungs that have names."""
LEVELS = tuple(NAMES)
SAFETY_SECONDS = 60
"""The time limit of a level that counts positions. A tight limit would let a slow machine change how it plays."""


class Level(NamedTuple):
    """How one rung plays one game."""

    positions: int | None
    """How many positions it looks at; None for as many as its time allows."""
    looseness: float
    """A move that seems this many points worse than another is chosen about a third as often."""
    limit: float
    """It never chooses a move that seems more than this many points worse than the best."""
    foresight: float = 1.0
    """How much the future counts beside the points that a move scores at once."""
    attention: float = 1.0
    """The share of the moves that it notices, if its foresight is less than full."""


def rung_of(level: int | str) -> int:
    """The rung that a number, its digits or a name stands for. Raises ValueError."""
    word = str(level)
    if word in NAMES:
        return NAMES[word]
    if word not in map(str, RUNGS):
        named = f"{', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
        raise ValueError(f"The level must be a rung from {RUNGS[0]} to {RUNGS[-1]}, or {named}, not {level!r:.60}.")
    return int(word)


def time_limit(level: int | str, master_seconds: float) -> float:
    """The seconds that a level may take for a move. Only `master` plays on the clock; the others count positions."""
    return master_seconds if rung_of(level) == RUNGS[-1] else SAFETY_SECONDS


def ladder(marks: Mapping[int, Level]) -> dict[int, Level]:
    """Every rung, in even steps between those given. Positions grow by a factor, as each doubling adds as much."""
    levels = dict(marks)
    for rung in RUNGS:
        if rung not in marks:
            low, high = max(mark for mark in marks if mark < rung), min(mark for mark in marks if mark > rung)
            share, (fewer, *lower), (more, *upper) = (rung - low) / (high - low), marks[low], marks[high]
            positions = round(((fewer or 0) + 1) ** (1 - share) * ((more or 0) + 1) ** share) - 1
            levels[rung] = Level(positions, *(a + share * (b - a) for a, b in zip(lower, upper, strict=True)))
    return levels
