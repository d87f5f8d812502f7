"""Lessons. Each game's lessons.json lists its course, a few lessons on further rules, and those that lead to puzzles.

Their texts are messages, which are kept in English here and translated where they are shown.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.games.catalog import game_named
from diarygames.games.game_type import GameType
from diarygames.learn.data import read_json
from diarygames.records.game import Game


class LessonStep(NamedTuple):
    """One move to make, or one question to answer."""

    task: str
    answers: str = ""
    """The right moves or the right choice. With none, every legal move is right."""
    choices: Sequence[str] = ()
    """With these the task is a question."""
    wrong: Mapping[str, str] = {}
    """Why a choice, a move, or any move that uses a point, is not the answer."""
    rings: str = ""
    reply: str = ""
    """The rival's move, which leads to the next step."""

    @property
    def ringed(self) -> list[Point]:
        return [Point.parse(name) for name in self.rings.split()]

    def accepts(self, attempt: Move | str) -> bool:
        return not self.answers or str(attempt) in self.answers.split()

    def fault(self, attempt: Move | str) -> str:
        """Why a wrong move or choice is wrong, if the lesson has a reason for that one."""
        names = [attempt] if isinstance(attempt, str) else [str(part) for part in (attempt, *attempt)]
        return next((self.wrong[name] for name in names if name in self.wrong), "")

    def example(self, game: Game) -> Move:
        """A right move. Where any will do, one near the middle."""
        if self.answers:
            return Move.parse(self.answers.split()[0])
        middle = game.state.size - 1

        def off_centre(move: Move) -> int:
            return sum(abs(one + other - middle) for one, other in zip(*move, strict=True))

        return min(game.state.legal_moves(), key=lambda move: (off_centre(move), move))


class Lesson(NamedTuple):
    kind: GameType
    id: str
    """Stored progress and addresses name it, so it never changes."""
    title: str
    tags: Mapping[str, str]
    steps: Sequence[LessonStep]
    done: str
    moves: str = ""
    square: str = ""
    """The square to point at, once the lesson is done."""
    in_course: bool = True
    """False for a further rule, to which the rules page links."""
    theme: str = ""
    """With this the lesson is a worked example, outside the course, and leads to puzzles of that theme."""
    causes: Sequence[str] = ()
    """The causes of mistakes that it helps with."""
    is_simplified: bool = False
    """The board leaves out what later lessons teach."""

    @property
    def address(self) -> str:
        return f"#/{self.kind.key}/learn/{self.id}"

    def start(self) -> Game:
        return Game.start(self.kind, self.tags).play_all(self.moves.split())


@cache
def lessons(game: str) -> tuple[Lesson, ...]:
    kind = game_named(game)
    every = read_json(kind, "lessons.json")
    return tuple(
        Lesson(kind, **fields | {"steps": [LessonStep(**step) for step in fields["steps"]]}) for fields in every
    )


def course(game: str) -> list[Lesson]:
    """The lessons that a newcomer takes, in order."""
    return [lesson for lesson in lessons(game) if lesson.in_course and not lesson.theme]


def lesson_on_theme(game: str, theme: str) -> Lesson:
    return next(lesson for lesson in lessons(game) if lesson.theme == theme)


def lesson_address(game: str, cause: str) -> str:
    """Where a player learns to avoid a cause of mistakes, and goes on to fitting puzzles."""
    return next(lesson.address for lesson in lessons(game) if cause in lesson.causes)
