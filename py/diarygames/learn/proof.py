"""Exhaustive search on the rules engine, for a goal of the form "lead by this much after so many turns".

The methods are generators, which yield now and then so that a page can stay alive.
"""

from collections.abc import Generator
from itertools import count
from typing import TypeVar

from diarygames.core import Move, State

Answer = TypeVar("Answer")
Steps = Generator[None, None, Answer]

POSITIONS_PER_YIELD = 8
MOST_FOR_TIES = 2500
"""Once a search for a defence has seen this many positions, it stops comparing equally good replies."""


def lead_of(state: State, seat: int) -> int:
    scores = state.scores
    return scores[seat] - scores[1 - seat]


class Prover:
    """`turns` is how many moves the solver has left, or None if the goal is judged at the game's end."""

    def __init__(self, solver: int) -> None:
        self.solver = solver
        self.positions = 0
        self._known: dict[tuple[State, int | None, int], bool] = {}
        self._telling: dict[int, Move] = {}
        """The move that last settled a position, by its number in the game. It often settles the next one too."""

    def reaches(self, state: State, turns: int | None, lead: int) -> Steps[bool]:
        """Whether the solver can have the lead, whatever the replies."""
        self.positions += 1
        if self.positions % POSITIONS_PER_YIELD == 0:
            yield
        if turns == 0 or state.is_over:
            return lead_of(state, self.solver) >= lead
        key = state, turns, lead
        if key not in self._known:
            is_solver = state.to_move == self.solver
            # The solver needs one move that works, and the defender one reply that does not.
            verdict, left = not is_solver, turns - 1 if turns and is_solver else turns
            for move in sorted(state.legal_moves(), key=lambda move: move != self._telling.get(state.played)):
                if (yield from self.reaches(state.after(move), left, lead)) == is_solver:
                    verdict, self._telling[state.played] = is_solver, move
                    break
            self._known[key] = verdict
        return self._known[key]

    def solutions(self, state: State, turns: int | None, lead: int, most: int | None = None) -> Steps[list[Move]]:
        """The solver's moves that reach the goal: all of them, or the first few."""
        found: list[Move] = []
        for move in state.legal_moves():
            if len(found) == most:
                break
            if (yield from self.reaches(state.after(move), turns and turns - 1, lead)):
                found.append(move)
        return found

    def best_defence(self, state: State, turns: int | None, lead: int) -> Steps[Move]:
        """A reply that defeats the goal; or else one that gives up least, and leaves the fewest ways to go on."""
        replies = sorted(state.legal_moves(), key=lambda reply: lead_of(state.after(reply), self.solver))
        best, fewest = None, None
        for bar in count(lead):
            for reply in replies:
                if best and (self.positions > MOST_FOR_TIES or fewest == 1):
                    break
                after = state.after(reply)
                if (yield from self.reaches(after, turns, bar)):
                    continue
                if bar == lead or after.to_move != self.solver:
                    return reply
                ways = len((yield from self.solutions(after, turns, lead, most=fewest)))
                if fewest is None or ways < fewest:
                    best, fewest = reply, ways
            if best:
                break
        return best or replies[0]
