"""The work that `Platform.run` takes off the page's thread.

A job is a generator that yields every few milliseconds. It and its arguments, progress and result are pickled.
Each imports what it needs only when it runs, so that naming it costs the page nothing.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from diarygames.core import Move
from diarygames.play.player import Computer
from diarygames.records.game import Game
from diarygames.search.levels import time_limit

if TYPE_CHECKING:
    from diarygames.learn.attempt import Attempt, Defence
    from diarygames.learn.hints import Hint
    from diarygames.learn.review import Finding, Findings
    from diarygames.search.analysis import Analysis


def choose_move(
    game: Game, computer: Computer, seconds: float, is_hurried: bool = False
) -> Generator[None, None, Move]:
    """The seconds are for `master` alone, unless the player is in a hurry. Then every level stops when they are up."""
    from diarygames.engine import engine

    if is_hurried:
        return engine.think(game.state, computer.level, seconds)
    return engine.think(game.state, computer.level, time_limit(computer.level, seconds), may_overrun=True)


def find_hint(game: Game) -> Generator[None, None, Hint]:
    from diarygames.learn import hints

    return hints.find(game.state)


def best_lines(game: Game, positions: int, seconds: float) -> Generator[Analysis | None, None, Analysis]:
    from diarygames.learn import lines

    return lines.best_lines(game.state, positions, seconds)


def review(game: Game, known: Findings) -> Generator[tuple[int, Finding] | None, None, None]:
    from diarygames.learn import review

    return review.examine(game, known)


def try_instead(game: Game, mistake: Finding, move: Move) -> Generator[None, None, tuple[bool, float]]:
    from diarygames.learn import review

    return review.try_instead(game.state, mistake, move)


def defend(attempt: Attempt) -> Generator[None, None, Defence]:
    return attempt.defend()


WITHOUT_WEIGHTS = (defend,)
"""These do not wait for the computer player's networks to arrive."""
