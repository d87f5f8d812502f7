"""The work that `Platform.run` takes off the page's thread.

A job is a generator that yields every few milliseconds. It and its arguments, progress and result are pickled.
Each imports what it needs only when it runs, so that naming it costs the page nothing.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Mapping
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


def review(
    game: Game, known: Findings, seats: Collection[int] = ()
) -> Generator[tuple[int, Finding] | None, None, None]:
    from diarygames.learn import review

    return review.examine(game, known, seats)


def judge_quietly(game: Game, known: Mapping[str, str]) -> Generator[dict[str, str] | None, None, bool]:
    """Yields findings in their stored form. Returns whether to call it again.

    It stops after one close look, so that the moves that were played meanwhile get their glance first.
    """
    from diarygames.learn import review
    from diarygames.storage.games import findings

    names, found = findings.names_of(game), findings.from_texts(known, game)
    for step in review.examine(game, found):
        yield step and {names[step[0]]: findings.as_text(step[1])}
        if step and step[1].look is not review.Look.GLANCE:
            return True
    return False


def confirm_mistake(game: Game, mistake: Finding) -> Generator[None, None, tuple[Move, ...]]:
    from diarygames.learn import review

    return review.confirm(game.state, mistake)


def try_instead(game: Game, mistake: Finding, move: Move) -> Generator[None, None, tuple[bool, float]]:
    from diarygames.learn import review

    return review.try_instead(game.state, mistake, move)


def defend(attempt: Attempt) -> Generator[None, None, Defence]:
    return attempt.defend()


WITHOUT_WEIGHTS = (defend,)
"""These do not wait for the computer player's networks to arrive."""
WHEN_IDLE = (judge_quietly, confirm_mistake)
"""Nobody waits for these. They advance only in the worker, while it has no other job and the page is in view."""
