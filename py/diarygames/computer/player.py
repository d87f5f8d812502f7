"""Chooses a move at one of the levels, in slices short enough to run on a page."""

from __future__ import annotations

import gc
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
OPENING_DARING = 0.25
"""Even `master` picks among the opening moves within this many points of the best, so that its games vary."""


def grow(tree: Tree, positions: int | None, deadline: float = inf) -> Generator[None, None, None]:
    """Search until the positions or the time are used up, or the game is solved."""
    left = inf if positions is None else positions // tree.evaluator.cost
    while left > 0 and not tree.root.solved and (now := perf_counter()) < deadline:
        # The search makes no cycles, and looking for them took an eighth of its time.
        collecting, pause = gc.isenabled(), min(now + SLICE, deadline)
        gc.disable()
        try:
            while left > 0 and not tree.root.solved and perf_counter() < pause:
                tree.grow()
                left -= 1
        finally:
            if collecting:
                gc.enable()
        yield


def choose(
    evaluator: Evaluator, state: State, name: str, deadline: float, chance: Random
) -> Generator[None, None, Move]:
    level = evaluator.levels[LEVELS.index(name)]
    daring = max(evaluator.impatience(state), OPENING_DARING if state.played < OPENING_MOVES else 0)
    level = Level(level.positions, max(level.looseness, daring / 2), max(level.limit, daring), level.greed)
    tree = Tree(evaluator, evaluator.position(state))
    if len(tree.root.moves) > 1:
        yield
        yield from grow(tree, level.positions, deadline)
    estimates = tree.estimates()
    if level.greed:
        estimates = {move: value + level.greed * _gain(state, move) for move, value in estimates.items()}
    return pick(estimates, level, chance)


def _gain(state: State, move: Move) -> float:
    """What a move scores at once against the average rival. Nobody is tempted by one that loses the game."""
    after, team = state.after(move), state.team(state.to_move or 0)
    if after.is_over and team[0] not in after.winners:
        return 0.0
    changes = [new - old for old, new in zip(state.scores, after.scores, strict=True)]
    rivals = [change for seat, change in enumerate(changes) if seat not in team]
    return (changes[team[0]] - sum(rivals) / len(rivals)) * (-1 if state.lowest_wins else 1)


def pick(estimates: dict[Move, float], level: Level, chance: Random) -> Move:
    """One of the plausible moves, the better ones more often."""
    best = max(estimates.values())
    plausible = {move: best - value for move, value in estimates.items() if best - value <= level.limit}
    return chance.choices([*plausible], [exp(-loss / level.looseness) for loss in plausible.values()])[0]
