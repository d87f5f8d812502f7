"""Proves a puzzle again, by a plain search that shares nothing with the miner but the rules."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from diarygames import Move, State, load
from diarygames.learn.puzzles import Puzzle


def prover(seat: int, goal: int) -> Callable[[State, int | None], bool]:
    """Whether a seat can force a lead, from a state and with so many turns left."""
    settled: dict[tuple[int | None, bool], Counter[Move]] = {}
    """How often each move has decided a position. Trying those first changes no answer, and saves most of the time."""

    def reaches(state: State, turns: int | None) -> bool:
        if turns == 0 or state.is_over:
            return state.scores[seat] - state.scores[1 - seat] >= goal
        return search(state, turns)

    @cache
    def search(state: State, turns: int | None) -> bool:
        is_solver = state.to_move == seat
        left, counts = turns - 1 if turns and is_solver else turns, settled.setdefault((turns, is_solver), Counter())
        for move in sorted(state.legal_moves(), key=lambda move: -counts.get(move, 0)):
            if reaches(state.after(move), left) == is_solver:
                counts[move] += 1
                return is_solver
        return not is_solver

    return reaches


def is_sound(puzzle: Puzzle) -> bool:
    """Its solutions are exactly the first moves that reach its goal, and some move does not."""
    state = load(puzzle.record).state
    reaches, left = prover(state.mover, puzzle.lead), puzzle.turns and puzzle.turns - 1
    found = {move for move in state.legal_moves() if reaches(state.after(move), left)}
    return found == set(puzzle.solutions) and 0 < len(found) < len(state.legal_moves())
