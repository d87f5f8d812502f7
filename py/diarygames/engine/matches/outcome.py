"""What the games of a match add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt

from diarygames.engine.matches.schedule import Played, Schedule
from diarygames.records.game import Game

Z_SCORE = 1.96
"""The standard deviations on each side of a 95% interval."""


@dataclass(frozen=True)
class Outcome:
    shares: tuple[float, ...]
    """Each player's share of the wins. Seats that win together divide the game."""
    intervals: tuple[tuple[float, float], ...]
    games: tuple[Game, ...] = field(repr=False)


class WinCounter:
    """Counts a match's wins without keeping its games, so that any number of games fits in memory."""

    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule
        # Fractions add up to the same total in whichever order the games finish.
        self._wins = [Fraction(0) for _ in schedule.players]
        self.games = 0
        self.stopped = 0
        """The games that were stopped because nobody scored any more."""

    def add(self, played: Played) -> None:
        winners = played.game.result.winners if played.game.result else ()
        for seat in winners:
            self._wins[self._schedule.seating(played.number)[seat]] += Fraction(1, len(winners))
        self.games += 1
        self.stopped += not played.game.state.is_over

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(float(wins / max(1, self.games)) for wins in self._wins)

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        return tuple(interval(share, self.games) for share in self.shares)


def outcome_of(schedule: Schedule, finished: Sequence[Played]) -> Outcome:
    tally = WinCounter(schedule)
    for played in finished:
        tally.add(played)
    in_order = sorted(finished, key=lambda played: played.number)
    return Outcome(tally.shares, tally.intervals, tuple(played.game for played in in_order))


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which does not shrink to nothing when one player wins every game.

    >>> [round(end, 3) for end in interval(0.5, 100)], interval(0, 0)
    ([0.404, 0.596], (0.0, 1.0))
    """
    weight = games + Z_SCORE**2
    middle = (share * games + Z_SCORE**2 / 2) / weight
    half = Z_SCORE * sqrt(games * share * (1 - share) + Z_SCORE**2 / 4) / weight
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))
