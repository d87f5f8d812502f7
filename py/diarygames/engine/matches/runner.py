"""Runs a match, in this process or in several, and shows its progress."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing

from diarygames.engine.engine import check_count
from diarygames.engine.matches.outcome import Outcome, outcome_of
from diarygames.engine.matches.schedule import Played, Schedule
from diarygames.engine.matches.workers import WorkerError, play_in_processes
from diarygames.records.game import Game

BAR_WIDTH = 30


class MatchError(RuntimeError):
    """A bot failed. `outcome` has the finished games, and `game` the one in which the bot failed, if that is known."""

    def __init__(self, message: str, game: Game | None = None) -> None:
        super().__init__(message)
        self.game = game
        self.outcome: Outcome | None = None


def run(schedule: Schedule, games: int, jobs: int) -> Outcome:
    """Plays a match, and keeps every game. Raises MatchError."""
    finished: list[Played] = []
    try:
        play_games(schedule, games, jobs, finished.append)
    except MatchError as error:
        error.outcome = outcome_of(schedule, finished)
        raise
    return outcome_of(schedule, finished)


def play_games(schedule: Schedule, games: int, jobs: int, on_finished: Callable[[Played], None]) -> None:
    """Hands each game to `on_finished` as soon as it ends, which may be out of order. Raises MatchError."""
    check_count(games, "games")
    check_count(jobs, "jobs")
    done = 0
    failed: list[Played] = []
    try:
        _show_progress(done, games)
        with closing(_play_here(schedule, games) if jobs == 1 else play_in_processes(schedule, games, jobs)) as results:
            for played in results:
                if played.error:
                    failed.append(played)
                else:
                    on_finished(played)
                    _show_progress(done := done + 1, games)
    except WorkerError as error:
        if not failed:
            raise MatchError(str(error)) from None
    finally:
        _overwrite_line("")
    if failed:
        first = min(failed, key=lambda played: played.number)
        raise MatchError(first.error, first.game)


def _play_here(schedule: Schedule, games: int) -> Generator[Played, None, None]:
    for number in range(games):
        yield (played := schedule.play(number))
        if played.error:
            return


def _show_progress(done: int, games: int) -> None:
    _overwrite_line(f"[{'#' * (BAR_WIDTH * done // games):{BAR_WIDTH}}] {done} of {games} games")


def _overwrite_line(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:{2 * BAR_WIDTH}}\r", end="", file=sys.stderr, flush=True)
