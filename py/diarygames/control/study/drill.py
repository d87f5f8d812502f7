"""Learning from mistakes: each is set as a task. What is tried here is not kept."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base import jobs
from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Platform
from diarygames.control.board.controller import BoardController, Status
from diarygames.control.board.scene import Scene
from diarygames.control.study import words
from diarygames.control.study.figures import points
from diarygames.core import Move
from diarygames.core.words import unseen
from diarygames.i18n import _, sentences
from diarygames.learn import wording
from diarygames.learn.review import Review


class DrillView(NamedTuple):
    progress: str = ""
    is_open: bool = False
    is_answered: bool = False
    next_label: str = ""


class Drill:
    def __init__(
        self, platform: Platform, board: BoardController, task: Task, review: Review, mistakes: Sequence[int]
    ) -> None:
        self._platform, self._board, self._judging = platform, board, task
        self._review, self._mistakes, self._names = review, mistakes, board.scene.names
        self._index = self._solved = 0
        self._is_answered = False
        self._ask()

    @property
    def at(self) -> int:
        """How many moves came before the mistake."""
        return self._mistakes[self._index]

    @property
    def tally(self) -> str:
        return _("You found a better move for {solved} of {count}.", solved=self._solved, count=len(self._mistakes))

    @property
    def view(self) -> DrillView:
        is_last = self._index + 1 == len(self._mistakes)
        label = _("Skip") if not self._is_answered else _("Finish") if is_last else _("Next")
        progress = _("{number} of {count}", number=self._index + 1, count=len(self._mistakes))
        return DrillView(progress, not self._is_answered, self._is_answered, label)

    def attempt(self, move: Move) -> None:
        self._show_after(move)
        self._board.say(Status(_("Checking…")))
        self._judging.start(self._judge(move))

    def give_up(self) -> None:
        mistake, state = self._review.findings[self.at], self._review.game.states[self.at]
        self._judging.cancel()
        self._is_answered = True
        self._show_task(Status(words.lesson(state, mistake)))
        self._board.labelled = wording.beside(mistake.own[0], mistake.best[0])

    def go_on(self) -> bool:
        """Returns whether there was another."""
        self._judging.cancel()
        if self._index + 1 == len(self._mistakes):
            return False
        self._index, self._is_answered = self._index + 1, False
        self._ask()
        return True

    def _ask(self, before: str = "") -> None:
        mistake, name = self._review.findings[self.at], self._names[self._review.game.states[self.at].mover]
        self._show_task(Status(sentences(before or words.blame(name, mistake), _("Find a better move."))))
        self._board.labelled = wording.beside(mistake.own[0], None)

    async def _judge(self, move: Move) -> None:
        mistake, game = self._review.findings[self.at], self._review.game.upto(self.at)
        is_good, lost = await self._platform.run(jobs.try_instead, game, mistake, move)
        if move == mistake.own[0]:
            self._ask(_("That is the move that was played."))
        elif not is_good:
            self._ask(_("That move would cost {points} points.", points=points(lost)))
        else:
            self._is_answered, self._solved = True, self._solved + 1
            praise = _("Yes, that is nearly the best move.") if lost else _("Yes, there is no better move.")
            self._board.say(Status(sentences(unseen(_("The move was {move}.", move=move)), praise)))
            self._board.tell(wording.why_better(game.state, mistake.own[0], move))

    def _show_task(self, status: Status) -> None:
        self._board.show(Scene(self._review.game.upto(self.at), self._names, active=not self._is_answered))
        self._board.say(status)

    def _show_after(self, move: Move) -> None:
        self._board.show(Scene(self._review.game.upto(self.at).play(move), self._names), animate=1)
        self._board.labelled = ()
