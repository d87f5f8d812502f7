"""The player's level in one game, from their results. docs/level.md describes the method."""

from collections.abc import Iterable
from itertools import accumulate
from math import copysign, sqrt

from diarygames.games.game_type import MarginScale
from diarygames.play.rating import Rating
from diarygames.play.results import LOST, WON, GameResult
from diarygames.search.levels import LADDER

NEWCOMER = Rating(deviation=9.0)
"""Less certain than at puzzles, because a few games must be enough to find a strong player."""
LOPSIDED = 1.0
"""A margin of more standard deviations than this says only that it was at least so wide.

So the occasional disaster of a player who blunders does not outweigh the games that they win narrowly.
"""
LOPSIDED_ONCE_SURE = 0.3
"""Results then count for more, so that a player who wins widely and loses narrowly still wins about half."""
REFERENCE_LEVEL = 8
"""A `MarginScale` describes games against this level."""
NARROWING = 0.03
"""With each level above the reference, margins are narrower by this share."""
SHORTEST = 0.05
"""Points come in lumps, so even the shortest game has the luck of this share of a whole one."""
MOST_FIRST_MOVE = 0.8
"""In standard deviations. A very short game has no time for moving first to bring all its points."""
STEEPEST_STEP = 4
"""One lucky win must not bring an opponent who crushes the player."""


def width_at(level: int) -> float:
    """How wide the margins are against a level. Strong players give less away, and so finish closer."""
    return 1 - NARROWING * (level - REFERENCE_LEVEL)


def history(scale: MarginScale, entries: Iterable[GameResult]) -> list[Rating]:
    """A newcomer's level, and then the level after each game."""
    return [*accumulate(entries, lambda rating, entry: after(rating, scale, entry), initial=NEWCOMER)]


def after(rating: Rating, scale: MarginScale, entry: GameResult) -> Rating:
    """The level after one more game. A win never lowers it, and once it is sure a loss never raises it."""
    if not entry.share:
        return rating
    # A margin is a random walk: what skill adds grows with the moves, and luck with their square root.
    length = 1 if entry.margin is None else max(entry.moves / scale.moves, SHORTEST)
    width = width_at(entry.level)
    per_level, spread = scale.per_level * width * length * entry.share / 100, scale.luck * width * sqrt(length)
    edge = min(scale.first_move, MOST_FIRST_MOVE * spread) * (-1 if entry.seat % 2 else 1)
    luck = spread / per_level
    by_result = rating.after_trial(entry.level - edge / per_level, entry.result == WON, luck)
    if entry.margin is None:
        return by_result
    above, widest = (entry.margin - edge) / per_level, luck * (LOPSIDED_ONCE_SURE if rating.is_sure else LOPSIDED)
    if abs(above) > widest:
        by_margin = rating.after_trial(entry.level + copysign(widest, above), above > 0, luck)
    else:
        by_margin = rating.after(entry.level + above, luck)
    if by_margin.mean < rating.mean:
        return by_result if entry.result == WON else by_margin
    return by_result if entry.result == LOST and rating.is_sure else by_margin


def next_level(rating: Rating, latest_first: Iterable[GameResult]) -> int:
    """The next opponent: the player's own level, but only a few levels above the last opponent that counted.

    Until the level is sure, even the narrowest win leads one level up.
    """
    if (last := next((result for result in latest_first if result.share), None)) is None:
        return rating.level
    lowest = min(last.level + 1, LADDER[-1]) if last.result == WON and not rating.is_sure else LADDER[0]
    return max(lowest, min(rating.level, last.level + STEEPEST_STEP))
