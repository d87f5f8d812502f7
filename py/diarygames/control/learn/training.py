"""A player's standing with one game's puzzles: what the two puzzle screens read, and all that they store."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from diarygames.control.base.device import Device
from diarygames.control.learn.exercise import MISTAKE
from diarygames.control.learn.today import days_of
from diarygames.core import Move, RecordError
from diarygames.games.game_type import GameType
from diarygames.learn.puzzles import Puzzle, puzzles
from diarygames.learn.streak import HELPED, MISSED, SOLVED
from diarygames.learn.trainer import MistakeRepeats, Trainer
from diarygames.records.new import new_game
from diarygames.storage.player import progress
from diarygames.storage.player.mistakes import ClearMistake, clear_mistakes

TRIED = "tried"
_MARKS = {progress.hinted: TRIED, progress.failed: TRIED, progress.solved_with_hint: HELPED, progress.solved: SOLVED}
"""The mark that each stored list gives a puzzle, from the worst to the best."""


@lru_cache(maxsize=2)
def _marks(marked: tuple[frozenset[str], ...]) -> Mapping[str, str]:
    return {name: mark for names, mark in zip(marked, _MARKS.values(), strict=True) for name in names}


@lru_cache(maxsize=2)
def _trainer(game: str, trials: frozenset[str], marked: tuple[frozenset[str], ...]) -> Trainer:
    marks = _marks(marked)
    return Trainer(puzzles(game), trials, marks, {name for name, mark in marks.items() if mark != TRIED})


@lru_cache(maxsize=256)
def _legal_moves(game: str, position: str) -> frozenset[Move]:
    try:
        return frozenset(new_game(game, None, StartPosition=position).state.legal_moves())
    except RecordError:
        return frozenset()


def can_be_set(mistake: ClearMistake) -> bool:
    """False for a damaged mistake, such as an import may bring."""
    return {mistake.played, *mistake.better} <= _legal_moves(mistake.kind.key, mistake.position)


class Training:
    def __init__(self, device: Device, kind: GameType) -> None:
        self._device, self._kind, self._progress, self._platform = device, kind, device.progress, device.platform

    @property
    def trainer(self) -> Trainer:
        return _trainer(self._kind.key, self._progress.ids(progress.trials(self._kind)), self._marked())

    def marks(self) -> Mapping[str, str]:
        """The best that the player has done at each puzzle that they have tried, by its id."""
        return _marks(self._marked())

    def _marked(self) -> tuple[frozenset[str], ...]:
        return tuple(self._progress.ids(listed(self._kind)) for listed in _MARKS)

    def choose(self, theme: str = "", other_than: str = "") -> Puzzle:
        return self.trainer.choose(self._platform.today(), Random(), theme, other_than)

    def next_name(self, theme: str = "", after: str = "") -> str:
        """What to solve next, as an address names it. The player's own mistakes take turns with puzzles."""
        if not theme and not after.startswith(MISTAKE) and (due := self.due_mistakes()):
            return MISTAKE + Random().choice(due).id
        return self.choose(theme, other_than=after).id

    def mistakes(self) -> list[ClearMistake]:
        return clear_mistakes(self._device.store, self._kind)

    def due_mistakes(self) -> list[ClearMistake]:
        repeats, today = self._repeats(), self._platform.today()
        return [each for each in self.mistakes() if repeats.is_due(each.id, each.day, today) and can_be_set(each)]

    def note_mistake_trial(self, mistake: ClearMistake, is_clean: bool) -> None:
        """Only the first outcome counts, after which the mistake is no longer due."""
        repeats, today = self._repeats(), self._platform.today()
        if repeats.is_due(mistake.id, mistake.day, today):
            self._progress.add(progress.mistake_trials(self._kind), str(repeats.trial(mistake.id, today, is_clean)))

    def _repeats(self) -> MistakeRepeats:
        return MistakeRepeats(self._progress.ids(progress.mistake_trials(self._kind)))

    def missed(self) -> list[Puzzle]:
        """The puzzles that have come back, and then those that were tried and never solved, the latest first."""
        trainer, marks = self.trainer, self.marks()
        due = trainer.due(self._platform.today())
        return due + [each for each in trainer.unclean()[::-1] if marks.get(each.id) == TRIED and each not in due]

    def note_hint(self, puzzle: Puzzle, day: int | None) -> None:
        """Here and below, `day` is the date for which it counts as the puzzle of the day."""
        with self._device.store.together():
            self._note_trial(puzzle, is_clean=False)
            self._progress.add(progress.hinted(self._kind), puzzle.id)
            if day is not None:
                self._progress.add(progress.hinted_days(self._kind), str(day))

    def note_miss(self, puzzle: Puzzle, day: int | None) -> None:
        with self._device.store.together():
            self._note_trial(puzzle, is_clean=False)
            self._progress.add(progress.failed(self._kind), puzzle.id)
            self._note_try(day, MISSED)

    def note_solution(self, puzzle: Puzzle, day: int | None) -> None:
        with self._device.store.together():
            self._note_trial(puzzle, is_clean=True)
            is_hinted = puzzle.id in self._progress.ids(progress.hinted(self._kind))
            is_helped = is_hinted and not self.trainer.was_clean(puzzle)
            self._progress.add((progress.solved_with_hint if is_helped else progress.solved)(self._kind), puzzle.id)
            if day is not None:
                self._note_try(day, HELPED if is_hinted and self._was_hinted_on(puzzle, day) else SOLVED)

    def _was_hinted_on(self, puzzle: Puzzle, day: int) -> bool:
        """The calendar comes round again, and a hint counts only for its own date.

        Earlier releases did not store that date. It is known all the same where the puzzle was new to the player.
        """
        first = self.trainer.first_day(puzzle)
        is_new = first is not None and abs(first - day) <= 1
        return is_new or str(day) in self._progress.ids(progress.hinted_days(self._kind))

    def _note_trial(self, puzzle: Puzzle, is_clean: bool) -> None:
        if trial := self.trainer.trial(puzzle, self._platform.today(), is_clean):
            self._progress.add(progress.trials(self._kind), str(trial))

    def _note_try(self, day: int | None, outcome: str) -> None:
        days = days_of(self._device, self._kind)
        if day is not None and day not in days.solved:
            tried = days.next_try(day, outcome, self._platform.zone())
            self._progress.add(progress.daily_tries(self._kind), str(tried))
