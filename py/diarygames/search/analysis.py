"""Judges a position and chosen moves in it, for hints and review."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from math import isclose, tanh
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.search.evaluator import Evaluator
from diarygames.search.player import grow
from diarygames.search.tree import Node, Tree


class Analysis(NamedTuple):
    """Values and standings are chances of winning, from 0 to 1, in which a shared win counts in part."""

    best: Move | None
    """None once the game is over."""
    value: float
    """The mover's standing after the best move."""
    values: dict[Move, float]
    """The same for the best move and for each move that was asked about. None is above `value`."""
    leads: dict[Move, float]
    """For the same moves, the points by which the mover can expect to finish ahead of the best rival."""
    standings: tuple[float, ...]
    """One for each seat, after the best move. Partners show the same figure, and the sides add up to 1."""


def analyse(
    evaluator: Evaluator, state: State, positions: int, moves: Sequence[Move]
) -> Generator[None, None, Analysis]:
    seats = range(len(state.scores))
    if (mover := state.to_move) is None:
        sides = len({state.team(seat) for seat in state.winners})
        return Analysis(None, 0.0, {}, {}, tuple((seat in state.winners) / sides for seat in seats))
    tree = Tree(evaluator, evaluator.position(state))
    yield
    yield from grow(tree, max(positions, evaluator.cost))
    estimates = tree.estimates()
    tried = dict(zip(tree.root.moves, tree.root.children, strict=False))
    best = max(estimates, key=estimates.__getitem__)
    nodes = {best: tried[best]}
    for move in moves:
        if move in tried and (tried[move].solved or 4 * tried[move].visits >= nodes[best].visits):
            nodes[move] = tried[move]
        elif move not in nodes:
            # The search hardly looked at this move, so it gets a search of its own before it is judged.
            branch = Tree(evaluator, tree.root.position.after(move))
            yield
            yield from grow(branch, positions // 2)
            nodes[move] = branch.root
    best = max(nodes, key=lambda move: nodes[move].values[tree.seat])
    leads = {move: nodes[move].values[tree.seat] for move in (best, *moves)}
    standings = {move: _standings(nodes[move], state, evaluator.spread(state)) for move in leads}
    value = standings[best][mover]
    return Analysis(best, value, {move: min(standings[move][mover], value) for move in leads}, leads, standings[best])


def _standings(node: Node, state: State, spread: float) -> tuple[float, ...]:
    if node.solved:
        chances = [float(isclose(value, max(node.values))) for value in node.values]
    else:
        chances = [1 + tanh(value / spread / 2) for value in node.values]
    return tuple(chances[seat % len(chances)] / sum(chances) for seat in range(len(state.scores)))
