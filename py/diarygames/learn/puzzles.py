"""Puzzles: each game's puzzles.json, their goals in words, and the other side's part in solving one."""

from collections.abc import Generator
from functools import cache
from typing import NamedTuple

from diarygames.core import Move, RecordError
from diarygames.core.words import quoted
from diarygames.games.catalog import game_named
from diarygames.learn.data import read_json
from diarygames.learn.proof import Prover, lead_of
from diarygames.records.game import Game
from diarygames.records.reader import load

GRADES = ("easy", "medium", "hard")


class Puzzle(NamedTuple):
    """Whatever the replies, the player to move can lead by `lead` after `turns` moves, or when the game ends."""

    id: str
    grade: str
    record: str
    turns: int | None
    lead: int
    solutions: tuple[Move, ...]

    @property
    def goal(self) -> str:
        if self.turns is None:
            return "Win this ending, whatever the replies."
        state = load(self.record).state
        gain = self.lead - lead_of(state, state.mover)
        when = ("with one move", "in two turns, whatever the reply", "in three turns, whatever the replies")
        return f"Gain {gain} {when[self.turns - 1]}."


@cache
def puzzles(game: str) -> tuple[Puzzle, ...]:
    """From easy to hard."""
    return tuple(
        Puzzle(**fields | {"solutions": tuple(map(Move.parse, fields["solutions"].split()))})
        for fields in read_json(game_named(game), "puzzles.json")
    )


def puzzle_named(game: str, puzzle_id: str) -> Puzzle:
    """Raises RecordError."""
    for puzzle in puzzles(game):
        if puzzle.id == puzzle_id:
            return puzzle
    raise RecordError(f"{game_named(game).name} has no puzzle called {quoted(puzzle_id)}.")


def puzzle_of_the_day(game: str, day: int) -> Puzzle:
    """The same for everybody on one date. Ids are hashes, so their order mixes the grades."""
    mixed = sorted(puzzles(game))
    return mixed[day % len(mixed)]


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

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Attempt":
        game = load(puzzle.record)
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
    def lead(self) -> int:
        return lead_of(self.game.state, self.solver)

    def play(self, move: Move | str) -> "Attempt":
        """Raises IllegalMove."""
        return self._replace(game=self.game.play(move))

    def defend(self) -> Generator[None, None, Defence]:
        state, prover, replies = self.game.state, Prover(self.solver), []
        turns, lead = self.turns_left, self.puzzle.lead
        while state.to_move == 1 - self.solver:
            replies.append((yield from prover.best_defence(state, turns, lead)))
            state = state.after(replies[-1])
        ways = yield from prover.solutions(state, turns, lead, most=1)
        return Defence(replies, ways[0] if ways else None)
