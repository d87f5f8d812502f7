"""Habits: the causes that have cost a player most over their last games, and whether each is getting better."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from statistics import fmean, variance
from typing import NamedTuple

from diarygames.learn.review import Review
from diarygames.play.player import HERE
from diarygames.play.table import Table

GAMES = 20
FEWEST_GAMES = 3
FEWEST_GAMES_FOR_A_TREND = 6
CLEAR_CHANGE = 1.3
"""In standard errors. Luck alone changes a habit's cost this much, in a given direction, about one time in ten."""


class Mistake(NamedTuple):
    lost: float
    cause: str
    at: int
    """The move's index in its game."""


class Trend(Enum):
    TOO_SOON = auto()
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


class Habit(NamedTuple):
    cause: str
    cost: float
    """The points that it cost in an average game."""
    trend: Trend
    examples: Sequence[tuple[int, Mistake]]
    """Every such mistake with the index of its game, the costliest first."""


def own_seats(table: Table) -> tuple[int, ...]:
    """The player's seats. There are none where rivals shared this device, or the game was finished elsewhere."""
    here = tuple(seat for seat, player in enumerate(table.players) if player == HERE)
    return here if here and not table.foreign and {*here} <= {*table.game.state.team(here[0])} else ()


def mistakes_of(review: Review, seats: Collection[int]) -> list[Mistake]:
    """The marked mistakes of some seats that have a cause, the costliest first."""
    own = (at for at in review.mistakes if review.game.states[at].mover in seats)
    found = (Mistake(review.findings[at].lost, cause.name, at) for at in own if (cause := review.cause(at)))
    return sorted(found, reverse=True)


def habits(games: Sequence[Sequence[Mistake]]) -> list[Habit]:
    """The costliest first, from the mistakes of each game, the latest game first. One mistake is not yet a habit."""
    if len(games) < FEWEST_GAMES:
        return []
    every = sorted(((index, each) for index, game in enumerate(games) for each in game), key=lambda pair: -pair[1].lost)
    found = []
    for cause in sorted({each.cause for _, each in every}):
        costs = [sum(each.lost for each in game if each.cause == cause) for game in games]
        if len(examples := [pair for pair in every if pair[1].cause == cause]) > 1:
            found.append(Habit(cause, fmean(costs), _trend(costs), examples))
    return sorted(found, key=lambda habit: -habit.cost)


def _trend(costs: Sequence[float]) -> Trend:
    """Compares the later half of the games with the earlier half."""
    if len(costs) < FEWEST_GAMES_FOR_A_TREND:
        return Trend.TOO_SOON
    later, earlier = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    change, error = fmean(later) - fmean(earlier), (variance(costs) * (1 / len(later) + 1 / len(earlier))) ** 0.5
    if abs(change) <= CLEAR_CHANGE * error:
        return Trend.STEADY
    return Trend.WORSE if change > 0 else Trend.BETTER
