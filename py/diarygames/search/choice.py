"""Chooses a move at one of the levels, in slices short enough to run on a page."""

from __future__ import annotations

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from math import ceil, exp, inf
from random import Random
from time import perf_counter

from diarygames.core import Move, State
from diarygames.search.evaluator import Evaluator
from diarygames.search.levels import Level
from diarygames.search.tree import Nodes, Tree

SLICE = 0.008
"""Seconds of work between yields."""
OPENING_MOVES = 4
OPENING_DARING = 0.25
"""Even `master` picks among the opening moves within this many points of the best, so that its games vary."""
LOSS = 20
"""What losing the game counts as, in points, to a level that sees little else of the future."""

_last_search: dict[str, Nodes] = {}
"""A search against the clock goes on from the last one, and takes it away so that no other thread can.

The levels that count positions start afresh, so that a seed repeats their play.
"""


@contextmanager
def uncollected() -> Iterator[None]:
    """The search makes no cycles. Looking for them takes an eighth of its time, and can overrun a deadline."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def grow(tree: Tree, positions: int | None, deadline: float = inf) -> Generator[None, None, None]:
    """Search until the positions or the time are used up, or the game is solved."""
    left = inf if positions is None else positions // tree.evaluator.cost
    while left > 0 and not tree.root.solved and (now := perf_counter()) < deadline:
        pause = min(now + SLICE, deadline)
        with uncollected():
            while left > 0 and not tree.root.solved and perf_counter() < pause:
                tree.grow()
                left -= 1
        yield


def choose(
    evaluator: Evaluator, state: State, level: Level, deadline: float, chance: Random, min_positions: int = 0
) -> Generator[None, None, Move]:
    hopeful = evaluator.hopeful if level.positions != 0 else None
    position, bonuses = hopeful(state) if hopeful else (evaluator.position(state), None)
    is_timed = level.positions is None
    with uncollected():
        tree = Tree(evaluator, position, bonuses, _last_search.pop("nodes", None) if is_timed else None)
    yield
    yield from grow(tree, min_positions)
    yield from grow(tree, level.positions, deadline)
    if is_timed:
        _last_search["nodes"] = tree.nodes
    impatience = evaluator.impatience(state)
    # The search tries the safest moves, and a game of nothing else may never end.
    estimates = tree.estimates(untried=impatience > evaluator.caution)
    daring = max(impatience, OPENING_DARING if state.played < OPENING_MOVES else 0)
    foresight = level.foresight / (1 + impatience)
    if foresight < 1:
        estimates = yield from _short_sighted(estimates, state, foresight, level.attention, chance)
    looseness, limit = max(level.looseness, foresight * daring / 2), max(level.limit, foresight * daring)
    return chance.choice(evaluator.twins(state, pick(estimates, looseness, limit, chance)))


def _short_sighted(
    estimates: dict[Move, float], state: State, foresight: float, attention: float, chance: Random
) -> Generator[None, None, dict[Move, float]]:
    """The moves as a learner sees them: some overlooked, and the points scored at once looming largest."""
    seat, seen = state.mover, {}
    noticed = chance.sample([*estimates], ceil(attention * len(estimates)))
    for count, (move, estimate) in enumerate(estimates.items()):
        if count % 8 == 0:
            yield
        after = state.after(move)
        if after.winners == state.team(seat):
            return {move: estimate}
        if move in noticed:
            # Points that lose the game tempt nobody.
            gain = -LOSS if after.is_over and seat not in after.winners else _gain(state, after, seat)
            seen[move] = foresight * estimate + (1 - foresight) * gain
    return seen


def _gain(before: State, after: State, seat: int) -> int:
    """What a move gained on the rival that it hurt most."""
    sign = -1 if before.lowest_wins else 1
    changes = [sign * (new - old) for old, new in zip(before.scores, after.scores, strict=True)]
    return changes[seat] - min(change for rival, change in enumerate(changes) if rival not in before.team(seat))


def pick(estimates: dict[Move, float], looseness: float, limit: float, chance: Random) -> Move:
    """One of the plausible moves, the better ones more often."""
    best = max(estimates.values())
    plausible = {move: best - value for move, value in estimates.items() if best - value <= limit}
    return chance.choices([*plausible], [exp(-loss / looseness) for loss in plausible.values()])[0]
