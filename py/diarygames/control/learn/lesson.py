"""A game's lessons, one after another."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.board.controller import BoardScreenController, Status
from diarygames.control.board.scene import Scene
from diarygames.core import Move, Point
from diarygames.games.game_type import GameType
from diarygames.i18n import you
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
    """Just now."""
    leads_on: bool
    can_go_back: bool
    can_show: bool
    next_label: str


class LessonController(BoardScreenController):
    _game: Game

    @property
    def _names(self) -> list[str]:
        """A lesson names only the learner's seat."""
        return [you() if f"Player{seat}" in self._game.tags else name for seat, name in enumerate(self._game.names, 1)]

    def __init__(self, device: Device, kind: GameType, wanted: str = "") -> None:
        """Open the lesson with this id, or else the first that is not done."""
        super().__init__(device)
        self._kind, self._lessons = kind, lessons(kind.key)
        ids = [lesson.id for lesson in self._lessons]
        self._done = {*ids} & device.progress.ids(lessons_done(kind))
        first = wanted if wanted in ids else next((each for each in ids if each not in self._done), ids[0])
        game, is_done = device.place_to_return_to((kind.key, first)) or (None, False)
        self._open(ids.index(first), game)
        self.platform.rename(self._address)
        if is_done:
            self._finish()

    @property
    def view(self) -> LessonView:
        is_last, was_done = self._lesson is self._lessons[-1], self._lesson.id in self._done
        return LessonView(
            title=self._lesson.title,
            choices=() if self._is_done else self._lesson.choices,
            done=len(self._done),
            total=len(self._lessons),
            is_done=self._is_done,
            leads_on=was_done,
            can_go_back=self._at > 0,
            can_show=not self._is_done,
            next_label="Play" if is_last else "Next" if was_done else "Skip",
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
        self.platform.advance(self._address)

    def go_on(self) -> None:
        if self._lesson is self._lessons[-1]:
            self.start_playing()
        else:
            goes_on = self._is_done and self._lessons[self._at + 1].goes_on
            self._open(self._at + 1, self._game if goes_on else None)
            self.platform.advance(self._address)

    def start_playing(self) -> None:
        self.device.settings.set(knows(self._kind), True)
        self.device.go(f"#/{self._kind.key}")

    @property
    def _address(self) -> str:
        return f"#/{self._kind.key}/learn/{self._lesson.id}"

    def _open(self, at: int, game: Game | None = None) -> None:
        lesson = self._lessons[at]
        self._at, self._lesson, self._game, self._is_done = at, lesson, game or lesson.start(), False
        self.device.keep_place((self._kind.key, lesson.id), (self._game, False))
        self.board.show(Scene(self._game, self._names, active=not lesson.choices, aids=not lesson.choices))
        self.board.say(Status(f"{lesson.idea} {lesson.task}", unseen=f"Lesson {at + 1} of {len(self._lessons)}."))
        note = "✓ You have done every lesson." if len(self._done) == len(self._lessons) else "✓ You have done this one."
        self.board.point_out(note if lesson.id in self._done else "", lesson.ringed)

    def _try_again(self, fault: str) -> None:
        self.board.point_out(f"Try again. {self._lesson.task}", self._lesson.ringed)
        self.board.refuse(fault)

    def _finish(self, has_moved: bool = False) -> None:
        lesson, scene, self._is_done = self._lesson, Scene(self._game, self._names), True
        self.device.progress.add(lessons_done(self._kind), lesson.id)
        self.device.keep_place((self._kind.key, lesson.id), (self._game, True))
        self._done.add(lesson.id)
        if lesson is self._lessons[-1]:
            self.device.settings.set(knows(self._kind), True)
        self.board.show(scene, animate=has_moved)
        self.board.say(Status(f"✓ {lesson.done}", unseen=scene.last_move() if has_moved else ""))
        if lesson.square:
            self.board.input.square = Point.parse(lesson.square)
