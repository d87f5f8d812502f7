"""Plays a match's games, here or in several processes, and shows how far it has come."""

import multiprocessing
import pickle
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing

from diarygames.core.words import counted
from diarygames.engine.engine import check_count
from diarygames.engine.matches.outcome import Outcome, outcome_of
from diarygames.engine.matches.schedule import Played, Schedule
from diarygames.records.game import Game

BAR = 30
# A forked process inherits its bots, so lambdas and a notebook's functions work. Only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_schedule: Schedule
"""In a worker, the match that it plays."""


class MatchError(RuntimeError):
    """A bot broke a match off. `outcome` has the finished games, and `game` the one that it broke, if that is known."""

    def __init__(self, message: str, outcome: Outcome | None = None, game: Game | None = None) -> None:
        super().__init__(message)
        self.outcome, self.game = outcome, game


def run(schedule: Schedule, games: int, jobs: int, keep: Callable[[Played], None] = lambda played: None) -> Outcome:
    """`keep` is given each game as it finishes. Raises MatchError."""
    check_count(games, "games")
    check_count(jobs, "jobs")
    finished: list[Played] = []
    broken: list[Played] = []
    try:
        _show_progress(0, games)
        with closing(_here(schedule, games) if jobs == 1 else _in_processes(schedule, games, jobs)) as results:
            for played in results:
                if played.fault:
                    broken.append(played)
                else:
                    finished.append(played)
                    keep(played)
                    _show_progress(len(finished), games)
    except BrokenExecutor:
        if not broken:
            message = f"A process of the match died, after {counted(len(finished), 'game')}. One job may show why."
            raise MatchError(message, outcome_of(schedule, finished)) from None
    finally:
        _write_over("")
    if broken:
        raise MatchError(broken[0].fault, outcome_of(schedule, finished), broken[0].game)
    return outcome_of(schedule, finished)


def _here(schedule: Schedule, games: int) -> Generator[Played, None, None]:
    for number in range(games):
        yield (played := schedule.play(number))
        if played.fault:
            return


def _in_processes(schedule: Schedule, games: int, jobs: int) -> Generator[Played, None, None]:
    """The games in their order. After a fault or a death come those that the other processes have finished."""
    if START_METHOD == "spawn":
        _check_portable(schedule)
    pool = ProcessPoolExecutor(min(jobs, games), multiprocessing.get_context(START_METHOD), _begin, (schedule,))
    try:
        futures = [pool.submit(_play, number) for number in range(games)]
        death = None
        for future in futures:
            if future.cancelled():
                break
            if error := future.exception():
                death = error
                continue
            yield (played := future.result())
            if played.fault:
                pool.shutdown(cancel_futures=True)
        if death:
            raise death
    finally:
        pool.shutdown(cancel_futures=True)


def _check_portable(schedule: Schedule) -> None:
    for name, player in zip(schedule.names, schedule.players, strict=True):
        try:
            pickle.dumps(player)
        except (pickle.PicklingError, AttributeError, TypeError):
            advice = "Define it at the top of a module, or use one job."
            raise ValueError(f"The bot {name} cannot be sent to another process. {advice}") from None


def _begin(schedule: Schedule) -> None:
    global _schedule
    _schedule = schedule
    # Ctrl-C reaches every process. The workers go at once and quietly, and the parent reports.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _play(number: int) -> Played:
    return _schedule.play(number)


def _show_progress(done: int, games: int) -> None:
    _write_over(f"[{'#' * (BAR * done // games):{BAR}}] {done} of {games} games")


def _write_over(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:{2 * BAR}}\r", end="", file=sys.stderr, flush=True)
