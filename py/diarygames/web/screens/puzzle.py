"""A game's puzzles: the list of them, and solving one."""

import asyncio
import time

from pyscript import window

from diarygames.core import Move, RecordError
from diarygames.core.words import counted
from diarygames.games.catalog import game_named
from diarygames.learn.hints import hint_for
from diarygames.learn.puzzles import GRADES, Attempt, Puzzle, puzzle_named, puzzle_of_the_day, puzzles
from diarygames.web.board.widget import Scene
from diarygames.web.opponent import PAUSE_SECONDS
from diarygames.web.platform import navigation
from diarygames.web.platform import worker as background
from diarygames.web.platform.dom import Element, by_id, clone
from diarygames.web.platform.navigation import Route
from diarygames.web.screens.board import BoardScreen
from diarygames.web.screens.screen import Screen
from diarygames.web.teaching import progress, show_hint


def _today() -> int:
    """Days since 1970, by the player's own calendar."""
    now = window.Date.new()
    return int(window.Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) // 86_400_000)


def _number(game: str, puzzle: Puzzle) -> int:
    return [each for each in puzzles(game) if each.grade == puzzle.grade].index(puzzle) + 1


def _title(game: str, puzzle: Puzzle) -> str:
    return f"{puzzle.grade.title()} {_number(game, puzzle)}"


