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
from diarygames.search.levels import SearchSettings
from diarygames.search.tree import Nodes, Tree

SLICE_SECONDS = 0.008
"""The time between yields."""
EARLY_MOVES = 4
EARLY_RISK = 0.25
"""In the early moves even `master` picks among those within this many points of the best, so that its games vary."""
LOSS_PENALTY = 20
"""What losing the game counts as, in points, to a level whose `future_weight` is small."""

_last_search: dict[str, Nodes] = {}
"""The tree of the last search against the clock. The next one pops and reuses it, so no two threads share it.

The levels that count positions start afresh, so that a seed repeats their play.
"""


@contextmanager
def gc_paused() -> Iterator[None]:
    """The search makes no reference cycles. Looking for them takes an eighth of its time and can overrun a deadline."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def run_simulations(tree: Tree, positions: int | None, deadline: float = inf) -> Generator[None, None, None]:
    """Search until the positions or the time are used up, or the game is solved."""
    left = inf if positions is None else positions // tree.evaluator.evaluation_cost
    while left > 0 and not tree.root.solved and (now := perf_counter()) < deadline:
        pause = min(now + SLICE_SECONDS, deadline)
        with gc_paused():
            while left > 0 and not tree.root.solved and perf_counter() < pause:
                tree.simulate()
                left -= 1
        yield


def choose(
    evaluator: Evaluator, state: State, settings: SearchSettings, deadline: float, rng: Random, min_positions: int = 0
) -> Generator[None, None, Move]:
    """Search, and then sample a move by the values found. The deadline waits until `min_positions` are searched."""
    opponent_model = evaluator.opponent_model if settings.positions != 0 else None
    position, bonuses = opponent_model(state) if opponent_model else (evaluator.position(state), None)
    is_timed = settings.positions is None
    with gc_paused():
        tree = Tree(evaluator, position, bonuses, _last_search.pop("nodes", None) if is_timed else None)
    yield
    yield from run_simulations(tree, min_positions)
    yield from run_simulations(tree, settings.positions, deadline)
    if is_timed:
        _last_search["nodes"] = tree.nodes
    risk_tolerance = evaluator.risk_tolerance(state)
    # The search tries only the safest moves, and a game of safe moves may never end. So a stalled seat considers all.
    values = tree.move_values(untried=risk_tolerance > evaluator.confidence_margin)
    risk = max(risk_tolerance, EARLY_RISK if state.played < EARLY_MOVES else 0)
    future_weight = settings.future_weight / (1 + risk_tolerance)
    if future_weight < 1:
        values = yield from _as_a_learner_sees(values, state, future_weight, settings.noticed_share, rng)
    temperature = max(settings.temperature, future_weight * risk / 2)
    max_loss = max(settings.max_loss, future_weight * risk)
    return rng.choice(evaluator.symmetric_moves(state, sample_move(values, temperature, max_loss, rng)))


def _as_a_learner_sees(
    values: dict[Move, float], state: State, future_weight: float, noticed_share: float, rng: Random
) -> Generator[None, None, dict[Move, float]]:
    """The moves as a learner sees them: some overlooked, and the points scored at once looming largest."""
    seat, seen = state.mover, {}
    noticed = rng.sample([*values], ceil(noticed_share * len(values)))
    for count, (move, value) in enumerate(values.items()):
        if count % 8 == 0:
            yield
        after = state.after(move)
        if after.winners == state.team(seat):
            return {move: value}
        if move in noticed:
            # Points that lose the game tempt nobody.
            gain = -LOSS_PENALTY if after.is_over and seat not in after.winners else _gain(state, after, seat)
            seen[move] = future_weight * value + (1 - future_weight) * gain
    return seen


def _gain(before: State, after: State, seat: int) -> int:
    """The points that a move gained at once on the rival who came off worst."""
    sign = -1 if before.lowest_wins else 1
    changes = [sign * (new - old) for old, new in zip(before.scores, after.scores, strict=True)]
    return changes[seat] - min(change for rival, change in enumerate(changes) if rival not in before.team(seat))


def sample_move(values: dict[Move, float], temperature: float, max_loss: float, rng: Random) -> Move:
    """A move drawn from the softmax of the values, among those within `max_loss` of the best."""
    best = max(values.values())
    plausible = {move: best - value for move, value in values.items() if best - value <= max_loss}
    return rng.choices([*plausible], [exp(-loss / temperature) for loss in plausible.values()])[0]
