"""A lesson: one of the course, which ends in a short game, or one that leads to puzzles or back to the rules."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.board.controller import BoardScreenController, Status
from diarygames.control.board.scene import Scene
from diarygames.control.learn.exercise import NEXT, names_for_learner, puzzle_address
from diarygames.control.play.opponent import PAUSE_AFTER_SCORE_SECONDS
from diarygames.control.play.starting import address_of_short_game
from diarygames.core import Move, Point
from diarygames.core.words import unseen
from diarygames.games.game_type import GameType
from diarygames.i18n import _, is_you, join_list, pgettext, sentences
from diarygames.learn.lessons import Lesson, LessonStep, course, lessons
from diarygames.records.game import Game
from diarygames.storage.player.progress import lessons_done
from diarygames.storage.player.settings import knows


class Answer(NamedTuple):
    value: str
    label: str


class LessonView(NamedTuple):
    title: str
    choices: Sequence[Answer]
    in_course: bool
    done: int
    total: int
    is_done: bool
    """Just now."""
    leads_on: bool
    can_go_back: bool
    can_show: bool
    next_label: str


class LessonController(BoardScreenController):
    _lesson: Lesson
    _game: Game
    _steps_done: int

    def __init__(self, device: Device, kind: GameType, wanted: str = "") -> None:
        """Open the lesson with this id, or else the course's first that is not done."""
        super().__init__(device)
        self._kind, self._course, self._replying = kind, course(kind.key), self.new_task()
        named = [lesson for lesson in lessons(kind.key) if lesson.id == wanted]
        lesson = (named or [each for each in self._course if not self._was_done(each)] or self._course)[0]
        self._open(lesson, device.place_to_return_to(lesson.address))
        self.platform.rename(lesson.address)

    @property
    def view(self) -> LessonView:
        lesson, step = self._lesson, self._step
        return LessonView(
            title=_(lesson.title),
            choices=[Answer(choice, _(choice)) for choice in step.choices] if step else (),
            in_course=lesson in self._course,
            done=sum(map(self._was_done, self._course)),
            total=len(self._course),
            is_done=step is None,
            leads_on=self._was_done(lesson),
            can_go_back=lesson in self._course[1:],
            can_show=step is not None and not self._replying.is_running,
            next_label=self._next_label(),
        )

    def play(self, move: Move) -> None:
        assert self._step
        if self._step.accepts(move):
            self._advance(self._step, self._game.play(move))
        else:
            self.board.show(self.board.scene)
            self._point_out(self._step, shows_move=not self._step.fault(move))
            self.board.refuse(self._refusal(self._step, move))

    def choose(self, choice: str) -> None:
        if self._step and self._step.accepts(choice):
            self._advance(self._step, self._game)
        elif self._step:
            self.board.refuse(_(self._step.fault(choice)))

    def show_me(self) -> None:
        if self._step and self._step.choices:
            self.choose(self._step.answers)
        elif self._step:
            self._point_out(self._step, shows_move=True)
            self.platform.announce(self._move_in_words(self._step))

    def go_back(self) -> None:
        self._turn_to(self._course.index(self._lesson) - 1)

    def go_on(self) -> None:
        lesson = self._lesson
        if lesson.theme:
            self.device.go(puzzle_address(self._kind, NEXT, lesson.theme))
        elif lesson not in self._course:
            self.device.go(f"#/{self._kind.key}/rules")
        elif lesson is self._course[-1]:
            self.start_playing()
        else:
            self._turn_to(self._course.index(lesson) + 1)

    def start_playing(self) -> None:
        self.device.settings.set(knows(self._kind), True)
        self.device.go(address_of_short_game(self.device, self._kind))

    @property
    def _step(self) -> LessonStep | None:
        """None once the lesson is done."""
        return next(iter(self._lesson.steps[self._steps_done :]), None)

    def _was_done(self, lesson: Lesson) -> bool:
        return lesson.id in self.device.progress.ids(lessons_done(self._kind))

    def _next_label(self) -> str:
        lesson = self._lesson
        if lesson not in self._course:
            return _("Puzzles") if lesson.theme else _("Rules")
        if lesson is self._course[-1]:
            return _("Play")
        # Translators: A button that leaves out one lesson.
        return _("Next") if self._was_done(lesson) else pgettext("lesson", "Skip")

    def _turn_to(self, at: int) -> None:
        self._open(self._course[at])
        self.platform.advance(self._lesson.address)

    def _open(self, lesson: Lesson, place: tuple[Game, int] | None = None) -> None:
        start = lesson.start()
        # In a question about a finished position, the learner has the first seat.
        self._names = names_for_learner(start, 0 if lesson.steps[0].choices else start.state.mover)
        self._lesson = lesson
        self._move_to(*(place or (start, 0)))
        self._present(has_moved=False)

    def _move_to(self, game: Game, steps_done: int) -> None:
        self._replying.cancel()
        self._game, self._steps_done = game, steps_done
        self.device.keep_place(self._lesson.address, (game, steps_done))

    def _advance(self, step: LessonStep, game: Game) -> None:
        self._move_to(game.play_all(step.reply.split()), self._steps_done + 1)
        if step.reply:
            self.board.show(scene := Scene(game, self._names), animate=True)
            self.board.say(Status(scene.last_move()))
            self._replying.start(self._show_reply())
            return
        self.device.progress.add(lessons_done(self._kind), self._lesson.id)
        if self._lesson is self._course[-1]:
            self.device.settings.set(knows(self._kind), True)
        self._present(has_moved=not step.choices)

    async def _show_reply(self) -> None:
        await asyncio.sleep(PAUSE_AFTER_SCORE_SECONDS)
        self._present(has_moved=True)

    def _present(self, has_moved: bool) -> None:
        lesson, step = self._lesson, self._step
        is_question = bool(step and step.choices)
        scene = Scene(self._game, self._names, active=bool(step) and not is_question, aids=not is_question)
        lit = [seat for seat, name in enumerate(self._names) if is_you(name)]
        scene = scene._replace(lit=lit, is_simplified=lesson.is_simplified)
        self.board.show(scene, animate=has_moved)
        last_move = scene.last_move() if has_moved else ""
        if step:
            self.board.say(Status(_(step.task), unseen=sentences(last_move, *self._marks_in_words(step))))
            self._point_out(step, shows_move=False)
        else:
            self.board.say(Status(f"✓ {_(lesson.done)}", unseen=last_move))
            if lesson.square:
                self.board.input.square = Point.parse(lesson.square)

    def _point_out(self, step: LessonStep, shows_move: bool) -> None:
        """A worked example always shows its move."""
        marked = [step.example(self._game)] if shows_move or self._lesson.theme else []
        self.board.point_out("", step.ringed, marked)

    def _refusal(self, step: LessonStep, move: Move) -> str:
        if fault := step.fault(move):
            return _(fault)
        return _("Not that one. Try the marked move.") + unseen(f" {self._move_in_words(step)}")

    def _move_in_words(self, step: LessonStep) -> str:
        start, end = step.example(self._game)
        return _("Choose {start}, and then {end}.", start=start, end=end)

    def _marks_in_words(self, step: LessonStep) -> list[str]:
        """What the screen shows besides the task, for a screen reader."""
        said = [_("Ringed: {points}.", points=join_list(step.ringed))] if step.rings else []
        if self._lesson.theme:
            said.append(self._move_in_words(step))
        if self._lesson in self._course:
            number = self._course.index(self._lesson) + 1
            said.append(_("Lesson {number} of {total}.", number=number, total=len(self._course)))
        return said
