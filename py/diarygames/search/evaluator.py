"""What the search needs to know about a game. Each game's `ai/evaluation.py` has one `EVALUATOR`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from diarygames.core import Move
from diarygames.search.levels import Level


class Position(Protocol):
    """A game's private form of a state. It is appraised only when it must be, so `after` and `key` are cheap."""

    seat: int | None
    """Who moves, as an index into `values`; None once the game is over."""

    @property
    def values(self) -> Sequence[float]:
        """For each seat, the points by which it can expect to finish ahead of its best rival."""

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        """The moves in the order to try them, and for each the points by which it is less promising than the first."""

    def losses(self) -> dict[Move, float]:
        """How many points worse than the best each move seems, without any search."""

    def after(self, move: Move) -> Position:
        """The position after a legal move."""

    def key(self) -> Hashable:
        """Equal for two positions only if the game goes on from them alike."""


class Evaluator(NamedTuple):
    position: Callable[[Any], Position]
    """The position that a state stands for. Its values may count a win as some points more."""
    plain: Callable[[Any], Position]
    """The same, with values that are leads in points and nothing else."""
    levels: Mapping[int, Level]
    """By rung."""
    cost: int
    """How many positions one appraisal counts as, so that a budget takes about as long in every game."""
    focus: float
    """A move that seems this many points worse gets about a third of the attention."""
    curiosity: float
    """How far the search strays from the moves that have done best so far, in points."""
    keenness: float
    """How fast a move's say in its position's value falls with each point that it is worse. At 0 only visits count."""
    doubt: float
    """How much of an untried move's seeming loss is believed."""
    caution: float
    """The points taken off a move that was tried only once, when the move to play is chosen."""
    horizon: int
    """An ending with a line of more moves than this is too large to prove."""
    impatience: Callable[[Any], float] = lambda state: 0.0
    """The points that the mover will risk to get a stalled game going."""
    twins: Callable[[Any, Move], Sequence[Move]] = lambda state, move: (move,)
    """A move and those that are the same by symmetry. One is chosen at random, so that games vary."""
    hopeful: Callable[[Any], tuple[Position, Mapping[Move, float]]] | None = None
    """For a level that searches: the position, and a bonus for each move that allows for rivals who miss chances."""
