"""Hands a state and its game's evaluator to the computer player.

`think` and `analyse` are generators that yield None every few milliseconds and return their answer, so that
the caller can draw, listen or give up in between.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from random import Random
from time import perf_counter
from typing import TypeVar

from diarygames.core import Move, State
from diarygames.games.catalog import game_of
from diarygames.search import analysis, player
from diarygames.search.analysis import Analysis
from diarygames.search.evaluator import Evaluator
from diarygames.search.levels import check_level

Answer = TypeVar("Answer")
SEARCHING = 0.95
"""The share of a move's seconds spent on the search. Freeing its tree takes the rest."""


def evaluator_of(state: State) -> Evaluator:
    return game_of(state).evaluator()


def think(state: State, level: str, seconds: float, seed: int | None = None) -> Generator[None, None, Move]:
    """The move that a level plays. The seconds run from the first step, pauses included."""
    began = perf_counter()
    game_of(state)
    check_level(level)
    if not isinstance(seconds, int | float) or not 0 <= seconds < float("inf"):
        raise ValueError(f"The seconds must be a finite number, 0 or more, not {seconds!r}.")
    if state.is_over:
        raise ValueError(f"There is no move to choose, because the game is over. {state.ending}")
    if len(moves := state.legal_moves()) == 1:
        return moves[0]
    evaluator = evaluator_of(state)
    yield
    # With the move's number in the seed, one seed can serve a whole game without repeating its luck.
    chance = Random(None if seed is None else f"{seed} {state.played}")
    return (yield from player.choose(evaluator, state, level, began + SEARCHING * seconds, chance))


def analyse(state: State, positions: int, moves: Iterable[Move] | None = None) -> Generator[None, None, Analysis]:
    """The best move and how the seats stand. Each of `moves` may cost half as many positions again."""
    asked = [state.read(move) for move in moves or ()]
    evaluator = evaluator_of(state)
    yield
    return (yield from analysis.analyse(evaluator, state, positions, asked))


def finish(steps: Generator[None, None, Answer]) -> Answer:
    """Run `think` or `analyse` to its end without a pause."""
    try:
        with player.uncollected():
            while True:
                next(steps)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
