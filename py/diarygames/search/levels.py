"""The computer's levels. The first screen imports this file, so it imports nothing heavy."""

from collections.abc import Mapping
from typing import NamedTuple

LADDER = range(1, 21)
NAMES = {"beginner": 1, "casual": 7, "club": 12, "expert": 16, "master": 20}
"""The levels that have names."""
LEVELS = tuple(NAMES)
SAFETY_SECONDS = 60
"""The time limit of a level that counts positions. A tight limit would let a slow machine change how it plays."""


class SearchSettings(NamedTuple):
    """How the computer plays at one level of one game."""

    positions: int | None
    """How many positions to search; None for as many as time allows. At 0 the network's ratings alone decide."""
    temperature: float
    """In points. A move that seems this much worse than another is chosen about a third (1/e) as often."""
    max_loss: float
    """A move that seems more than this many points worse than the best is never chosen."""
    future_weight: float = 1.0
    """The weight of a move's value. The rest of the weight goes to the points that the move scores at once."""
    noticed_share: float = 1.0
    """The share of the moves that are considered at all. It applies only while `future_weight` is below 1."""


def level_number(level: int | str) -> int:
    """The level that a number, its digits or a name stands for. Raises ValueError."""
    word = str(level)
    if word in NAMES:
        return NAMES[word]
    if word not in map(str, LADDER):
        named = f"{', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
        raise ValueError(f"The level must be a number from {LADDER[0]} to {LADDER[-1]}, or {named}, not {level!r:.60}.")
    return int(word)


def time_limit(level: int | str, master_seconds: float) -> float:
    """The seconds that a level may take for a move. Only `master` plays on the clock; the others count positions."""
    return master_seconds if level_number(level) == LADDER[-1] else SAFETY_SECONDS


def interpolate_levels(anchors: Mapping[int, SearchSettings]) -> dict[int, SearchSettings]:
    """Settings for every level, in even steps between the anchors.

    Positions grow by a constant factor, because each doubling adds about the same strength.
    """
    levels = dict(anchors)
    for level in LADDER:
        if level not in anchors:
            low, high = (
                max(anchor for anchor in anchors if anchor < level),
                min(anchor for anchor in anchors if anchor > level),
            )
            share, (fewer, *lower), (more, *upper) = (level - low) / (high - low), anchors[low], anchors[high]
            positions = round(((fewer or 0) + 1) ** (1 - share) * ((more or 0) + 1) ** share) - 1
            levels[level] = SearchSettings(positions, *(a + share * (b - a) for a, b in zip(lower, upper, strict=True)))
    return levels
