"""A game's lessons, one after another."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.board import BoardScreenController, Status
from diarygames.control.device import Device
from diarygames.control.scene import Scene
from diarygames.core import Move, Point
from diarygames.games.game_type import GameType
from diarygames.learn.lessons import lessons
from diarygames.records.game import Game
from diarygames.storage.progress import lessons_done
from diarygames.storage.settings import knows


class LessonView(NamedTuple):
    title: str
    choices: Sequence[str]
    done: int
    total: int
    is_done: bool
    can_go_back: bool
    can_show: bool
    next_label: str


class LessonController(BoardScreenController):
    _game: Game

    def __init__(self, device: Device, kind: GameType, wanted: str = "") -> None:
        """Open the lesson with this id, or else the first that is not done."""
        super().__init__(device)
        self._kind, self._lessons = kind, lessons(kind.key)
        ids, done = [lesson.id for lesson in self._lessons], device.progress.ids(lessons_done(kind))
        first = wanted if wanted in ids else next((each for each in ids if each not in done), ids[0])
        self._open(ids.index(first))

    @property
    def view(self) -> LessonView:
        is_last = self._lesson is self._lessons[-1]
        return LessonView(
            title=self._lesson.title,
            choices=() if self._is_done else self._lesson.choices,
            done=self._at + self._is_done,
            total=len(self._lessons),
            is_done=self._is_done,
            can_go_back=self._at > 0,
            can_show=not self._is_done,
            next_label="Play" if is_last else "Next" if self._is_done else "Skip",
        )

    def play(self, move: Move) -> None:
        if fault := self._lesson.fault(move):
            self.board.show(self.board.scene)
            self._try_again(fault)
        else:
            self._game = self._game.play(move)
            self._finish(has_moved=True)

    def choose(self, choice: str) -> None:
        if fault := self._lesson.fault(choice):
            self._try_again(fault)
        else:
            self._finish()

    def show_me(self) -> None:
        if self._lesson.choices:
            self._finish()
        else:
            move = self._lesson.example(self._game)
            self.board.tell(f"Choose {move.start}, and then {move.end}.", suggestions=[move])

    def go_back(self) -> None:
        self._open(self._at - 1)

    def go_on(self) -> None:
        if self._lesson is self._lessons[-1]:
            self.start_playing()
        else:
            self._open(self._at + 1, self._game if self._is_done else None)

    def start_playing(self) -> None:
        self.device.settings.set(knows(self._kind), True)
        self.device.go(f"#/{self._kind.key}", replace=True)

    def _open(self, at: int, ended: Game | None = None) -> None:
        lesson = self._lessons[at]
        self._at, self._lesson, self._is_done = at, lesson, False
        self._game = ended if ended and lesson.goes_on else lesson.start()
        self.platform.rename(f"#/{self._kind.key}/learn/{lesson.id}")
        self.board.show(Scene(self._game, self._game.names, active=not lesson.choices, aids=not lesson.choices))
        self.board.say(Status(f"{lesson.idea} {lesson.task}", unseen=f"Lesson {at + 1} of {len(self._lessons)}."))
        self.board.point_out(rings=lesson.ringed)

    def _try_again(self, fault: str) -> None:
        self.board.point_out(f"Try again. {self._lesson.task}", self._lesson.ringed)
        self.board.refuse(fault)

    def _finish(self, has_moved: bool = False) -> None:
        lesson, scene, self._is_done = self._lesson, Scene(self._game, self._game.names), True
        self.device.progress.add(lessons_done(self._kind), lesson.id)
        if lesson is self._lessons[-1]:
            self.device.settings.set(knows(self._kind), True)
        self.board.show(scene, animate=has_moved)
        self.board.say(Status(f"✓ {lesson.done}", unseen=scene.last_move() if has_moved else ""))
        if lesson.square:
            self.board.input.square = Point.parse(lesson.square)
