"""Proves a puzzle again, by a plain search that shares nothing with the miner but the rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from diarygames import Move, State, load
from diarygames.games.counterpoint.rules.field import CELLS
from diarygames.games.counterpoint.rules.scoring import places
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.learn.puzzles import Puzzle


@cache
def _gap_fillers(held: tuple[bool, ...], diagonals: bool) -> list[Move]:
    """The switches that bring one of a colour's chips to the only gap in a place."""
    chips = {cell for cell, is_held in zip(CELLS, held, strict=True) if is_held}
    nearly = (cells for cells in ({*place.cells} for place in places(diagonals)) if len(cells - chips) == 1)
    return [Move(chip, gap).in_order() for cells in nearly for gap in cells - chips for chip in chips - cells]


def last_moves(state: State) -> Sequence[Move]:
    """Enough of the legal moves to hold one that gains most. In Counterpoint few can score, and the rest are alike."""
    if not isinstance(state, CounterpointState):
        return state.legal_moves()
    colours = (tuple(map(colour.__eq__, state.field)) for colour in {*state.field} - state.barred)
    fillers = [move for held in colours for move in _gap_fillers(held, state.rules.diagonals)]
    return [move for move in fillers if state.barred.isdisjoint(map(state.colour_at, move))] or state.legal_moves()[:1]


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
        moves = last_moves(state) if left == 0 else state.legal_moves()
        for move in sorted(moves, key=lambda move: -counts.get(move, 0)):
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
