"""Finds the best few moves of a position, each with the play that is expected to follow and what it is worth.

The tree search gives estimates. Beside it the solver tries for a proof, which replaces them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from diarygames.core import Move
from diarygames.search.choice import SLICE, uncollected
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.solver import Ending, Solver
from diarygames.search.tree import Edge, Tree

ROUND = 4
"""The positions that each part of the work gets in its turn."""


@dataclass(frozen=True)
class Line:
    moves: tuple[Move, ...]
    """A move, then the expected play."""
    lead: float
    """The points by which the mover can expect to finish ahead of the best rival."""


class Analysis(NamedTuple):
    lines: tuple[Line, ...]
    """Best first, and none once the game is over."""
    exact: bool
    """Every lead is proved, and so is that the lines begin with the best moves."""

    @property
    def best(self) -> Move | None:
        return self.lines[0].moves[0] if self.lines else None

    def line_of(self, move: Move) -> Line:
        """The line of a move that was asked about."""
        return next(line for line in self.lines if line.moves[0] == move)


class Analyser:
    """Looks for the best `lines` moves in a game that goes on, and judges the `asked` moves with as much care."""

    def __init__(self, evaluator: Evaluator, position: Position, lines: int, asked: Sequence[Move]) -> None:
        self.lines, self.asked = lines, asked
        self.tree = Tree(evaluator, position)
        self.proof: list[Ending] = []
        for move in (*self.tree.root.moves[:lines], *asked):
            self.tree.branch(move)

    def deepen(self, positions: float, deadline: float) -> Iterator[Analysis]:
        """The answer so far after each slice, until the positions or the time are used up, or nothing is left to do."""
        steps, left = self._steps(), positions / self.tree.evaluator.cost
        # Writing out hundreds of lines takes longer than a slice, so time is kept back for the last answer.
        reserve = 0.0
        while True:
            pause = min(perf_counter() + max(SLICE, reserve), deadline - reserve)
            with uncollected():
                while left > 0 and perf_counter() < pause:
                    spent = next(steps, 0)
                    left = left - spent if spent else 0
            paused = perf_counter()
            answer = self._answer()
            reserve = 2 * (perf_counter() - paused)
            yield answer
            if left <= 0 or perf_counter() + reserve >= deadline:
                return

    def _steps(self) -> Iterator[int]:
        """Yields the positions that each step took. No step depends on the clock, so a budget repeats."""
        solver = Solver(self.tree.root.position, self.tree.evaluator.horizon).best(self.lines, self.asked)
        searching = self._searching()
        try:
            while True:
                next(solver)
                yield 1 + next(searching, 0)
        except StopIteration as stop:
            self.proof = stop.value
        if not self.proof:
            yield from searching

    def _searching(self) -> Iterator[int]:
        """The tree favours its best move, so the other lines are given positions of their own to keep up."""
        tree = self.tree
        while not tree.root.solved:
            edges = [edge for edge in self._chosen().values() if not edge.node.solved]
            behind = min(edges, key=lambda edge: edge.visits, default=None)
            lags = behind and 2 * behind.visits < max(edge.visits for edge in tree.root.edges)
            for first in (None, behind if lags else None):
                for _ in range(ROUND):
                    if not (first.node if first else tree.root).solved:
                        tree.grow(first)
                        yield 1

    def _chosen(self) -> dict[Move, Edge]:
        estimates = self.tree.estimates()
        ranked = sorted(estimates, key=estimates.__getitem__, reverse=True)
        return {move: self.tree.branch(move) for move in (*ranked[: self.lines], *self.asked)}

    def _answer(self) -> Analysis:
        lines = [self._line(ending.moves, ending.values) for ending in self.proof] or [
            self._line((move, *self.tree.expected_play(edge.node)), edge.node.values)
            for move, edge in self._chosen().items()
        ]
        return Analysis(tuple(sorted(lines, key=lambda line: -line.lead)), bool(self.proof))

    def _line(self, moves: tuple[Move, ...], values: Sequence[float]) -> Line:
        # Adding zero turns -0.0 into 0.0.
        return Line(moves, round(values[self.tree.seat], 2) + 0.0)
