"""The kinds of puzzle that each game has, from easy to hard."""

from typing import NamedTuple


class Recipe(NamedTuple):
    grade: str
    turns: int | None
    wanted: int
    least_gain: int = 0
    solutions: int = 1
    """How many first moves may reach the goal."""
    tempting: bool = False
    """Some move gains at once. Beyond the easy grade, none that gains most may be a solution."""
    choices: range = range(8, 300)
    """How many legal moves there may be."""
    moves: tuple[int, int | None] = (6, None)
    """The slice of a game in which to look."""
    options: tuple[tuple[tuple[str, str], ...], ...] = ((),)
    """The rule tags of the games in which to look."""
    budget: int = 15_000
    """The most positions that the proof may take."""


SMALL, MIDDLING, FULL = ((("size", size),) for size in ("8", "10", "12"))

RECIPES = {
    "enclosures": (
        Recipe("easy", 1, 11, least_gain=2, options=(SMALL, MIDDLING), moves=(6, 20)),
        Recipe("easy", 2, 10, least_gain=3, solutions=2, tempting=True, options=(SMALL,), moves=(4, 16), budget=2000),
        Recipe("medium", 2, 16, least_gain=2, solutions=2, options=(SMALL, MIDDLING, FULL), budget=2500),
        Recipe("medium", None, 5, solutions=2, choices=range(4, 15), options=(SMALL,), moves=(-7, -2), budget=600),
        Recipe("hard", 2, 8, least_gain=3, tempting=True, options=(MIDDLING, FULL), budget=3000),
        Recipe("hard", 3, 8, least_gain=3, tempting=True, choices=range(8, 18), options=(SMALL,), budget=9000),
        Recipe("hard", None, 5, tempting=True, choices=range(6, 18), options=(SMALL,), moves=(-9, -4), budget=6000),
    ),
    "counterpoint": (
        Recipe("easy", 1, 12, least_gain=4, moves=(1, 16)),
        Recipe("easy", 2, 9, least_gain=7, tempting=True, moves=(1, 20)),
        Recipe("medium", 2, 21, least_gain=4, solutions=3, moves=(1, 24)),
        Recipe("hard", 2, 21, least_gain=3, solutions=3, tempting=True, moves=(6, 50)),
    ),
}
