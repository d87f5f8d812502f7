"""A puzzle being played, and the other side's part in it."""

from typing import NamedTuple

from diarygames.core import Move
from diarygames.learn.proof import Prover, Steps, lead_of
from diarygames.learn.puzzles import Puzzle
from diarygames.records.game import Game


class Defence(NamedTuple):
    replies: list[Move]
    """The best, until it is the solver's turn again."""
    way: Move | None
    """A move that still reaches the goal, if any does."""


class Attempt(NamedTuple):
    """A puzzle, as far as it has been played."""

    puzzle: Puzzle
    start: Game
    game: Game
    is_refuted: bool = False
    """The defence has left the solver no way to the goal."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Attempt":
        game = puzzle.start()
        return cls(puzzle, game, game)

    @property
    def solver(self) -> int:
        return self.start.state.mover

    @property
    def turns_left(self) -> int | None:
        played = sum(state.to_move == self.solver for state in self.game.states[len(self.start.moves) : -1])
        return self.puzzle.turns and self.puzzle.turns - played

    @property
    def is_finished(self) -> bool:
        return self.turns_left == 0 or self.game.state.is_over

    @property
    def is_solved(self) -> bool:
        return self.is_finished and self.lead >= self.puzzle.lead

    @property
    def is_known_to_fail(self) -> bool:
        """Without a search."""
        played = self.game.moves[len(self.start.moves) :]
        is_astray = any(move not in self.puzzle.solutions for move in played[:1])
        return (self.is_refuted or self.is_finished or is_astray) and not self.is_solved

    @property
    def lead(self) -> int:
        return lead_of(self.game.state, self.solver)

    def play(self, move: Move | str) -> "Attempt":
        """Raises IllegalMove."""
        return self._replace(game=self.game.play(move))

    def defend(self) -> Steps[Defence]:
        position, prover, replies = self.game.kind.tactics().position(self.game.state), Prover(self.solver), []
        turns, lead = self.turns_left, self.puzzle.lead
        while position.seat == 1 - self.solver:
            replies.append((yield from prover.best_defence(position, turns, lead)))
            position = position.after(replies[-1])
        ways = [] if position.seat is None else (yield from prover.solutions(position, turns, lead, most=1))
        return Defence(replies, ways[0] if ways else None)
