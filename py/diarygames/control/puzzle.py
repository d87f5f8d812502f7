"""Solving a puzzle."""

from typing import NamedTuple

from diarygames.control import jobs
from diarygames.control.board import BoardScreenController, Status
from diarygames.control.device import Device
from diarygames.control.opponent import PAUSE_SECONDS, now, sleep_until
from diarygames.control.problem import problem
from diarygames.control.puzzles import SOLVED, puzzle_address, puzzle_marks, puzzle_title
from diarygames.control.scene import Scene
from diarygames.core import Move
from diarygames.core.words import counted
from diarygames.games.game_type import GameType
from diarygames.learn.hints import hint_for
from diarygames.learn.puzzles import Attempt, puzzle_named, puzzles
from diarygames.storage.progress import failed, hinted, solved, solved_with_hint


class PuzzleView(NamedTuple):
    title: str
    list_address: str
    is_open: bool
    can_hint: bool
    is_solved: bool
    has_failed: bool


class PuzzleController(BoardScreenController):
    def __init__(self, device: Device, kind: GameType, puzzle_id: str) -> None:
        super().__init__(device)
        with problem("No such puzzle"):
            self._puzzle = puzzle_named(kind.key, puzzle_id)
        self._kind, self._title = kind, puzzle_title(kind, self._puzzle)
        self._defending = self.new_task()
        self._way: Move | None = None
        """A move that reaches the goal from here."""
        self._is_nudged = False
        attempt: Attempt | None = device.place_to_return_to(self._puzzle)
        if attempt and attempt.game != attempt.start:
            self._go_on_from(attempt)
        else:
            self.retry()
        self.platform.warm_up()

    @property
    def view(self) -> PuzzleView:
        is_solved = self._attempt.is_solved
        has_failed = self._is_concluded and not is_solved
        return PuzzleView(
            self._title,
            f"#/{self._kind.key}/puzzles",
            not self._is_concluded,
            self._way is not None,
            is_solved,
            has_failed,
        )

    def retry(self) -> None:
        self._defending.cancel()
        puzzle, attempt = self._puzzle, Attempt.begin(self._puzzle)
        self._show(attempt, puzzle.solutions[0])
        has_colour = self._kind.board.seat_ink(attempt.solver) != "ink"
        side = f"You are {attempt.game.state.seat_names[attempt.solver]}. " if has_colour else ""
        target = f" Go from {_standing(attempt.lead)} to {_standing(puzzle.lead)}." if puzzle.turns else ""
        self._say(f"{side}{puzzle.goal}{target}")

    def play(self, move: Move) -> None:
        self._go_on_from(self._attempt.play(move), animate=1)

    def _go_on_from(self, attempt: Attempt, animate: float = 0) -> None:
        self._show(attempt, animate=animate)
        if self._attempt.is_finished:
            self._conclude()
        else:
            self._say(self.board.scene.last_move())
            self._defending.start(self._defend())

    def ask_for_hint(self) -> None:
        if self._way:
            self.board.show_hint(hint_for(self._attempt.game.state, self._way), in_full=self._is_nudged)
            self._is_nudged = True
            self.device.progress.add(hinted(self._kind), self._puzzle.id)

    def go_on(self) -> None:
        """Go to the next puzzle that is not solved yet, or else to the list."""
        every, marks = puzzles(self._kind.key), puzzle_marks(self.device, self._kind)
        at = every.index(self._puzzle)
        waiting = (each for each in every[at + 1 :] + every[:at] if marks.get(each.id) not in SOLVED)
        self.device.go(next((puzzle_address(self._kind, each) for each in waiting), self.view.list_address))

    async def _defend(self) -> None:
        began = now()
        replies, way = await self.platform.run(jobs.defend, self._attempt)
        for count, reply in enumerate(replies):
            if count:
                self.on_change()
            await sleep_until(began + PAUSE_SECONDS)
            began = now()
            self._show(self._attempt.play(reply), animate=1)
        self._show(self._attempt, way, animate=bool(replies))
        if way:
            left, togo = self._attempt.turns_left, self._puzzle.lead - self._attempt.lead
            need = f"Now gain {togo} in {counted(left, 'turn')}." if left and togo > 0 else "Keep going."
            self._say(f"{self.board.scene.last_move()} {need}")
        else:
            self._conclude()

    def _show(self, attempt: Attempt, way: Move | None = None, animate: float = 0) -> None:
        self._attempt, self._way, self._is_nudged, self._is_concluded = attempt, way, False, False
        self.device.keep_place(self._puzzle, attempt)
        names = ["You" if seat == attempt.solver else name for seat, name in enumerate(attempt.game.names)]
        self.board.show(Scene(attempt.game, names, active=way is not None), animate)

    def _say(self, news: str) -> None:
        self.board.say(Status(news, unseen=self._kind.board.aside(self._attempt.game.state)))

    def _conclude(self) -> None:
        attempt, last, self._is_concluded = self._attempt, self.board.scene.last_move(), True
        if attempt.is_solved:
            is_helped = self._puzzle.id in self.device.progress.ids(hinted(self._kind))
            self.device.progress.add((solved_with_hint if is_helped else solved)(self._kind), self._puzzle.id)
            self.board.say(Status(last, headline="Solved"))
        else:
            self.device.progress.add(failed(self._kind), self._puzzle.id)
            short = f"That is {self._puzzle.lead - attempt.lead} short of the goal."
            self.board.say(Status())
            self.board.refuse(f"{last} {short if attempt.is_finished else 'The goal is out of reach now.'}")


def _standing(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
