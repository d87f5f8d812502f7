"""The five levels. The first screen imports this file, so it imports nothing heavy."""

from typing import NamedTuple

LEVELS = ("beginner", "casual", "club", "expert", "master")


class Level(NamedTuple):
    """How one level plays one game. Each game's evaluator gives five, weakest first."""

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


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"The level must be {', '.join(LEVELS[:-1])} or {LEVELS[-1]}, not {level!r}.")
