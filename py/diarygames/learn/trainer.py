"""The trainer: a puzzle level, the next puzzle, and how each theme is going. All follow from the stored trials."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from math import hypot
from random import Random
from typing import NamedTuple

from diarygames.learn.puzzles import Puzzle
from diarygames.play.rating import Rating

LUCK = 4.0
"""The standard deviation of a performance at one puzzle, in levels."""
THREE_IN_FOUR = 0.674
"""A performance is more than this many standard deviations below its mean once in four times."""
DAYS_AWAY = 3
"""How long a puzzle that was not solved cleanly stays away."""
ENOUGH = 3
"""The first tries at a theme before it can be called the weakest."""
_TRIAL = re.compile(r"([0-9]{1,7}) ([0-9]{1,7}) (\w+) (first|again) (clean|missed)")


class Trial(NamedTuple):
    """One meeting with a puzzle, which its first wrong move, hint or solution settles."""

    day: int
    number: int
    """Its place among all trials."""
    id: str
    is_first: bool
    is_clean: bool

    def __str__(self) -> str:
        when, how = "first" if self.is_first else "again", "clean" if self.is_clean else "missed"
        return f"{self.day} {self.number} {self.id} {when} {how}"


def _in_order(trial: Trial) -> tuple[int, Trial]:
    """The number decides, and not the day, since the clock may have been wrong."""
    return trial.number, trial


def _trials_in(stored: Iterable[str]) -> list[Trial]:
    """In order. A text that is no trial is passed over."""
    found = filter(None, map(_TRIAL.fullmatch, stored))
    trials = (Trial(int(each[1]), int(each[2]), each[3], each[4] == "first", each[5] == "clean") for each in found)
    return sorted(trials, key=_in_order)


def _has_rested(since: int, today: int) -> bool:
    """A day that seems to lie in the future was stored while the clock was wrong, so distance counts either way."""
    return abs(today - since) >= DAYS_AWAY


class PuzzleCounts(NamedTuple):
    clean: int
    tried: int


class Trainer:
    def __init__(
        self, every: Sequence[Puzzle], stored: Iterable[str], tried: Collection[str], solved: Collection[str]
    ) -> None:
        """`tried` and `solved` have puzzles with no trial too, from releases that kept none."""
        self._by_id = {puzzle.id: puzzle for puzzle in every}
        self._trials = [trial for trial in _trials_in(stored) if trial.id in self._by_id]
        self._latest = {name: Trial(0, 0, name, False, name in solved) for name in tried if name in self._by_id}
        self._latest |= {trial.id: trial for trial in self._trials}
        # Two devices may each have had a first try, and the earlier one counts.
        earliest = {trial.id: trial for trial in sorted(self._trials, reverse=True) if trial.is_first}
        self._firsts = {trial.id: trial for trial in sorted(earliest.values(), key=_in_order)}
        self.rating, self.has_rating = Rating(), bool(self._firsts)
        for trial in self._firsts.values():
            self.rating = self.rating.after_trial(self._by_id[trial.id].rung, trial.is_clean, LUCK)

    def trial(self, puzzle: Puzzle, today: int, is_clean: bool) -> Trial | None:
        """The trial to store. None if the puzzle was tried too recently to count, or has been solved cleanly."""
        if puzzle.id in self._latest and not self.is_due(puzzle, today):
            return None
        return Trial(today, len(self._trials) + 1, puzzle.id, puzzle.id not in self._latest, is_clean)

    def was_clean(self, puzzle: Puzzle) -> bool:
        """Whether its latest trial was."""
        return next((trial.is_clean for trial in reversed(self._trials) if trial.id == puzzle.id), False)

    def first_day(self, puzzle: Puzzle) -> int | None:
        return self._firsts[puzzle.id].day if puzzle.id in self._firsts else None

    def is_due(self, puzzle: Puzzle, today: int) -> bool:
        latest = self._latest.get(puzzle.id)
        return latest is not None and not latest.is_clean and _has_rested(latest.day, today)

    def unclean(self) -> list[Puzzle]:
        """The puzzles whose latest trial was not clean, in the order of those trials."""
        return [self._by_id[trial.id] for trial in sorted(self._latest.values(), key=_in_order) if not trial.is_clean]

    def due(self, today: int) -> list[Puzzle]:
        """The puzzles that have come back, the longest away first."""
        return [puzzle for puzzle in self.unclean() if self.is_due(puzzle, today)]

    @property
    def suitable_level(self) -> float:
        return self.rating.mean - THREE_IN_FOUR * hypot(self.rating.deviation, LUCK)

    def choose(self, today: int, chance: Random, theme: str = "", other_than: str = "") -> Puzzle:
        """Repeats take turns with new puzzles, so that a week away does not end in a long row of repeats."""
        fitting = {
            name: puzzle
            for name, puzzle in self._by_id.items()
            if name != other_than and (not theme or theme in puzzle.themes)
        }
        due = [puzzle for puzzle in self.due(today) if puzzle.id in fitting]
        pool = [puzzle for puzzle in fitting.values() if puzzle.day is None]
        new = [puzzle for puzzle in pool if puzzle.id not in self._latest]
        if due and (not new or not self._trials or self._trials[-1].is_first):
            return due[0]
        level = self.suitable_level
        if new:
            return min(new, key=lambda puzzle: abs(puzzle.rung - level) + chance.random())
        return chance.choice(pool)

    def tally(self, theme: str) -> PuzzleCounts:
        firsts = [trial.is_clean for trial in self._firsts.values() if theme in self._by_id[trial.id].themes]
        return PuzzleCounts(sum(firsts), len(firsts))

    def weakest(self, themes: Iterable[str]) -> str | None:
        """The theme with the smallest share of clean first tries, once there are two to compare."""
        tallies = {theme: self.tally(theme) for theme in themes}
        shares = {theme: clean / tried for theme, (clean, tried) in tallies.items() if tried >= ENOUGH}
        return min(shares, key=shares.__getitem__) if len(set(shares.values())) > 1 else None


class MistakeRepeats:
    """When a player's own mistakes are set: some days after each was found or last missed, until a trial is clean."""

    def __init__(self, stored: Iterable[str]) -> None:
        self._trials = _trials_in(stored)
        self._last_tried = {trial.id: trial.day for trial in self._trials}
        self._put_right = {trial.id for trial in self._trials if trial.is_clean}

    def is_due(self, mistake_id: str, found_on: int, today: int) -> bool:
        return mistake_id not in self._put_right and _has_rested(self._last_tried.get(mistake_id, found_on), today)

    def trial(self, mistake_id: str, today: int, is_clean: bool) -> Trial:
        return Trial(today, len(self._trials) + 1, mistake_id, mistake_id not in self._last_tried, is_clean)
