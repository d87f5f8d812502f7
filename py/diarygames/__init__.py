"""Enclosures and Counterpoint, two games from Sid Sackson's diary.

>>> game = load('[Game "Enclosures"] c4-c8 a6-e6').play("c8-f8")
>>> game.state.to_move
1

The names in `__all__` are the public API; docs/api.md describes it. Every submodule is private.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from diarygames.core import IllegalMove, Move, RecordError, State
from diarygames.records.game import Game
from diarygames.records.new import new_game

if TYPE_CHECKING:
    from collections.abc import Sequence

    from diarygames.engine.matches.outcome import Outcome
    from diarygames.engine.matches.schedule import Bot
    from diarygames.engine.review import Verdict
    from diarygames.learn.puzzles import Puzzle
    from diarygames.records.study.study import Study
    from diarygames.search.analysis import Analysis

__version__ = "0.1.0"
__all__ = [
    "Game",
    "IllegalMove",
    "Move",
    "RecordError",
    "State",
    "analyse",
    "choose_move",
    "load",
    "load_all",
    "match",
    "new_game",
    "puzzles",
    "review",
]


def load(record: str | bytes) -> Game:
    """The game in a record, a link or a whole address. Raises RecordError, naming the place and the cause."""
    from diarygames.records.link.reader import from_record_or_link

    return from_record_or_link(record)


def load_all(text: str | bytes) -> tuple[Study, ...]:
    """Every game in a text or a link, with its comments and variations. Raises RecordError, as `load` does.

    >>> [study] = load_all('[Game "Enclosures"] c4-c8 {bold} (c4-c7) a6-e6')
    >>> [(str(node.move), node.comment) for node in study.root.children]
    [('c4-c8', 'bold'), ('c4-c7', '')]
    """
    from diarygames.records.link.reader import studies_in

    return studies_in(text)


def choose_move(state: State, level: int | str = "master", seconds: float = 1.0, seed: int | None = None) -> Move:
    """The computer's move, at a level from 1 to 20 or by name. Level 20 thinks for `seconds`, which caps the others.

    Raises ValueError if the game is over or the level is unknown.
    """
    from diarygames.engine.engine import finish, think

    return finish(think(state, level, seconds, seed))


def analyse(state: State, seconds: float = 1.0, lines: int = 3) -> Analysis:
    """The best moves as `.lines`, each with `.moves` and `.lead`. `.exact` says that they are proved."""
    from diarygames.engine.engine import SEARCH_SHARE, check_seconds, deepen, finish, last_analysis

    check_seconds(seconds)
    return finish(last_analysis(deepen(state, lines, seconds=SEARCH_SHARE * seconds)))


def review(game: Game, seconds: float = 20.0) -> tuple[Verdict, ...]:
    """For each move its `.seat`, the `.move`, the `.best` move, the points `.lost` and their `.cause`.

    The `seconds` are for the whole game.
    """
    from diarygames.engine.engine import finish
    from diarygames.engine.review import review as in_slices

    return finish(in_slices(game, seconds))


def match(
    game: str,
    players: Sequence[Bot | int | str],
    games: int = 100,
    seed: int = 0,
    jobs: int = 1,
    *,
    timeout: float | None = 60.0,
    **options: object,
) -> Outcome:
    """Plays bots and levels against each other, every deal from every seat. Options are those of `new_game`.

    The outcome has `.shares` and `.intervals`, one for each player, and `.games`. A bot that raises, plays an
    illegal move or takes more than `timeout` seconds for a move ends the match with a RuntimeError. The error's `.game`
    is the game so far, and its `.outcome` has the finished games.
    """
    from diarygames.engine.matches.runner import run
    from diarygames.engine.matches.schedule import Schedule

    return run(Schedule(game, players, seed, options, timeout=timeout), games, jobs)


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, from easy to hard. Raises RecordError if there is no such game.

    >>> puzzle = puzzles("counterpoint")[0]
    >>> puzzle.turns, len(puzzle.solutions)
    (1, 1)
    """
    from diarygames.learn.puzzles import puzzles as of_game

    return of_game(str(game))
