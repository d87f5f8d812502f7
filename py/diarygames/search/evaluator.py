"""What the search needs to know about a game. Each game's `ai/evaluation.py` has one `EVALUATOR`.

The search is AlphaZero's, with one difference of units: values and policies are in points of the game's score, and
not in chances of winning.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from diarygames.core import Move
from diarygames.search.levels import SearchSettings


class Position(Protocol):
    """A state in a form that is quick to search. `after` and `key` should be cheap, and so not run the network."""

    seat: int | None
    """Who moves, as an index into `values`; None once the game is over."""

    @property
    def values(self) -> Sequence[float]:
        """For each seat, the points by which it can expect to finish ahead of its best rival."""

    def policy(self) -> tuple[Sequence[Move], Sequence[float]]:
        """The legal moves in the order to try them, and their regrets.

        A move's regret is the points by which it is less promising than the first. It may include a penalty for being
        much like an earlier move. The priors are the softmax of `-regret / policy_temperature`.
        """

    def static_losses(self) -> dict[Move, float]:
        """How many points worse than the best each legal move seems, with no search and no such penalty."""

    def after(self, move: Move) -> Position:
        """The position after a legal move."""

    def key(self) -> Hashable:
        """Equal for two positions only if the game goes on from both alike. The search finds transpositions by it."""


class Evaluator(NamedTuple):
    """One game's positions, levels and search parameters."""

    position: Callable[[Any], Position]
    """The position that a state stands for. Its values may include a bonus for winning."""
    points_only: Callable[[Any], Position]
    """The same position, with values that are leads in points and nothing else. Analyses show these values."""
    levels: Mapping[int, SearchSettings]
    """By level."""
    evaluation_cost: int
    """How many positions of a budget one evaluation uses, so that a budget takes about as long in every game."""
    policy_temperature: float
    """In points. A move with this much more regret than another has about a third (1/e) of the other's prior."""
    c_puct: float
    """In points. The weight of exploration in the PUCT formula."""
    backup_sharpness: float
    """In its parent's value, a child weighs `visits * exp(-backup_sharpness * points behind the best child)`.

    At 0 this is AlphaZero's plain average, and a large value is close to minimax.
    """
    first_play_reduction: float
    """An untried move is taken to be worth its parent's value, less this share of its regret (first play urgency)."""
    confidence_margin: float
    """The move to play is chosen by a lower confidence bound: its value less `confidence_margin / sqrt(visits)`."""
    solver_depth: int
    """The solver gives up on an ending that can last more moves than this."""
    risk_tolerance: Callable[[Any], float] = lambda state: 0.0
    """The points that the mover will risk to get a stalled game going."""
    symmetric_moves: Callable[[Any, Move], Sequence[Move]] = lambda state, move: (move,)
    """A move and its images under the position's symmetries. One is chosen at random, so that games vary."""
    opponent_model: Callable[[Any], tuple[Position, Mapping[Move, float]]] | None = None
    """For levels that search: the root position, and a bonus for each move that does well against imperfect rivals."""
