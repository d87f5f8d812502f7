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
        return f"You found a better move for {self._solved} of {len(self._mistakes)}."

    @property
    def view(self) -> DrillView:
        is_last = self._index + 1 == len(self._mistakes)
        label = "Skip" if not self._is_answered else "Finish" if is_last else "Next"
        return DrillView(f"{self._index + 1} of {len(self._mistakes)}", not self._is_answered, self._is_answered, label)

    def attempt(self, move: Move) -> None:
        self._show_after(move)
        self._board.say(Status(f"Checking {move}…"))
        self._judging.start(self._judge(move))

    def give_up(self) -> None:
        mistake, state = self._review.findings[self.at], self._review.game.states[self.at]
        self._judging.cancel()
        self._is_answered = True
        self._show_task(Status(words.lesson(state, mistake)))
        self._board.labelled = words.beside(mistake, mistake.best[0])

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
        self._show_task(Status(f"{before or words.blame(name, mistake)} Find a better move."))
        self._board.labelled = words.beside(mistake, None)

    async def _judge(self, move: Move) -> None:
        mistake, game = self._review.findings[self.at], self._review.game.upto(self.at)
        is_good, lost = await self._platform.run(jobs.try_instead, game, mistake, move)
        if not is_good:
            self._ask(
                "That is the move that was played." if move == mistake.own[0] else f"{move} loses {points(lost)}."
            )
            return
        self._is_answered, self._solved = True, self._solved + 1
        praise = f"is nearly as good as {mistake.best[0]}" if lost else "is as good as any move here"
        self._board.say(Status(f"Yes: {move} {'is the best move' if move == mistake.best[0] else praise}."))
        reason = game.kind.advice().contrast(game.state, move, mistake.own[0])
        self._board.tell(f"It {reason}." if reason else "")

    def _show_task(self, status: Status) -> None:
        self._board.show(Scene(self._review.game.upto(self.at), self._names, active=not self._is_answered))
        self._board.say(status)

    def _show_after(self, move: Move) -> None:
        self._board.show(Scene(self._review.game.upto(self.at).play(move), self._names), animate=1)
        self._board.labelled = ()
