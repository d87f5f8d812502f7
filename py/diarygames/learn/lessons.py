"""Lessons: each game's lessons.json is a list of them, and each teaches one idea with one move or one question."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.learn.data import read_json
from diarygames.records.game import Game


class Lesson(NamedTuple):
    kind: GameType
    id: str
    """Stored progress names it, so it never changes."""
    title: str
    tags: Mapping[str, str]
    idea: str
    task: str
    done: str
    moves: str = ""
    goes_on: bool = False
    """It starts where the lesson before ended, if that was just played, and otherwise from `moves`."""
    choices: Sequence[str] = ()
    """With these the task is a question, and not a move."""
    answers: str = ""
    """The right moves or the right choice. With none, every legal move is right."""
    wrong: Mapping[str, str] = {}
    """Why a choice, a move, or any move that uses a point, is not the answer."""
    otherwise: str = ""
    rings: str = ""
    square: str = ""
    """The square to point at, once the task is done."""

    def start(self) -> Game:
        return Game.start(self.kind, self.tags).play_all(self.moves.split())

    @property
    def ringed(self) -> list[Point]:
        return [Point.parse(name) for name in self.rings.split()]

    def fault(self, attempt: Move | str) -> str:
        """Why a legal move or a choice is not what the task asks for; nothing if it is."""
        if not self.answers or str(attempt) in self.answers.split():
            return ""
        names = [attempt] if isinstance(attempt, str) else [str(part) for part in (attempt, *attempt)]
        return next((self.wrong[name] for name in names if name in self.wrong), self.otherwise)

    def example(self, game: Game) -> Move:
        """A right move. Where any will do, a long one near the middle."""
        if self.answers:
            return Move.parse(self.answers.split()[0])
        middle = game.state.size - 1

        def off_centre(move: Move) -> int:
            return sum(abs(one + other - middle) for one, other in zip(*move, strict=True))

        return min(game.state.legal_moves(), key=lambda move: (off_centre(move), move))


@cache
def lessons(game: str) -> tuple[Lesson, ...]:
    kind = game_named(game)
    return tuple(Lesson(kind, **fields) for fields in read_json(kind, "lessons.json"))
