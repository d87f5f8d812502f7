"""What the games of a match add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt

from diarygames.engine.matches.schedule import Played, Schedule
from diarygames.records.game import Game

DEVIATIONS = 1.96
"""The width of a 95% interval, on each side."""


@dataclass(frozen=True)
class Outcome:
    shares: tuple[float, ...]
    """Each player's share of the wins. Seats that win together divide the game."""
    intervals: tuple[tuple[float, float], ...]
    games: tuple[Game, ...] = field(repr=False)


def outcome_of(schedule: Schedule, finished: Sequence[Played]) -> Outcome:
    wins = [0.0] * len(schedule.players)
    for number, game, _ in finished:
        winners = game.result.winners if game.result else ()
        for seat in winners:
            wins[schedule.seating(number)[seat]] += 1 / len(winners)
    shares = tuple(won / max(1, len(finished)) for won in wins)
    intervals = tuple(interval(share, len(finished)) for share in shares)
    return Outcome(shares, intervals, tuple(each.game for each in finished))


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which does not shrink to nothing when one player wins every game.

    >>> [round(end, 3) for end in interval(0.5, 100)], interval(0, 0)
    ([0.404, 0.596], (0.0, 1.0))
    """
    weight = games + DEVIATIONS**2
    middle = (share * games + DEVIATIONS**2 / 2) / weight
    half = DEVIATIONS * sqrt(games * share * (1 - share) + DEVIATIONS**2 / 4) / weight
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))
