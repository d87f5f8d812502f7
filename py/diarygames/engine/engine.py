"""The computer player's entry points: they check the arguments, find the game's evaluator and run the search.

The work is done by generators that yield every few milliseconds, so that the caller can draw, listen or give up in
between. `deepen` yields its answer so far; the others yield None, and return their answer.
"""

from __future__ import annotations

import gc
from collections.abc import Generator, Iterable, Iterator
from math import inf
from random import Random
from time import perf_counter
from typing import TypeVar

from diarygames.core import Move, State
from diarygames.games.catalog import game_of
from diarygames.search import choice
from diarygames.search.analysis import Analyser, Analysis
from diarygames.search.evaluator import Evaluator
from diarygames.search.levels import level_number

Answer = TypeVar("Answer")
SEARCH_SHARE = 0.97
"""The share of a move's seconds spent on the search. The rest is a margin for its last step."""


def evaluator_of(state: State) -> Evaluator:
    return game_of(state).evaluator()


def check_seconds(seconds: float) -> None:
    if not isinstance(seconds, int | float) or not 0 <= seconds < inf:
        raise ValueError(f"The seconds must be a finite number, 0 or more, not {seconds!r}.")


def check_count(count: int, things: str) -> None:
    if not isinstance(count, int) or count < 1:
        raise ValueError(f"The number of {things} must be a whole number, 1 or more, not {count!r}.")


def think(
    state: State, level: int | str, seconds: float, seed: int | None = None, may_overrun: bool = False
) -> Generator[None, None, Move]:
    """The move that a level plays. The seconds run from the first step, pauses included.

    With `may_overrun`, `master` goes on past its seconds until it has searched as many positions as the level below
    it would, so that it is the strongest level even on a very slow device.
    """
    began = perf_counter()
    game_of(state)
    level = level_number(level)
    check_seconds(seconds)
    if state.is_over:
        raise ValueError(f"There is no move to choose, because the game is over. {state.ending}")
    if len(moves := state.legal_moves()) == 1:
        return moves[0]
    evaluator = evaluator_of(state)
    yield
    # With the move's number in the seed, one seed can serve a whole game and still give each move new random numbers.
    rng = Random(None if seed is None else f"{seed} {state.played}")
    settings, deadline = evaluator.levels[level], began + SEARCH_SHARE * seconds
    min_positions = evaluator.levels[level - 1].positions if may_overrun and settings.positions is None else 0
    return (yield from choice.choose(evaluator, state, settings, deadline, rng, min_positions or 0))


def deepen(
    state: State,
    lines: int = 1,
    moves: Iterable[Move] = (),
    seconds: float = inf,
    positions: float = inf,
    to_win: bool = False,
) -> Iterator[Analysis]:
    """Yields ever deeper analyses, at least one. Each has the best `lines`, and a line for each of `moves`.

    With `to_win` the values include the bonus for winning that the computer plays by. Without it they are points only.
    """
    deadline, evaluator = perf_counter() + seconds, evaluator_of(state)
    check_count(lines, "lines")
    asked = [state.read(move) for move in moves]
    if state.is_over:
        yield Analysis((), exact=True)
    else:
        position = evaluator.position(state) if to_win else evaluator.points_only(state)
        yield from Analyser(evaluator, position, lines, asked).deepen(positions, deadline)


def last_analysis(answers: Iterator[Analysis]) -> Generator[None, None, Analysis]:
    """Run `deepen` to its end, and return its last analysis."""
    found = next(answers)
    yield
    for found in answers:  # noqa: B007
        yield
    return found


def analyse(state: State, positions: int, moves: Iterable[Move] = ()) -> Generator[None, None, Analysis]:
    """The best way to play for a win, and a line for each of `moves`."""
    return last_analysis(deepen(state, 1, moves, positions=positions, to_win=True))


def finish(steps: Generator[None, None, Answer]) -> Answer:
    """Run a generator to its end without a pause."""
    try:
        with choice.gc_paused():
            while True:
                next(steps)
                # Left until the end, the new objects would set off a long collection after the deadline.
                gc.collect(0)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
