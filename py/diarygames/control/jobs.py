"""The work that `Platform.run` takes off the page's thread.

A job is a generator that yields every few milliseconds. It and its arguments, progress and result are pickled.
Each imports what it needs only when it runs, so that naming it costs the page nothing.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING

from diarygames.core import Move
from diarygames.players.player import Computer
from diarygames.records.game import Game

if TYPE_CHECKING:
    from diarygames.learn.hints import Hint
    from diarygames.learn.puzzles import Attempt, Defence
    from diarygames.learn.review import Finding


def choose_move(game: Game, computer: Computer, seconds: float) -> Generator[None, None, Move]:
    from diarygames.players import engine

    return engine.think(game.state, computer.rung, seconds)


def find_hint(game: Game) -> Generator[None, None, Hint]:
    from diarygames.learn import hints

    return hints.find(game.state)


def review(game: Game, seats: Sequence[int], seconds: float) -> Generator[Finding | None, None, None]:
    from diarygames.learn import review

    return review.study(game, seats, seconds)


def defend(attempt: Attempt) -> Generator[None, None, Defence]:
    return attempt.defend()


WITHOUT_WEIGHTS = (defend,)
"""These do not wait for the computer player's networks to arrive."""
