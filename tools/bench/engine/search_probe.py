"""The part of the search benchmark that runs inside the interpreter being measured."""

import sys
from random import Random
from time import perf_counter

from diarygames import State, choose_move, new_game
from diarygames.engine.engine import evaluator_of, finish, think
from diarygames.search.choice import run_simulations
from diarygames.search.levels import LADDER
from diarygames.search.tree import Tree


def megabytes() -> float:
    """The most memory that the interpreter has had."""
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAPU8.length / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def timed(state: State, level: int | str, seconds: float) -> tuple[float, float]:
    """The seconds that a move took, and its longest slice."""
    marks = [perf_counter()]
    marks += [perf_counter() for _ in think(state, level, seconds, seed=0)]
    marks.append(perf_counter())
    return marks[-1] - marks[0], max(after - before for before, after in zip(marks, marks[1:]))  # noqa: B905, RUF007


def report(game: str, tags: dict[str, str], seconds: float, long: float) -> None:
    state, rng, idle = new_game(game, 0, **tags).state, Random(0), megabytes()
    evaluator, states = evaluator_of(state), []
    first = timed(state, "master", seconds)
    while not state.is_over and state.played < 40:
        states.append(state)
        state = state.after(choose_move(state, "club", 60, rng.randrange(1 << 30)))
    print(f"  level {LADDER[-2]}: at most {max(timed(state, LADDER[-2], 60)[0] for state in states):.3f} s a move")
    states = states[4::6]
    positions, began = 0, perf_counter()
    for state in states:
        tree = Tree(evaluator, evaluator.position(state))
        finish(run_simulations(tree, None, perf_counter() + seconds))
        positions += tree.root.visits * evaluator.evaluation_cost
    del tree
    print(f"  {positions / (perf_counter() - began):.0f} positions a second")
    moves = [first, *(timed(state, "master", seconds) for state in states)]
    print(f"  master at {seconds} s: at most {max(took for took, _ in moves):.3f} s a move")
    print(f"  longest slice: {max(longest for _, longest in moves) * 1000:.0f} ms")
    took, _ = timed(states[1], "master", long)
    print(f"  after thinking for {took:.2f} s: {megabytes() - idle:.0f} MB more than idle")
