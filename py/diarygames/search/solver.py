"""Proves what the best moves of a small ending are worth, by following every line that matters to the game's end.

The methods are generators, which yield for about each appraisal's worth of work.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Hashable
from math import inf
from typing import NamedTuple

from diarygames.core import Move
from diarygames.search.evaluator import Position

MOST_KNOWN = 20_000
"""Past this many positions the table is emptied, so that memory does not grow with thinking time."""
FINISHED_A_STEP = 16
"""A finished game needs no appraisal, so this many count as one."""


class Ending(NamedTuple):
    """Some moves that finish the game, and each seat's value after them."""

    moves: tuple[Move, ...]
    values: tuple[float, ...]

    def following(self, move: Move) -> Ending:
        return Ending((move, *self.moves), self.values)


class _OutOfSight(Exception):
    """A line goes on beyond the horizon."""


class Solver:
    def __init__(self, root: Position, horizon: int) -> None:
        self.root, self.seat, self.horizon = root, root.seat or 0, horizon
        self._known: dict[Hashable, tuple[float, float, Ending]] = {}
        """The least and the most that a position is worth to the root's seat, and the ending that showed it."""
        self._finished = 0

    def best(self, lines: int, asked: Collection[Move]) -> Generator[None, None, list[Ending]]:
        """How the game ends after the best few moves and those asked about. Empty if that cannot be proved."""
        found: dict[Move, list[Ending]] = {}
        worth: dict[Move, float] = {}
        ranked: list[Move] = []
        for move in self.root.options()[0]:
            # Of most moves it is enough to know that they are no better than the last line.
            floor = -inf if move in asked or len(ranked) < lines else worth[ranked[lines - 1]]
            after = self.root.after(move)
            try:
                if len(after.values) == 2:
                    found[move] = [(yield from self._duel(after, floor, inf, self.horizon - 1))]
                else:
                    found[move] = yield from self._free_for_all(after, self.horizon - 1)
            except _OutOfSight:
                return []
            worth[move] = max(ending.values[self.seat] for ending in found[move])
            ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        chosen = dict.fromkeys([*ranked[:lines], *asked])
        if any(ending.values[self.seat] != worth[move] for move in chosen for ending in found[move]):
            return []
        return [found[move][0].following(move) for move in chosen]

    def _finish(self, position: Position) -> Generator[None, None, Ending]:
        self._finished += 1
        if self._finished % FINISHED_A_STEP == 0:
            yield
        return Ending((), tuple(position.values))

    def _duel(self, position: Position, floor: float, ceiling: float, depth: int) -> Generator[None, None, Ending]:
        """Alpha-beta. The ending is the best play if its value is between the limits, and else only a bound."""
        if position.seat is None:
            return (yield from self._finish(position))
        yield
        if known := self._known.get(key := position.key()):
            least, most, best = known
            if least == most or least >= ceiling or most <= floor:
                return best
        if depth == 0:
            raise _OutOfSight
        low, high, endings = floor, ceiling, {}
        for move in position.options()[0]:
            ending = endings[move] = yield from self._duel(position.after(move), low, high, depth - 1)
            if position.seat == self.seat:
                low = max(low, ending.values[self.seat])
            else:
                high = min(high, ending.values[self.seat])
            if low >= high:
                break
        move = max(endings, key=lambda move: endings[move].values[position.seat or 0])
        best, value = endings[move].following(move), endings[move].values[self.seat]
        if len(self._known) > MOST_KNOWN:
            self._known.clear()
        self._known[key] = value if value > floor else -inf, value if value < ceiling else inf, best
        return best

    def _free_for_all(self, position: Position, depth: int) -> Generator[None, None, list[Ending]]:
        """Every way that best play can end. A seat's choice between moves that suit it equally may matter to others."""
        if (seat := position.seat) is None:
            return [(yield from self._finish(position))]
        yield
        if depth == 0:
            raise _OutOfSight
        possible: dict[tuple[float, ...], Ending] = {}
        assured = -inf
        for move in position.options()[0]:
            endings = yield from self._free_for_all(position.after(move), depth - 1)
            assured = max(assured, min(ending.values[seat] for ending in endings))
            possible = {ending.values: ending.following(move) for ending in endings} | possible
        return [ending for values, ending in possible.items() if values[seat] >= assured]