def _standing(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


class PuzzleList(Screen):
    def enter(self) -> None:
        kind = game_named(self.route.parts[0])
        by_id("puzzles-title").textContent = f"{kind.name} puzzles"
        self.refresh()
        self.reveal("puzzles", f"{kind.name} puzzles")

    def refresh(self) -> None:
        game = self.route.parts[0]
        solved, helped = progress.ids(f"{game}-solved"), progress.ids(f"{game}-solved-with-hint")
        marks = dict.fromkeys(helped, "solved with a hint") | dict.fromkeys(solved, "solved")
        groups = []
        for grade in GRADES:
            own = [puzzle for puzzle in puzzles(game) if puzzle.grade == grade]
            tally = f"{sum(puzzle.id in marks for puzzle in own)} of {len(own)} solved"
            groups.append(clone("puzzle-grade", grade=grade.title(), tally=tally))
            for number, puzzle in enumerate(own, 1):
                tile = clone("puzzle-tile", number=number)
                link = tile.firstElementChild
                link.href = f"#/{game}/puzzles/{puzzle.id}"
                link.className = "solved" if puzzle.id in solved else "helped" if puzzle.id in helped else ""
                link.setAttribute("aria-label", f"{grade} {number}, {marks.get(puzzle.id, 'not solved')}")
                groups[-1].lastElementChild.append(tile)
        by_id("puzzle-grades").replaceChildren(*groups)
        daily = puzzle_of_the_day(game, _today())
        by_id("daily").href = f"#/{game}/puzzles/{daily.id}"
        by_id("daily-name").textContent = _title(game, daily) + ", solved" * (daily.id in marks)


class Solving(BoardScreen):
    _attempt: Attempt

    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self._key = route.parts[0]
        self._task: asyncio.Future[None] | None = None
        self._way: Move | None = None
        """A move that reaches the goal from here."""
        self._presses = 0
        self._is_helped = False

    def enter(self) -> None:
        try:
            puzzle = puzzle_named(self._key, self.route.parts[2])
        except RecordError as error:
            self.show_problem("No such puzzle", str(error))
            return
        self.take_stage("puzzle", _title(self._key, puzzle))
        self.stage.lead_back("Puzzles", f"#/{self._key}/puzzles")
        self._begin(puzzle)
        background.warm_up()

    def leave(self) -> None:
        self._cancel()
        super().leave()

    def refresh(self) -> None:
        self.stage.easel.redraw()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def _begin(self, puzzle: Puzzle) -> None:
        self._cancel()
        self._attempt, self._way = Attempt.begin(puzzle), puzzle.solutions[0]
        self._show()
        game, solver = self._attempt.start, self._attempt.solver
        has_colour = game.kind.board.seat_ink(solver) != "ink"
        side = f"You are {game.state.seat_names[solver]}. " if has_colour else ""
        target = f" Go from {_standing(self._attempt.lead)} to {_standing(puzzle.lead)}." if puzzle.turns else ""
        self._say(f"{side}{puzzle.goal}{target}")

    @property
    def _names(self) -> list[str]:
        return ["You" if seat == self._attempt.solver else name for seat, name in enumerate(self._attempt.game.names)]

    def _say(self, news: str) -> None:
        game = self._attempt.game
        self.stage.say(news, unseen=game.kind.board.aside(game.state))

    def _last_move(self) -> str:
        game = self._attempt.game
        return game.kind.board.narrate(game.states[-2], game.moves[-1], self._names)

    def _show(self, animate: float = 0) -> None:
        self._presses = 0
        self.stage.show(Scene(self._attempt.game, self._names, active=self._way is not None), animate)
        by_id("puzzle-hint").disabled = self._way is None
        for name in ("puzzle-retry", "puzzle-next"):
            by_id(name).classList.remove("onward")

    def on_move(self, move: Move) -> None:
        self._attempt, self._way = self._attempt.play(move), None
        self._show(animate=1)
        if self._attempt.is_finished:
            self._conclude()
            return
        self._say(self._last_move())
        self._task = asyncio.ensure_future(self._defend())

    async def _defend(self) -> None:
        attempt, due = self._attempt, time.monotonic() + PAUSE_SECONDS
        job = "diarygames.learn.puzzles:defend"
        replies, way = await background.run(
            job, attempt.game.dump(), attempt.solver, attempt.turns_left, attempt.puzzle.lead
        )
        for reply in replies:
            await asyncio.sleep(max(due - time.monotonic(), 0))
            self._attempt, due = self._attempt.play(reply), time.monotonic() + PAUSE_SECONDS
            if reply != replies[-1]:
                self._show(animate=1)
        self._way = Move.parse(way) if way else None
        self._show(animate=bool(replies))
        if not way:
            self._conclude()
            return
        left = self._attempt.turns_left
        togo = attempt.puzzle.lead - self._attempt.lead
        need = f"Now gain {togo} in {counted(left, 'turn')}." if left and togo > 0 else "Keep going."
        self._say(f"{self._last_move()} {need}")

    def _conclude(self) -> None:
        attempt, button = self._attempt, by_id("puzzle-retry")
        if attempt.is_solved:
            progress.add(f"{self._key}-solved{'-with-hint' * self._is_helped}", attempt.puzzle.id)
            self.stage.say(self._last_move(), headline="Solved")
            button = by_id("puzzle-next")
        else:
            short = f"That is {attempt.puzzle.lead - self._attempt.lead} short of the goal."
            self.stage.say("")
            self.stage.refuse(
                f"{self._last_move()} {short if attempt.is_finished else 'The goal is out of reach now.'}"
            )
        button.classList.add("onward")
        button.focus()

    def do_hint(self, button: Element) -> None:
        if self._way:
            self._presses, self._is_helped = self._presses + 1, True
            show_hint(self.stage, hint_for(self._attempt.game.state, self._way), in_full=self._presses > 1)

    def do_retry(self, button: Element) -> None:
        self._begin(self._attempt.puzzle)
        by_id("board").focus()

    def do_next(self, button: Element) -> None:
        """The next puzzle that is not solved yet, or else the list."""
        every = puzzles(self._key)
        at = every.index(self._attempt.puzzle)
        done = progress.ids(f"{self._key}-solved") | progress.ids(f"{self._key}-solved-with-hint")
        waiting = [f"/{puzzle.id}" for puzzle in every[at + 1 :] + every[:at] if puzzle.id not in done]
        navigation.go(f"#/{self._key}/puzzles{waiting[0] if waiting else ''}", replace=True)
