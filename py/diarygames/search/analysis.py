"""Finds the best few moves of a position, each with its principal variation and its value (multi-PV analysis).

The tree search gives estimates. The solver takes turns with it, and a proof from the solver replaces the estimates.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from diarygames.core import Move
from diarygames.search.choice import SLICE_SECONDS, gc_paused
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.solver import Ending, Solver
from diarygames.search.tree import Edge, Tree

SIMULATIONS_PER_TURN = 4
"""The whole tree, and the line that is furthest behind, take turns of this many simulations."""


@dataclass(frozen=True)
class Line:
    """A line of play, as chess engines use the word."""

    moves: tuple[Move, ...]
    """A move, then the expected play."""
    lead: float
    """The points by which the mover can expect to finish ahead of the best rival."""


class Analysis(NamedTuple):
    lines: tuple[Line, ...]
    """Best first, and none once the game is over."""
    exact: bool
    """The solver has proved every lead, and that no better move is missing."""

    @property
    def best(self) -> Move | None:
        return self.lines[0].moves[0] if self.lines else None

    def line_of(self, move: Move) -> Line:
        """The line of a move that was asked about."""
        return next(line for line in self.lines if line.moves[0] == move)


class Analyser:
    """Finds the best `lines` moves of an unfinished game, and judges the `asked` moves with as much care."""

    def __init__(self, evaluator: Evaluator, position: Position, lines: int, asked: Sequence[Move]) -> None:
        self.lines, self.asked = lines, asked
        self.tree = Tree(evaluator, position)
        self.proof: list[Ending] = []
        for move in (*self.tree.root.moves[:lines], *asked):
            self.tree.root_edge(move)

    def deepen(self, positions: float, deadline: float) -> Iterator[Analysis]:
        """The answer so far after each slice, until the positions or the time are used up, or nothing is left to do."""
        steps, left = self._steps(), positions / self.tree.evaluator.evaluation_cost
        # Writing out hundreds of lines takes longer than a slice, so time is kept back for the last answer.
        reserve = 0.0
        while True:
            pause = min(perf_counter() + max(SLICE_SECONDS, reserve), deadline - reserve)
            with gc_paused():
                while left > 0 and perf_counter() < pause:
                    spent = next(steps, 0)
                    left = left - spent if spent else 0
            paused = perf_counter()
            answer = self._analysis()
            reserve = 2 * (perf_counter() - paused)
            yield answer
            if left <= 0 or perf_counter() + reserve >= deadline:
                return

    def _steps(self) -> Iterator[int]:
        """Yields the positions that each step took. No step depends on the clock, so a budget gives one result."""
        solver = Solver(self.tree.root.position, self.tree.evaluator.solver_depth).best(self.lines, self.asked)
        simulations = self._simulations()
        try:
            while True:
                next(solver)
                yield 1 + next(simulations, 0)
        except StopIteration as stop:
            self.proof = stop.value
        if not self.proof:
            yield from simulations

    def _simulations(self) -> Iterator[int]:
        """PUCT favours the best move, so a reported move with under half the top visits gets simulations of its own."""
        tree = self.tree
        while not tree.root.solved:
            edges = [edge for edge in self._reported_edges().values() if not edge.node.solved]
            behind = min(edges, key=lambda edge: edge.visits, default=None)
            lags = behind and 2 * behind.visits < max(edge.visits for edge in tree.root.edges)
            for first in (None, behind if lags else None):
                for _ in range(SIMULATIONS_PER_TURN):
                    if not (first.node if first else tree.root).solved:
                        tree.simulate(first)
                        yield 1

    def _reported_edges(self) -> dict[Move, Edge]:
        values = self.tree.move_values()
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        return {move: self.tree.root_edge(move) for move in (*ranked[: self.lines], *self.asked)}

    def _analysis(self) -> Analysis:
        lines = [self._line(ending.moves, ending.values) for ending in self.proof] or [
            self._line((move, *self.tree.principal_variation(edge.node)), edge.node.values)
            for move, edge in self._reported_edges().items()
        ]
        return Analysis(tuple(sorted(lines, key=lambda line: -line.lead)), bool(self.proof))

    def _line(self, moves: tuple[Move, ...], values: Sequence[float]) -> Line:
        # Adding zero turns -0.0 into 0.0.
        return Line(moves, round(values[self.tree.seat], 2) + 0.0)
