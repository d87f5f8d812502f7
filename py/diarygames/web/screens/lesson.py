"""A game's lessons, one after another."""

from pyscript import document

from diarygames.core import Move, Point
from diarygames.games.catalog import game_named
from diarygames.learn.lessons import lessons
from diarygames.records.game import Game
from diarygames.web import invitation
from diarygames.web.board.widget import Scene
from diarygames.web.platform import navigation
from diarygames.web.platform.dom import Element, by_id, clone, is_shown, speak
from diarygames.web.platform.navigation import Route
from diarygames.web.screens.board import BoardScreen
from diarygames.web.teaching import progress


class Lessons(BoardScreen):
    _game: Game

    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self._kind = game_named(route.parts[0])
        self._lessons = lessons(self._kind.key)
        self._list = f"{self._kind.key}-lessons"
        self._at = 0
        self._is_done = False
        self._hands: Element = None
        """Where the focus was when the last task was done."""

    def enter(self) -> None:
        """Open the lesson that the address names, or else the first that is not done."""
        ids, done = [lesson.id for lesson in self._lessons], progress.ids(self._list)
        wanted = [each for each in self.route.parts[2:] if each in ids] + [each for each in ids if each not in done]
        self._open(ids.index(wanted[0]) if wanted else 0)

    def _open(self, at: int, ended: Game | None = None) -> None:
        self._at, self._is_done, lesson = at, False, self._lessons[at]
        self._game = ended if ended and lesson.goes_on else lesson.start()
        navigation.rename(f"#/{self._kind.key}/learn/{lesson.id}")
        self.take_stage("lesson", lesson.title)
        self.stage.show(Scene(self._game, self._game.names, active=not lesson.choices, aids=not lesson.choices))
        self.stage.say(f"{lesson.idea} {lesson.task}", unseen=f"Lesson {at + 1} of {len(self._lessons)}.")
        self.stage.point_out(rings=lesson.ringed)
        by_id("choices").replaceChildren(*(clone("choice", label=choice) for choice in lesson.choices))
        self._show_buttons()

    def _show_buttons(self) -> None:
        is_last = self._at == len(self._lessons) - 1
        bar, onward = by_id("lesson-progress"), by_id("lesson-next")
        bar.max, bar.value = len(self._lessons), self._at + self._is_done
        onward.textContent = "Play" if is_last else "Next" if self._is_done else "Skip"
        onward.classList.toggle("onward", self._is_done)
        by_id("lesson-back").disabled = self._at == 0
        by_id("lesson-show").disabled = self._is_done

    def refresh(self) -> None:
        self.stage.easel.redraw()

    def on_move(self, move: Move) -> None:
        lesson = self._lessons[self._at]
        if fault := lesson.fault(move):
            self.stage.show(Scene(self._game, self._game.names, active=True))
            self.stage.point_out(f"Try again. {lesson.task}", lesson.ringed)
            self.stage.refuse(fault)
            return
        before, self._game = self._game.state, self._game.play(move)
        self._finish(animate=1, unseen=self._kind.board.narrate(before, move, self._game.names))

    def do_choose(self, button: Element) -> None:
        lesson = self._lessons[self._at]
        if fault := lesson.fault(button.textContent):
            self.stage.point_out(f"Try again. {lesson.task}")
            self.stage.refuse(fault)
            return
        self._finish()

    def _finish(self, animate: float = 0, unseen: str = "") -> None:
        lesson, self._is_done = self._lessons[self._at], True
        progress.add(self._list, lesson.id)
        if lesson is self._lessons[-1]:
            invitation.withdraw(self._kind)
        self._hands = document.activeElement
        self.stage.show(Scene(self._game, self._game.names), animate)
        self.stage.say(f"✓ {lesson.done}", unseen=unseen)
        by_id("choices").replaceChildren()
        self._show_buttons()
        by_id("lesson-next").focus()
        if lesson.square:
            self.stage.point_at(Point.parse(lesson.square))

    def do_show_me(self, button: Element) -> None:
        lesson = self._lessons[self._at]
        if lesson.choices:
            self._finish()
            return
        move = lesson.example(self._game)
        note = f"Choose {move.start}, and then {move.end}."
        self.stage.point_out(note, arrow=move)
        speak(note)

    def do_previous(self, button: Element) -> None:
        self._open(self._at - 1)

    def do_next(self, button: Element) -> None:
        if self._at == len(self._lessons) - 1:
            self.do_play(button)
            return
        was_done = self._is_done
        self._open(self._at + 1, self._game if was_done else None)
        if choice := by_id("choices").firstElementChild:
            choice.focus()
        elif was_done:
            is_typing = self._hands == by_id("move") and is_shown(self._hands)
            by_id("move" if is_typing else "board").focus()

    def do_play(self, button: Element) -> None:
        invitation.withdraw(self._kind)
        navigation.go(f"#/{self._kind.key}", replace=True)
