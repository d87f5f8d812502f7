"""Chooses the puzzles of the day."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from diarygames.control.learn.today import WEEK
from diarygames.learn.puzzles import DAYS, GRADES, Puzzle

RARE = 60
"""A theme with no more puzzles than this keeps them all for the trainer."""


def with_days(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Each weekday draws from its own band of levels. Raises ValueError if the days are fixed, or a band is short."""
    if any(puzzle.day is not None for puzzle in puzzles):
        raise ValueError("The calendar is fixed already. Players' links and streaks depend on it.")
    # Only puzzles whose id is their serial number. The others were released before the calendar, so players know them.
    fresh = [puzzle for number, puzzle in enumerate(puzzles, 1) if puzzle.id == str(number)]
    counts = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    fresh = [puzzle for puzzle in fresh if all(counts[theme] > RARE for theme in puzzle.themes)]
    rng, weeks, days = Random(0), DAYS // len(WEEK), {}
    for grade, levels in GRADES.items():
        weekdays = [weekday for weekday, name in enumerate(WEEK) if name == grade]
        # A day's puzzle should have more to it than one move.
        band = [puzzle for puzzle in fresh if puzzle.rung in levels and puzzle.turns != 1]
        if len(band) < weeks * len(weekdays):
            raise ValueError(f"The calendar needs {weeks * len(weekdays)} {grade} puzzles, and there are {len(band)}.")
        drawn = sorted(rng.sample(band, weeks * len(weekdays)), key=lambda puzzle: puzzle.rung)
        for at, weekday in enumerate(weekdays):
            for week, puzzle in enumerate(rng.sample(drawn[at * weeks : (at + 1) * weeks], weeks)):
                days[puzzle.id] = week * len(WEEK) + weekday
    return [puzzle._replace(day=days.get(puzzle.id)) for puzzle in puzzles]
