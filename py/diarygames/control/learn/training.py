"""A player's standing with one game's puzzles: what the two puzzle screens read, and all that they store."""

import time
from random import Random

from diarygames.control.base.device import Device
from diarygames.control.learn.today import days_of, todays_puzzle
from diarygames.core.words import counted
from diarygames.games.game_type import GameType
from diarygames.learn.puzzles import Puzzle, puzzles
from diarygames.learn.streak import HELPED, MISSED, SOLVED
from diarygames.learn.trainer import Trainer
from diarygames.storage import progress

TRIED = "tried"
DAY_SECONDS = 86_400


class Training:
    def __init__(self, device: Device, kind: GameType) -> None:
        self._device, self._kind, self._progress, self._platform = device, kind, device.progress, device.platform
        self._known: tuple[object, Trainer] | None = None

    @property
    def trainer(self) -> Trainer:
        fields = self._progress.document.read()
        if self._known is None or self._known[0] != fields:
            marks, stored = self.marks(), self._progress.ids(progress.trials(self._kind))
            solved = {name for name, mark in marks.items() if mark != TRIED}
            self._known = fields, Trainer(puzzles(self._kind.key), stored, marks, solved)
        return self._known[1]

    def marks(self) -> dict[str, str]:
        """The best that the player has done at each puzzle that they have tried, by its id."""
        lists = {
            progress.hinted: TRIED,
            progress.failed: TRIED,
            progress.solved_with_hint: HELPED,
            progress.solved: SOLVED,
        }
        return {name: mark for listed, mark in lists.items() for name in self._progress.ids(listed(self._kind))}

    def choose(self, theme: str = "", other_than: str = "") -> Puzzle:
        return self.trainer.choose(self._platform.today(), Random(), theme, other_than)

    def address(self, name: str, theme: str = "") -> str:
        return f"#/{self._kind.key}/puzzles/{name}?theme={theme}" if theme else f"#/{self._kind.key}/puzzles/{name}"

    def note_hint(self, puzzle: Puzzle) -> None:
        self._note_trial(puzzle, is_clean=False)
        self._progress.add(progress.hinted(self._kind), puzzle.id)

    def note_miss(self, puzzle: Puzzle, day: int | None) -> None:
        """`day` is the date for which it counts as the puzzle of the day."""
        self._note_trial(puzzle, is_clean=False)
        self._progress.add(progress.failed(self._kind), puzzle.id)
        self._note_try(day, MISSED)

    def note_solution(self, puzzle: Puzzle, day: int | None) -> None:
        self._note_trial(puzzle, is_clean=True)
        is_helped = puzzle.id in self._progress.ids(progress.hinted(self._kind))
        is_helped = is_helped and not self.trainer.was_clean(puzzle)
        self._progress.add((progress.solved_with_hint if is_helped else progress.solved)(self._kind), puzzle.id)
        self._note_try(day, HELPED if is_helped else SOLVED)

    def chat_line(self, puzzle: Puzzle, day: int | None) -> str:
        """Empty until that day's puzzle is solved."""
        solved = None if day is None else days_of(self._device, self._kind).solved.get(day)
        if solved is None:
            return ""
        tries = "at the first try" if solved.number == 1 else f"in {solved.number} tries"
        hint = ", with a hint" if solved.outcome == HELPED else ""
        streak = todays_puzzle(self._device, self._kind).streak
        run = f" Streak: {counted(streak, 'day')}." if streak else ""
        date = f"{date_in_words(solved.day)} {time.gmtime(solved.day * DAY_SECONDS).tm_year}"
        link = self._platform.site() + self.address(puzzle.id)
        return f"{self._kind.name} puzzle, {date}: solved {tries}{hint}.{run} {link}"

    def _note_trial(self, puzzle: Puzzle, is_clean: bool) -> None:
        if trial := self.trainer.trial(puzzle, self._platform.today(), is_clean):
            self._progress.add(progress.trials(self._kind), str(trial))

    def _note_try(self, day: int | None, outcome: str) -> None:
        days = days_of(self._device, self._kind)
        if day is not None and day not in days.solved:
            tried = days.next_try(day, outcome, self._platform.zone())
            self._progress.add(progress.daily_tries(self._kind), str(tried))


def date_in_words(day: int) -> str:
    """
    >>> date_in_words(0)
    '1 Jan'
    """
    return time.strftime("%d %b", time.gmtime(day * DAY_SECONDS)).lstrip("0")
