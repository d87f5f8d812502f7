"""Exhaustive search for a goal of the form "lead by this much after so many turns".

The methods are generators, which yield now and then so that a page can stay alive.
"""

from collections.abc import Generator, Hashable
from itertools import count
from math import inf
from typing import TypeVar

from diarygames.core import Move, State
from diarygames.games.tactics import PuzzlePosition

Answer = TypeVar("Answer")
Steps = Generator[None, None, Answer]

POSITIONS_PER_YIELD = 32
MAX_TIE_BREAK_POSITIONS = 1000
"""Once a search for a defence has seen this many positions, it stops comparing equally good replies."""


def lead_of(state: State, seat: int) -> int:
    scores = state.scores
    return scores[seat] - scores[1 - seat]


class Prover:
    """An AND/OR search for the seat `solver`.

    In each method, `turns` is how many moves the solver has left, or None if the goal is judged at the game's end.
    """

    def __init__(self, solver: int) -> None:
        self.solver, self._sign = solver, -1 if solver else 1
        self.positions = 0
        self._bounds: dict[Hashable, tuple[float, float]] = {}
        """For each position, the greatest lead that is known to be in reach, and the least that is known not to be."""
        self._killers: dict[tuple[int | None, bool], Move] = {}
        """Killer moves: by turns left and side, the move that last decided a position. It is tried first next time."""

    def lead(self, position: PuzzlePosition) -> int:
        return self._sign * position.lead

    def reaches(self, position: PuzzlePosition, turns: int | None, lead: int) -> Steps[bool]:
        """Whether the solver can force a lead of at least `lead` points, whatever the replies."""
        self.positions += 1
        if self.positions % POSITIONS_PER_YIELD == 0:
            yield
        if turns == 0 or position.seat is None:
            return self._sign * position.lead >= lead
        is_solver = position.seat == self.solver
        if turns == 1 and is_solver:
            return position.can_gain(lead - self._sign * position.lead)
        reached, missed = self._bounds.get(key := (position.key(), turns), (-inf, inf))
        if not reached < lead < missed:
            return lead <= reached
        moves = position.last_replies() if turns == 1 else position.moves()
        if (killer := self._killers.get((turns, is_solver))) in moves:
            moves.remove(killer)
            moves.insert(0, killer)
        # The solver needs one move that works, and the defender one reply that does not.
        verdict, left = not is_solver, turns - 1 if turns and is_solver else turns
        for move in moves:
            if (yield from self.reaches(position.after(move), left, lead)) == is_solver:
                verdict, self._killers[turns, is_solver] = is_solver, move
                break
        self._bounds[key] = (lead, missed) if verdict else (reached, lead)
        return verdict

    def solutions(
        self, position: PuzzlePosition, turns: int | None, lead: int, most: int | None = None
    ) -> Steps[list[Move]]:
        """The solver's moves that reach the goal: all of them, or the first few."""
        found: list[Move] = []
        for move in position.moves():
            if len(found) == most:
                break
            if (yield from self.reaches(position.after(move), turns and turns - 1, lead)):
                found.append(move)
        return found

    def best_defence(self, position: PuzzlePosition, turns: int | None, lead: int) -> Steps[Move]:
        """A reply that defeats the goal; or else one that gives up least, and leaves the fewest ways to go on."""
        replies = {reply: position.after(reply) for reply in position.moves()}
        ranked = sorted(replies, key=lambda reply: self.lead(replies[reply]))
        best, fewest = None, None
        for threshold in count(lead):
            enough = self.positions + MAX_TIE_BREAK_POSITIONS
            for reply in ranked:
                if best and (self.positions > enough or fewest == 1):
                    break
                if (yield from self.reaches(replies[reply], turns, threshold)):
                    continue
                if threshold == lead or replies[reply].seat != self.solver:
                    return reply
                solution_count = len((yield from self.solutions(replies[reply], turns, lead, most=fewest)))
                if fewest is None or solution_count < fewest:
                    best, fewest = reply, solution_count
            if best:
                break
        return best or ranked[0]
