"""A level on the ladder's scale, kept as TrueSkill keeps one: a normal belief, which each performance updates.

A performance is the level plus luck, in levels. Where it is known exactly, the update is the Kalman filter's.
"""

from __future__ import annotations

from math import erfc, exp, hypot, pi, sqrt
from typing import NamedTuple

from diarygames.search.levels import LADDER

LUCK = 2.6
"""The standard deviation of a performance, at which one level more wins 65%."""
DRIFT = 0.3
"""How far a level may change from one performance to the next. It keeps the belief from ever closing."""
SURE = 1.3
"""The deviation below which a level is no longer a guess."""


class Rating(NamedTuple):
    """`Rating()` is a newcomer's at puzzles.

    >>> rating = Rating().after_trial(5, passed=True)
    >>> rating.level, rating.is_sure
    (9, False)
    """

    mean: float = LADDER[0]
    deviation: float = 7.0

    @property
    def level(self) -> int:
        return round(self.mean)

    @property
    def is_sure(self) -> bool:
        return self.deviation < SURE

    def after(self, performance: float, luck: float = LUCK) -> Rating:
        return self._updated((performance - self.mean) / self._spread(luck), 1, luck)

    def after_trial(self, difficulty: float, passed: bool, luck: float = LUCK) -> Rating:
        """The rating after a performance of which it is known only whether it was above a difficulty."""
        sign = 1 if passed else -1
        lead = sign * (self.mean - difficulty) / self._spread(luck)
        # The mean of a standard normal that is cut off below -lead, and the share of its variance that goes.
        surprise = sqrt(2 / pi) * exp(-(lead**2) / 2) / erfc(-lead / sqrt(2))
        return self._updated(sign * surprise, surprise * (surprise + lead), luck)

    def _spread(self, luck: float) -> float:
        """The standard deviation of the next performance."""
        return hypot(self.deviation, DRIFT, luck)

    def _updated(self, surprise: float, learnt: float, luck: float) -> Rating:
        variance, spread = self.deviation**2 + DRIFT**2, self._spread(luck)
        mean = min(max(self.mean + surprise * variance / spread, LADDER[0]), LADDER[-1])
        return Rating(mean, sqrt(variance * (1 - learnt * variance / spread**2)))
