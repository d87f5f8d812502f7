"""Chooses a move at one of the levels, in slices short enough to run on a page."""

from __future__ import annotations

from collections.abc import Generator
from math import exp, inf
from random import Random
from time import perf_counter

from diarygames.computer.evaluator import Evaluator
from diarygames.computer.levels import LEVELS, Level
from diarygames.computer.tree import Tree
from diarygames.core import Move, State

SLICE = 0.008
"""Seconds of work between yields."""
OPENING_MOVES = 4
OPENING_LOOSENESS = 0.1
"""Even `master` picks freely among good opening moves, so that its games vary."""


def grow(tree: Tree, positions: int | None, deadline: float = inf) -> Generator[None, None, None]:
    """Search until the positions or the time are used up, or the game is solved."""
    left = inf if positions is None else positions // tree.evaluator.cost
    pause = perf_counter() + SLICE
    while left > 0 and not tree.root.solved and (now := perf_counter()) < deadline:
        if now > pause:
            yield
            pause = perf_counter() + SLICE
        tree.grow()
        left -= 1


def choose(
    evaluator: Evaluator, state: State, name: str, deadline: float, chance: Random
) -> Generator[None, None, Move]:
    level = evaluator.levels[LEVELS.index(name)]
    if state.played < OPENING_MOVES and level.looseness < OPENING_LOOSENESS:
        level = level._replace(looseness=OPENING_LOOSENESS, limit=3 * OPENING_LOOSENESS)
    tree = Tree(evaluator, evaluator.position(state))
    if len(tree.root.moves) > 1:
        yield
        yield from grow(tree, level.positions, deadline)
    return pick(tree.estimates(), level, chance)


def pick(estimates: dict[Move, float], level: Level, chance: Random) -> Move:
    """One of the plausible moves, the better ones more often."""
    best = max(estimates.values())
    plausible = {move: best - value for move, value in estimates.items() if best - value <= level.limit}
    return chance.choices([*plausible], [exp(-loss / level.looseness) for loss in plausible.values()])[0]
