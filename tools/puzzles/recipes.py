"""What the puzzle tools need to know of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from diarygames.core import Move, Point


class Recipe(NamedTuple):
    """A kind of puzzle. The computer's own choice of move must be a solution."""

    turns: int | None
    share: int
    """How many of every hundred new puzzles are of this kind."""
    least_gain: int = 0
    greedy: bool | None = False
    """Whether the solution is a move that gains most at once. None for either."""
    tempting: bool = False
    """Some other move gains at once."""
    surprising: bool = False
    """The solution is not the move that looks best to the computer before it searches."""
    first_move_test: Callable[[Any, Move], bool] = lambda state, move: True
    """What else the solution must do, for a theme that would otherwise be rare."""
    solutions: range = range(1, 2)
    """How many first moves may reach the goal."""
    choices: range = range(8, 300)
    """How many legal moves there may be."""
    moves: slice = slice(None)
    """The part of a game in which to look."""
    options: tuple[Mapping[str, str], ...] = ({},)
    """The options of the games in which to look."""
    budget: int = 3000
    """The most positions that the proof may take, so that the defence is quick on a phone."""


class Turn(NamedTuple):
    """One of the solver's moves, in the best play for both sides."""

    before: Any
    move: Move
    after: Any


class GameAdapter(NamedTuple):
    """All that is particular to one game in the puzzle tools."""

    recipes: tuple[Recipe, ...]
    easy_recipes: tuple[Recipe, ...]
    """The kinds that a beginner can often solve."""
    min_moves: int
    max_moves: int
    """The fewest and the most moves that may lead up to a puzzle."""
    themes: Callable[[Sequence[Turn], int | None], Iterable[str]]
    """The themes of a solution, given the puzzle's `turns`."""
    fingerprints: Callable[[Any], list[int]]
    """A position's features as bits, for each way to turn, mirror or recolour it."""
    duplicate_overlap: float
    """Two positions are near copies if they have this share of their features in common."""


def symmetries(points: Sequence[Point]) -> list[list[Point]]:
    """The points turned and mirrored in all eight ways, each moved up against the two axes."""
    found = []
    for turned in (points, [Point(row, col) for col, row in points]):
        for right, up in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            left, bottom = min(right * col for col, _ in turned), min(up * row for _, row in turned)
            found.append([Point(right * col - left, up * row - bottom) for col, row in turned])
    return found
