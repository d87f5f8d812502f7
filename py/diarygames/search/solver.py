"""An exact endgame solver: alpha-beta for two sides, and max^n for more.

The methods are generators, which yield after about as much work as one evaluation takes.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Hashable
from math import inf
from typing import NamedTuple

from diarygames.core import Move
from diarygames.search.evaluator import Position

MAX_TABLE_SIZE = 20_000
"""Past this many positions the table is emptied, so that memory does not grow with thinking time."""
FINISHED_GAMES_PER_YIELD = 16
"""A finished game needs no evaluation, so this many finished games count as one position."""


class Ending(NamedTuple):
    """Some moves that finish the game, and each seat's value after them."""

    moves: tuple[Move, ...]
    values: tuple[float, ...]

    def following(self, move: Move) -> Ending:
        return Ending((move, *self.moves), self.values)


class _TooDeep(Exception):
    """Some sequence of moves lasts longer than the solver's depth."""


class Solver:
    def __init__(self, root: Position, max_depth: int) -> None:
        self.root, self.seat, self.max_depth = root, root.seat or 0, max_depth
        self._table: dict[Hashable, tuple[float, float, Ending]] = {}
        """The transposition table: bounds on a position's value to the root's seat, and the ending that gave them."""
        self._finished = 0

    def best(self, count: int, asked: Collection[Move]) -> Generator[None, None, list[Ending]]:
        """How the game ends after each of the best `count` moves and the `asked` ones. Empty if there is no proof."""
        found: dict[Move, list[Ending]] = {}
        value_of: dict[Move, float] = {}
        ranked: list[Move] = []
        for move in self.root.policy()[0]:
            # For most moves it is enough to prove that they are no better than the worst of the best `count`.
            alpha = -inf if move in asked or len(ranked) < count else value_of[ranked[count - 1]]
            after = self.root.after(move)
            try:
                if len(after.values) == 2:
                    found[move] = [(yield from self._alpha_beta(after, alpha, inf, self.max_depth - 1))]
                else:
                    found[move] = yield from self._max_n(after, self.max_depth - 1)
            except _TooDeep:
                return []
            value_of[move] = max(ending.values[self.seat] for ending in found[move])
            ranked = sorted(value_of, key=value_of.__getitem__, reverse=True)
        chosen = dict.fromkeys([*ranked[:count], *asked])
        if any(ending.values[self.seat] != value_of[move] for move in chosen for ending in found[move]):
            return []
        return [found[move][0].following(move) for move in chosen]

    def _terminal(self, position: Position) -> Generator[None, None, Ending]:
        self._finished += 1
        if self._finished % FINISHED_GAMES_PER_YIELD == 0:
            yield
        return Ending((), tuple(position.values))

    def _alpha_beta(self, position: Position, alpha: float, beta: float, depth: int) -> Generator[None, None, Ending]:
        """The best play, if its value lies between alpha and beta. Otherwise the ending's value is only a bound."""
        if position.seat is None:
            return (yield from self._terminal(position))
        yield
        if known := self._table.get(key := position.key()):
            lower_bound, upper_bound, best = known
            if lower_bound == upper_bound or lower_bound >= beta or upper_bound <= alpha:
                return best
        if depth == 0:
            raise _TooDeep
        low, high, endings = alpha, beta, {}
        for move in position.policy()[0]:
            ending = endings[move] = yield from self._alpha_beta(position.after(move), low, high, depth - 1)
            if position.seat == self.seat:
                low = max(low, ending.values[self.seat])
            else:
                high = min(high, ending.values[self.seat])
            if low >= high:
                break
        move = max(endings, key=lambda move: endings[move].values[position.seat or 0])
        best, value = endings[move].following(move), endings[move].values[self.seat]
        if len(self._table) > MAX_TABLE_SIZE:
            self._table.clear()
        self._table[key] = value if value > alpha else -inf, value if value < beta else inf, best
        return best

    def _max_n(self, position: Position, depth: int) -> Generator[None, None, list[Ending]]:
        """Every way that best play can end. A seat's choice between moves that suit it equally may matter to others."""
        if (seat := position.seat) is None:
            return [(yield from self._terminal(position))]
        yield
        if depth == 0:
            raise _TooDeep
        possible: dict[tuple[float, ...], Ending] = {}
        assured = -inf
        for move in position.policy()[0]:
            endings = yield from self._max_n(position.after(move), depth - 1)
            assured = max(assured, min(ending.values[seat] for ending in endings))
            possible = {ending.values: ending.following(move) for ending in endings} | possible
        return [ending for values, ending in possible.items() if values[seat] >= assured]
